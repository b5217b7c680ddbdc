package glassay.state.token.texture;

import glassay.state.token.NamedToken;

/** The ways to generate s, t and r (Extension Pack chapter 4). */
public enum TexGenMode implements NamedToken {
    REFLECTION_MAP,
    NORMAL_MAP
}
