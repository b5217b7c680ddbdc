package glassay.state.token;

/** Whether colours vary across a primitive (ES 1.1 §2.12.6). */
public enum ShadeModel implements NamedToken {
    FLAT,
    SMOOTH
}
