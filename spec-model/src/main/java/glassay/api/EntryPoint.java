package glassay.api;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.microedition.khronos.opengles.GL10;

/**
 * One Java overload of a command.
 *
 * @param slots where each of the command's parameters lies among the Java arguments
 */
public record EntryPoint(
        Signature signature, Command command, NumberFormat format, List<Slot> slots, Class<?> returnType) {
    private static final Pattern SUFFIX = Pattern.compile("(Boolean|Integer|Fixed|Float|ub|[fxis]|)v?(OES)?");

    private static final Map<Signature, EntryPoint> TABLE = Arrays.stream(Gles.class.getMethods())
            .map(EntryPoint::describe)
            .sorted(Comparator.comparing(EntryPoint::toString))
            .collect(Collectors.toMap(
                    EntryPoint::signature, entry -> entry, (first, redeclared) -> first, LinkedHashMap::new));

    private static final Map<Command, List<EntryPoint>> OVERLOADS = TABLE.values().stream()
            .collect(Collectors.groupingBy(EntryPoint::command, Collectors.toUnmodifiableList()));

    private static final Set<Signature> IN_GL10 =
            Arrays.stream(GL10.class.getMethods()).map(Signature::of).collect(Collectors.toSet());

    /** The Java shape of a parameter. */
    public enum Form {
        SCALARS,
        /** An array, followed by its offset unless it holds buffers. */
        ARRAY,
        BUFFER
    }

    /** A parameter, carried by {@code width} Java arguments from {@code index} on. */
    public record Slot(Parameter parameter, Form form, int index, int width) {}

    /** Every distinct GL method of JSR 239, by name. */
    public static Collection<EntryPoint> all() {
        return Collections.unmodifiableCollection(TABLE.values());
    }

    public static List<EntryPoint> of(Command command) {
        return OVERLOADS.getOrDefault(command, List.of());
    }

    public static EntryPoint of(Signature signature) {
        EntryPoint entry = TABLE.get(signature);
        if (entry == null) {
            throw new IllegalArgumentException(signature + " is not a GL method of JSR 239");
        }
        return entry;
    }

    /** The slot that a Java argument belongs to. */
    public Slot slotAt(int position) {
        int next = 0;
        while (position >= slots.get(next).index() + slots.get(next).width()) {
            next++;
        }
        return slots.get(next);
    }

    /** The entry point, unless the method is one of EGL. */
    public static Optional<EntryPoint> find(Signature signature) {
        return Optional.ofNullable(TABLE.get(signature));
    }

    /** The first version that can have this method. That of an extension needs only the extension. */
    public Version since() {
        return command.extension().isPresent() || IN_GL10.contains(signature) ? Version.ES10 : Version.ES11;
    }

    public String name() {
        return signature.name();
    }

    /** The C function: JSR 239 drops the suffix from some extension functions. */
    public String nativeName() {
        return command.extension().isPresent() && !name().endsWith("OES") ? name() + "OES" : name();
    }

    @Override
    public String toString() {
        return signature.toString();
    }

    private static EntryPoint describe(Method method) {
        String name = method.getName();
        for (Command command : Command.values()) {
            if (name.startsWith(command.stem())) {
                Matcher suffix = SUFFIX.matcher(name.substring(command.stem().length()));
                if (suffix.matches()) {
                    Signature signature = Signature.of(method);
                    List<Class<?>> types = signature.parameterTypes();
                    return new EntryPoint(
                            signature,
                            command,
                            format(suffix.group(1), types),
                            slots(command, types),
                            method.getReturnType());
                }
            }
        }
        throw new IllegalStateException("no command for " + method);
    }

    private static NumberFormat format(String suffix, List<Class<?>> types) {
        return switch (suffix) {
            case "f", "Float" -> NumberFormat.FLOAT;
            case "x", "Fixed" -> NumberFormat.FIXED;
            case "s" -> NumberFormat.SHORT;
            case "ub" -> NumberFormat.UNSIGNED_BYTE;
            case "Boolean" -> NumberFormat.BOOLEAN;
            default -> types.contains(float.class) ? NumberFormat.FLOAT : NumberFormat.INT;
        };
    }

    private static List<Slot> slots(Command command, List<Class<?>> types) {
        List<Slot> slots = new ArrayList<>();
        int index = 0;
        for (Parameter parameter : command.parameters()) {
            Class<?> type = types.get(index);
            Slot slot;
            if (type.isPrimitive()) {
                slot = new Slot(parameter, Form.SCALARS, index, Math.max(1, parameter.count()));
            } else if (type.isArray()) {
                slot = new Slot(
                        parameter, Form.ARRAY, index, type.componentType().isPrimitive() ? 2 : 1);
            } else {
                slot = new Slot(parameter, Form.BUFFER, index, 1);
            }
            slots.add(slot);
            index += slot.width();
        }
        return List.copyOf(slots);
    }
}
