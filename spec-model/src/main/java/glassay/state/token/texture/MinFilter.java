package glassay.state.token.texture;

import glassay.state.token.NamedToken;

/** The minification filters (ES 1.1 §3.7.7). */
public enum MinFilter implements NamedToken {
    NEAREST,
    LINEAR,
    NEAREST_MIPMAP_NEAREST,
    LINEAR_MIPMAP_NEAREST,
    NEAREST_MIPMAP_LINEAR,
    LINEAR_MIPMAP_LINEAR
}
