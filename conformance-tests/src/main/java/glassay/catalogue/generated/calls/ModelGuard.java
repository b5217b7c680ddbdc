package glassay.catalogue.generated.calls;

import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Signature;
import glassay.binding.Contract;
import glassay.binding.ExceptionClause;
import glassay.binding.Invocation;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.Model;
import glassay.model.base.OtherExtensions;
import glassay.outcome.Decisions;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.raster.Renderer;
import glassay.rule.Strength;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.token.PrimitiveMode;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs the model beside a script that is being written. It tells the writer what state the calls have reached, and keeps
 * out each call whose effect is undefined or would differ between legal implementations.
 */
final class ModelGuard implements InvocationHandler {
    /** Pixels or bytes that one accepted call may allocate. */
    private static final long LARGEST_STORE = 1 << 16;

    private final ScriptBuilder script;
    private final Model model;

    /** What the model makes of a call. */
    enum Prediction {
        ACCEPTED,
        REFUSED,
        UNCERTAIN
    }

    ModelGuard(ScriptBuilder script) {
        this.script = script;
        DeviceCapabilities capabilities = script.capabilities();
        ContextState state = new ContextState(capabilities);
        model = new Model(state, Decisions.forgotten(), new NoOpRenderer());
    }

    /** A GL that records only the calls whose effect is certain. */
    ScriptBuilder gl() {
        return (ScriptBuilder) Proxy.newProxyInstance(
                ScriptBuilder.class.getClassLoader(), new Class<?>[] {ScriptBuilder.class}, this);
    }

    ContextState state() {
        return model.state();
    }

    /** Records a call if the model's prediction is one of those wanted. */
    boolean offer(EntryPoint entry, @Nullable Object[] arguments, Set<Prediction> wanted) {
        DeviceCapabilities capabilities = state().capabilities();
        // A method of an absent extension has to throw, which is worth a call. One that is missing altogether is not.
        if (!capabilities.api().isImplemented(entry.signature())
                || entry.since().compareTo(capabilities.esVersion()) > 0) {
            return false;
        }
        Invocation invocation = new Invocation(entry, arguments, state());
        List<ExceptionClause> violated = Contract.check(invocation);
        Optional<Outcomes> outcomes =
                violated.isEmpty() ? Optional.of(model.outcomes(invocation.request())) : Optional.empty();
        Prediction prediction = outcomes.map(allowed -> prediction(invocation, allowed))
                .orElse(
                        violated.stream().allMatch(clause -> clause.rule().strength() == Strength.REQUIRE)
                                ? Prediction.REFUSED
                                : Prediction.UNCERTAIN);
        if (!wanted.contains(prediction)) {
            return false;
        }
        // The recorder's stand-ins for generated names reach the model when they are first bound.
        script.call(entry, arguments);
        if (prediction == Prediction.ACCEPTED) {
            outcomes.orElseThrow().first().effect().run();
        }
        return true;
    }

    private Prediction prediction(Invocation invocation, Outcomes outcomes) {
        List<Outcome> likely = outcomes.allowed().stream()
                .filter(outcome -> !outcome.rule().equals(Validation.MEMORY) && outcome.legality() != Legality.DECLINED)
                .toList();
        long refusals =
                likely.stream().filter(outcome -> outcome.error().isPresent()).count();
        if (outcomes.unconstrained() || likely.stream().anyMatch(outcome -> outcome.legality() == Legality.UNDEFINED)) {
            return Prediction.UNCERTAIN;
        }
        if (refusals == likely.size()) {
            return OtherExtensions.allowing(state().capabilities(), invocation.request())
                            .isEmpty()
                    ? Prediction.REFUSED
                    : Prediction.UNCERTAIN;
        }
        return refusals == 0 && store(invocation) <= LARGEST_STORE ? Prediction.ACCEPTED : Prediction.UNCERTAIN;
    }

    private static long store(Invocation invocation) {
        return switch (invocation.entry().command()) {
            case TEX_IMAGE, COPY_TEX_IMAGE, COMPRESSED_TEX_IMAGE, RENDERBUFFER_STORAGE ->
                (long) invocation.integer("width") * invocation.integer("height");
            case BUFFER_DATA -> invocation.integer("size");
            case DRAW_ARRAYS -> (long) invocation.integer("first") + invocation.integer("count");
            default -> 0;
        };
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, @Nullable Object @Nullable [] given) throws Throwable {
        @Nullable Object[] arguments = given == null ? new Object[0] : given;
        Set<Prediction> certain = EnumSet.of(Prediction.ACCEPTED, Prediction.REFUSED);
        if (method.isDefault()) {
            return InvocationHandler.invokeDefault(proxy, method, arguments);
        } else if (method.getName().equals("call")) {
            offer(
                    (EntryPoint) Objects.requireNonNull(arguments[0]),
                    (Object[]) Objects.requireNonNull(arguments[1]),
                    certain);
        } else if (EntryPoint.find(Signature.of(method)).isPresent()) {
            offer(EntryPoint.of(Signature.of(method)), arguments, certain);
        } else {
            return method.invoke(script, arguments);
        }
        Class<?> type = method.getReturnType();
        return type.isPrimitive() && type != void.class ? ElementType.of(type).box(0) : null;
    }

    /** No pixel bears on which call comes next. */
    private static final class NoOpRenderer implements Renderer {
        @Override
        public void clear(boolean color, boolean depth, boolean stencil) {}

        @Override
        public void drawArrays(PrimitiveMode mode, int first, int count) {}

        @Override
        public void drawElements(PrimitiveMode mode, int[] indices) {}

        @Override
        public void drawTexture(float x, float y, float z, float width, float height) {}
    }
}
