package glassay.api;

import java.util.Optional;

/**
 * A parameter of a command, whichever Java form carries it.
 *
 * @param count how many numbers it holds, or {@link #BY_PNAME} or {@link #BY_N}
 */
public record Parameter(String name, Role role, int count) {
    /** The count depends on the token in the parameter before this one. */
    public static final int BY_PNAME = -1;

    /** The count is the command's first argument. */
    public static final int BY_N = -2;

    /** What a parameter means, which decides how it is checked, printed and passed on. */
    public enum Role {
        TOKEN,
        INTEGER,
        BITS,
        FLAG,
        OBJECT_NAME,
        /** An integer that is as wide as a pointer in C. */
        BYTE_COUNT,
        /** Numbers going in: one by one, in an array with an offset, or in a buffer. */
        INPUT,
        /** Room for numbers coming out: an array with an offset, or a buffer. */
        OUTPUT,
        /** Untyped data that the call reads. */
        SOURCE,
        /** Untyped room that the call fills. */
        DESTINATION,
        /** Client memory, or an offset into a buffer object. */
        POINTER,
        /** Room for one buffer reference. */
        POINTER_OUTPUT
    }

    /** The parameter that a Java argument of a GL or an EGL method belongs to. EGL's have no names, but numbers. */
    public static Parameter of(Signature signature, int position) {
        Optional<EntryPoint> entry = EntryPoint.find(signature);
        return entry.isPresent()
                ? entry.get().slotAt(position).parameter()
                : new Parameter(
                        "argument" + (position + 1),
                        EglCommand.of(signature)
                                .map(command ->
                                        command.parameters().get(position).glRole())
                                .orElse(Role.INPUT),
                        1);
    }

    /** Whether a call writes numbers or pixels to it. */
    public boolean isOutput() {
        return role == Role.OUTPUT || role == Role.DESTINATION;
    }

    /** Whether a call writes new object names to it. */
    public boolean isNewNames() {
        return role == Role.OUTPUT && count == BY_N;
    }

    /** What scripts call the names that it holds: "textures" gives texture1, texture2 and so on. */
    public String singular() {
        return name.substring(0, name.length() - 1);
    }

    static Parameter token(String name) {
        return new Parameter(name, Role.TOKEN, 1);
    }

    static Parameter integer(String name) {
        return new Parameter(name, Role.INTEGER, 1);
    }

    static Parameter bits(String name) {
        return new Parameter(name, Role.BITS, 1);
    }

    static Parameter flag(String name) {
        return new Parameter(name, Role.FLAG, 1);
    }

    static Parameter object(String name) {
        return new Parameter(name, Role.OBJECT_NAME, 1);
    }

    static Parameter bytes(String name) {
        return new Parameter(name, Role.BYTE_COUNT, 1);
    }

    static Parameter input(String name, int count) {
        return new Parameter(name, Role.INPUT, count);
    }

    static Parameter output(String name, int count) {
        return new Parameter(name, Role.OUTPUT, count);
    }

    static Parameter source(String name) {
        return new Parameter(name, Role.SOURCE, 1);
    }

    static Parameter pointer(String name) {
        return new Parameter(name, Role.POINTER, 1);
    }
}
