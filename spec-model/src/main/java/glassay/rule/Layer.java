package glassay.rule;

/** The part of an implementation that answers for a rule. */
public enum Layer {
    BINDING,
    ENGINE,
    EGL
}
