package glassay.agent.record;

import java.util.Vector;

/** A set of frames, which count from 1: {@code all}, {@code none}, or a list such as {@code 1-10,25,100-/50}. */
public final class FrameChoice {
    /** The start of a program, and then two a second at the usual rate. */
    public static final String DEFAULT = "1-30,60-/30";

    /** The first, the last and the step of each range. */
    private final Vector ranges = new Vector();

    /** Throws {@link IllegalArgumentException} with a message for the user. */
    public FrameChoice(String text) {
        String list = text.equals("all") ? "1-," : text.equals("none") ? "" : text + ",";
        for (int start = 0; start < list.length(); start = list.indexOf(',', start) + 1) {
            int[] range = range(list.substring(start, list.indexOf(',', start)).trim());
            if (range == null) {
                throw new IllegalArgumentException("'" + text + "' is no choice of frames. They count from 1: give all,"
                        + " none, or a list such as 1-10,25,100-/50.");
            }
            ranges.addElement(range);
        }
    }

    public boolean contains(int frame) {
        for (int i = 0; i < ranges.size(); i++) {
            int[] range = (int[]) ranges.elementAt(i);
            if (frame >= range[0] && frame <= range[1] && (frame - range[0]) % range[2] == 0) {
                return true;
            }
        }
        return false;
    }

    boolean isEmpty() {
        return ranges.isEmpty();
    }

    private static int[] range(String text) {
        int slash = (text + "/").indexOf('/');
        int dash = (text.substring(0, slash) + "-").indexOf('-');
        try {
            int first = Integer.parseInt(text.substring(0, dash));
            int last = dash == slash
                    ? first
                    : dash + 1 == slash ? Integer.MAX_VALUE : Integer.parseInt(text.substring(dash + 1, slash));
            int step = slash == text.length() ? 1 : Integer.parseInt(text.substring(slash + 1));
            return first > 0 && last >= first && step > 0 ? new int[] {first, last, step} : null;
        } catch (NumberFormatException e) {
            return null;
        }
    }
}
