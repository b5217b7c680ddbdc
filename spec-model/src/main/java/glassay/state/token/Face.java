package glassay.state.token;

/** The sides of a polygon (ES 1.1 §3.5.1). */
public enum Face implements NamedToken {
    FRONT,
    BACK,
    FRONT_AND_BACK
}
