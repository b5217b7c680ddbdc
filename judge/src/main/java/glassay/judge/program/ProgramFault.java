package glassay.judge.program;

import glassay.rule.Rule;
import glassay.script.trace.Place;

/**
 * Something that a program does which it should not, with its first occurrence.
 *
 * @param call as script text, without long arrays
 * @param problem in a sentence
 */
public record ProgramFault(Kind kind, Rule rule, String call, String problem, Place first, long count) {
    /** The same as a warning, since the program may not be to blame. */
    public ProgramFault doubted(String reason) {
        return new ProgramFault(Kind.DISPUTED, rule, call, problem + " " + reason, first, count);
    }

    /** The gravest first. */
    public enum Kind {
        /** A call that must be refused. */
        ERROR,
        UNDEFINED,
        /** Legal, but a part of what it sets up does nothing. */
        INEFFECTIVE,
        /** Legal implementations differ on it. */
        DISPUTED,
        /** It uses an extension without asking whether there is one. */
        EXTENSION,
        /** It needs more than the least legal limit, and did not ask for the limit. */
        LIMIT;

        /** Whether the program is wrong wherever it runs. */
        public boolean fails() {
            return this == ERROR || this == UNDEFINED;
        }
    }
}
