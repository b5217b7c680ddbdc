package glassay.state.token.texture;

import glassay.state.token.NamedToken;

/** The combiner functions (ES 1.1 table 3.17). The two dot products are for colour only. */
public enum CombineFunction implements NamedToken {
    REPLACE,
    MODULATE,
    ADD,
    ADD_SIGNED,
    INTERPOLATE,
    SUBTRACT,
    DOT3_RGB,
    DOT3_RGBA
}
