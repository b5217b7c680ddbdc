package glassay.explain;

/**
 * One way in which a case brought a method together with a rule, a constant or both.
 *
 * @param rule a rule's id, or empty
 * @param constant a constant's name, or empty
 */
record Use(Use.Kind kind, String method, String rule, String constant) {
    enum Kind {
        /** The method put the rule to the test. */
        TESTS,
        /** The constant was an argument of a call that may succeed. */
        TAKES,
        /** The constant was an argument of a call that must fail. */
        REFUSES,
        /** The constant is a result that the call may give. */
        RETURNS,
        /** The constant is an error that the call may give. */
        RAISES
    }
}
