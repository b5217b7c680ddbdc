package glassay.judge.finding;

/** How a finding shows to a program, the gravest first. */
public enum Symptom {
    CRASH,
    HANG,
    /** A legal call gave an error or an exception. */
    REFUSAL,
    PICTURE,
    /** A legal call gave a wrong result, or left wrong state. */
    VALUE,
    /** An illegal call gave neither an error nor an exception. */
    ACCEPTANCE,
    /** An illegal call was refused, but in the wrong way or with side effects. */
    WRONG_REFUSAL;

    /** Of a call that returned. */
    public static Symptom of(boolean legal, boolean refused) {
        if (legal) {
            return refused ? REFUSAL : VALUE;
        }
        return refused ? WRONG_REFUSAL : ACCEPTANCE;
    }

    public boolean isFatal() {
        return this == CRASH || this == HANG;
    }

    /** Whether only a program that makes an illegal call meets it. */
    public boolean needsIllegalCall() {
        return this == ACCEPTANCE || this == WRONG_REFUSAL;
    }
}
