package glassay.script;

import glassay.agent.GlHistory;
import java.nio.Buffer;
import java.util.Map;

/** What a script passes for one Java parameter. */
public sealed interface Argument
        permits Argument.Configs, Argument.Scalar, Argument.Name, Argument.Null, Argument.Pointers, Memory {
    /** A primitive. A float is kept as its bits. */
    record Scalar(int word) implements Argument {}

    /** An object name that an earlier call generated, or a handle of EGL. */
    record Name(String id) implements Argument {
        public int resolve(Map<String, Integer> names) {
            Integer number = names.get(id);
            if (number == null) {
                throw new IllegalArgumentException("no earlier call generates the name " + id);
            }
            return number;
        }
    }

    /** Room for configs, all null at first. */
    record Configs(int length) implements Argument {}

    /** A null array, buffer or handle. */
    record Null() implements Argument {}

    /** Room for buffer references, each holding a sentinel at first. */
    record Pointers(int length) implements Argument {
        public static final Buffer SENTINEL = GlHistory.UNWRITTEN;
    }
}
