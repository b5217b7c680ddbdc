package glassay.judge.finding;

/** Why a call is held to blame for a failure, the surest reason first. */
public enum Evidence {
    DIRECT_BUFFER("The failure goes away with a direct buffer in place of the heap buffer."),
    ZERO_OFFSET("The failure goes away when the same values start at offset 0 of the array."),
    ZERO_POSITION("The failure goes away when the same values start at position 0 of the buffer."),
    OTHER_FORM(
            "The failure goes away when the call is made in another form: another overload, floats for an array, or indices for a draw."),
    ITSELF("The call itself goes wrong, and no earlier call was found to."),
    STATE("Queries give the right state before this call, and the wrong state after it."),
    FINISH("The failure goes away when glFinish stands between a draw and this call."),
    AFTER_DRAW(
            "The failure goes away without an earlier draw, which should not matter. This call comes between the two."),
    IGNORED("The implementation gives the same result without this call, and then that result is right."),
    SIDE_EFFECT("The call should not change the result, but the failure goes away without it."),
    NEEDED("The failure needs this call, but it needs others too. This one is only the likeliest."),
    NONE("No experiment has singled out a call.");

    private final String explanation;

    Evidence(String explanation) {
        this.explanation = explanation;
    }

    /** One or two sentences for a report. */
    public String explanation() {
        return explanation;
    }

    /** Whether the fault lies in how memory is passed, which a binding does alike for many methods. */
    public boolean isAboutMemory() {
        return compareTo(ZERO_POSITION) <= 0;
    }

    /** Whether other forms of the same command work. */
    public boolean isAboutForm() {
        return compareTo(OTHER_FORM) <= 0;
    }

    /** Whether the call was seen to do wrong, and is not only the best of several suspects. */
    public boolean isSure() {
        return compareTo(STATE) <= 0;
    }
}
