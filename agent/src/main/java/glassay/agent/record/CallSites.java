package glassay.agent.record;

import glassay.agent.Protocol;

/** Chooses the calls that are worth a walk of the stack before they are made: the first few with given integers. */
final class CallSites {
    /** A walk takes as long as hundreds of recorded calls, so a method earns one with this many. */
    private static final int PRICE = 2000;

    static final int MOST_CREDIT = 500 * PRICE;

    private static final int TIMES = 3;

    /** The high bits of a hash, and in the lowest two how often it has been seen. */
    private final int[] seen = new int[4096];

    boolean isWanted(RecordedMethod method, Object[] arguments) {
        if (method.siteCredit < PRICE) {
            method.siteCredit++;
            return false;
        }
        int hash = method.number;
        for (int i = 0; i < arguments.length && !method.takesNumbers; i++) {
            if (method.parameters[i] == Protocol.INT) {
                hash = hash * 0x01000193 + ((Integer) arguments[i]).intValue();
            }
        }
        hash *= 0x9E3779B9;
        int slot = hash >>> 20;
        int times = seen[slot] >>> 2 == (hash & 0x3FFFFFFF) ? seen[slot] & 3 : 0;
        // Only the judge can tell that a draw is at fault, so draws also get what credit is left over.
        if (times == TIMES && !(method.draws() && method.siteCredit > MOST_CREDIT / 2)) {
            method.siteCredit = Math.min(method.siteCredit + 1, MOST_CREDIT);
            return false;
        }
        seen[slot] = hash << 2 | Math.min(times + 1, TIMES);
        method.siteCredit -= PRICE;
        return true;
    }
}
