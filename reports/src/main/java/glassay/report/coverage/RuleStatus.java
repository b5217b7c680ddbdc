package glassay.report.coverage;

/** What a run shows about a rule. The gravest comes first. */
public enum RuleStatus {
    BROKEN("fail", "broken"),
    WARNED("warn", "warned"),
    /** Kept, by one of several legal outcomes, and the results say which. */
    CHOSEN("choice", "legal choice"),
    KEPT("pass", "kept"),
    /** Kept or untested: the first release did not record which rules a case tested. */
    UNRECORDED("unrecorded", "no finding"),
    UNTESTED("untested", "untested");

    private final String kind;
    private final String label;

    RuleStatus(String kind, String label) {
        this.kind = kind;
        this.label = label;
    }

    public Badge badge() {
        return new Badge(kind, label);
    }
}
