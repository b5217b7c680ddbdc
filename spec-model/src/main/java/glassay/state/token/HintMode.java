package glassay.state.token;

/** What a hint can ask for (ES 1.1 §5.2). */
public enum HintMode implements NamedToken {
    FASTEST,
    NICEST,
    DONT_CARE
}
