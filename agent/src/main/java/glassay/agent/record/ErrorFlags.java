package glassay.agent.record;

import glassay.agent.CallReplayer;

/** The errors that polling has taken from a context, kept as its own flags would have kept them. */
final class ErrorFlags {
    static final int MOST = CallReplayer.MOST_ERRORS;

    private final int[] codes = new int[MOST];
    private int count;

    /** What the context keeps when a second error follows a first: for a higher code after a lower, and for the reverse. */
    private final boolean[][] survivors = new boolean[2][];

    /** The context's own flags must be clear. */
    void raise(int code, GlQueries gl) {
        for (int i = 0; i < count; i++) {
            if (codes[i] == code) {
                return;
            }
        }
        int at = count;
        for (int i = count - 1; i >= 0; i--) {
            int order = code > codes[i] ? 0 : 1;
            if (survivors[order] == null) {
                survivors[order] = gl.raiseTwoErrors(order == 0);
            }
            boolean[] areSecond = survivors[order];
            if (areSecond.length < 2) {
                codes[i] = areSecond.length == 1 && areSecond[0] ? code : codes[i];
                return;
            }
            at = areSecond[0] ? i : at;
        }
        if (count < MOST) {
            System.arraycopy(codes, at, codes, at + 1, count++ - at);
            codes[at] = code;
        }
    }

    /** What {@code glGetError} gives. */
    int take() {
        if (count == 0) {
            return 0;
        }
        int code = codes[0];
        System.arraycopy(codes, 1, codes, 0, --count);
        return code;
    }
}
