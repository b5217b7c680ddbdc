package glassay.state.token.texture;

import glassay.state.token.NamedToken;

/** The magnification filters (ES 1.1 §3.7.8). */
public enum MagFilter implements NamedToken {
    NEAREST,
    LINEAR
}
