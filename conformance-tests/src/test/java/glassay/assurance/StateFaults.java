package glassay.assurance;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.Parameter;
import glassay.api.Token;
import glassay.api.TokenNames;
import glassay.binding.Invocation;
import glassay.binding.ValueCounts;
import glassay.state.DeviceCapabilities;
import glassay.state.StateTable;
import glassay.state.image.SurfaceFormat;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.Variable;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/** Faults in which state a legal call reads or writes, and in how it converts tokens. */
final class StateFaults {
    private static final DeviceCapabilities DEVICE =
            DeviceCapabilities.reference(Extension.IMPLEMENTED, SurfaceFormat.DEFAULT);

    /** The commands that each selector of a texture unit governs. */
    private static final List<Map.Entry<Variable<Integer>, Pattern>> SELECTORS = List.of(
            Map.entry(
                    StateTable.ACTIVE_TEXTURE,
                    Pattern.compile("gl(Get|Enable|Disable|IsEnabled|BindTexture|GenerateMipmap"
                            + "|(Get)?Tex(Parameter|Env|Gen)|.*Tex(Sub)?Image2D"
                            + "|(Load|Mult|Push|Pop|Query)Matrix|LoadIdentity|Rotate|Translate|Scale|Frustum|Ortho)")),
            Map.entry(
                    StateTable.CLIENT_ACTIVE_TEXTURE,
                    Pattern.compile("gl(Get|GetPointer|IsEnabled|(En|Dis)ableClientState|TexCoordPointer)")));

    /** The context's flags, tokens and real numbers. */
    private static final List<Variable<?>> PLAIN = StateTable.all().stream()
            .filter(variable -> variable.group().scope() == QueryGroup.Scope.CONTEXT)
            .filter(variable -> variable.initial() instanceof Boolean
                    || variable.initial() instanceof Enum
                    || variable.initial() instanceof Float)
            .toList();

    private StateFaults() {}

    static List<Fault> of(EntryPoint entry) {
        List<Fault> faults = new ArrayList<>(scaledTokens(entry));
        for (Map.Entry<Variable<Integer>, Pattern> governed : SELECTORS) {
            if (governed.getValue().matcher(entry.command().stem()).matches()) {
                faults.add(onFirstUnit(entry, governed.getKey()));
            }
        }
        // Every pair of an overload and a variable would be 50,000 faults. The overload's name draws its two.
        Random random = new Random(new SplittableRandom(entry.toString().hashCode()).nextLong());
        Variable<?> set = PLAIN.get(random.nextInt(PLAIN.size()));
        Variable<?> reset = PLAIN.get(random.nextInt(PLAIN.size()));
        faults.add(disturbing(Fault.Kind.SETS_UNRELATED_STATE, entry, set, otherThan(set.initial())));
        faults.add(disturbing(Fault.Kind.RESETS_UNRELATED_STATE, entry, reset, reset.initial()));
        return faults;
    }

    /** One for each variable that holds a token, and that a fixed-point form sets or gets by name. */
    private static List<Fault> scaledTokens(EntryPoint entry) {
        return entry.slots().stream()
                .filter(slot ->
                        entry.format() == NumberFormat.FIXED && slot.parameter().count() == Parameter.BY_PNAME)
                .flatMap(slot -> StateTable.all().stream()
                        .filter(variable -> variable.initial() instanceof Token
                                && ValueCounts.of(entry.command(), variable.pname(), DEVICE)
                                        .isPresent())
                        .map(variable -> scaledToken(entry, slot, variable.pname())))
                .toList();
    }

    static Fault scaledToken(EntryPoint entry, EntryPoint.Slot slot, int pname) {
        return new Fault(Fault.Kind.SCALES_A_TOKEN, entry, TokenNames.slug(pname), call -> {
            Invocation invocation = call.invocation();
            if (invocation.integer("pname") != pname || !call.isLegal()) {
                return call.proceed();
            }
            Object carrier = call.arguments()[slot.index()];
            if (carrier instanceof Integer token) {
                call.arguments()[slot.index()] = token / NumberFormat.FIXED_ONE;
                return call.proceed();
            }
            IntBuffer words = carrier instanceof int[] array ? IntBuffer.wrap(array) : (IntBuffer) carrier;
            int start = invocation.start(slot);
            int given = words.get(start);
            words.put(start, given / NumberFormat.FIXED_ONE);
            call.proceed();
            words.put(start, entry.command().isQuery() ? words.get(start) * NumberFormat.FIXED_ONE : given);
            return null;
        });
    }

    private static Fault onFirstUnit(EntryPoint entry, Variable<Integer> selector) {
        return new Fault(Fault.Kind.IGNORES_THE_ACTIVE_UNIT, entry, TokenNames.slug(selector.pname()), call -> {
                    int unit = call.state().get(selector);
                    boolean asksWhich =
                            entry.command() == Command.GET && call.invocation().integer("pname") == selector.pname();
                    call.state().set(selector, asksWhich ? unit : 0);
                    try {
                        return call.proceed();
                    } finally {
                        call.state().set(selector, unit);
                    }
                })
                .hiddenIf(entry.command() == Command.COMPRESSED_TEX_SUB_IMAGE, ArgumentFaults.ALWAYS_REFUSED);
    }

    @SuppressWarnings("unchecked") // The value is the variable's initial one, or of the same class.
    private static Fault disturbing(Fault.Kind kind, EntryPoint entry, Variable<?> variable, Object value) {
        return new Fault(kind, entry, variable.toString(), call -> {
            boolean passesOn = call.isLegal() || entry.command() == Command.COMPRESSED_TEX_SUB_IMAGE;
            Object result = call.proceed();
            if (passesOn) {
                call.state().set((Variable<Object>) variable, value);
            }
            return result;
        });
    }

    private static Object otherThan(Object initial) {
        if (initial instanceof Enum<?> token) {
            return token.getDeclaringClass().getEnumConstants()[token.ordinal() == 0 ? 1 : 0];
        }
        return initial instanceof Boolean flag ? (Object) !flag : (Object) 0.5f;
    }
}
