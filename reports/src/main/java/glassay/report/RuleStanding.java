package glassay.report;

/** What a run shows about a rule, or about the rules of a dispute. The gravest comes first. */
public enum RuleStanding {
    BROKEN("fail", "broken", "breaks its rule"),
    WARNED("warn", "warned", "tolerated side"),
    /** Kept, by one of several legal outcomes, and the results say which. */
    CHOSEN("choice", "legal choice", "legal choice"),
    KEPT("pass", "kept", "keeps its rule"),
    /** Kept or untested: the first release did not record which rules a case tested. */
    UNRECORDED("unrecorded", "no finding", "no finding"),
    UNTESTED("untested", "untested", "not seen");

    private final String kind;
    private final String ofRule;
    private final String ofDispute;

    RuleStanding(String kind, String ofRule, String ofDispute) {
        this.kind = kind;
        this.ofRule = ofRule;
        this.ofDispute = ofDispute;
    }

    public Badge ofRule() {
        return new Badge(kind, ofRule);
    }

    public Badge ofDispute() {
        return new Badge(kind, ofDispute);
    }
}
