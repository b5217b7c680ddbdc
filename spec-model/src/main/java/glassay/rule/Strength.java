package glassay.rule;

/** How binding a rule is. */
public enum Strength {
    /** One outcome passes. */
    REQUIRE,
    /** Several outcomes pass, and the report says which was seen. */
    ALLOW,
    /** One outcome passes. Another, which some published text backs, is a warning. */
    TOLERATE,
    /** Nothing is asserted, except that the process survives. */
    UNDEFINED
}
