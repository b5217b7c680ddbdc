package glassay.outcome;

/** What it means for a case when an implementation takes an outcome. */
public enum Legality {
    LEGAL,
    /** Against the binding text, but backed by another: a warning. */
    TOLERATED,
    /** Legal, but the implementation turned down what the case is about: never a pass. */
    DECLINED,
    /** Legal, but the state is undefined from here on. */
    UNDEFINED
}
