package glassay.state.token;

/** The fog equations (ES 1.1 §3.8). */
public enum FogMode implements NamedToken {
    EXP,
    EXP2,
    LINEAR
}
