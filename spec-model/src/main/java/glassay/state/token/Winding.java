package glassay.state.token;

/** The orientation of front faces (ES 1.1 §2.12.1). */
public enum Winding implements NamedToken {
    CW,
    CCW
}
