package glassay.state.token.texture;

import glassay.state.token.NamedToken;

/** The texture functions (ES 1.1 tables 3.15 to 3.17). */
public enum TextureFunction implements NamedToken {
    REPLACE,
    MODULATE,
    DECAL,
    BLEND,
    ADD,
    COMBINE
}
