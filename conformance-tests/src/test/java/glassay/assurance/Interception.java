package glassay.assurance;

import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Gles;
import glassay.api.Signature;
import glassay.binding.Contract;
import glassay.binding.ExceptionClause;
import glassay.binding.Invocation;
import glassay.model.Model;
import glassay.outcome.Decisions;
import glassay.state.ContextState;
import glassay.state.token.GlError;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A call on its way to the reference.
 *
 * @param gl the reference's own GL, which has no fault
 * @param arguments may be changed before {@link #proceed}
 */
public record Interception(
        Gles gl,
        ContextState state,
        Method method,
        @Nullable Object[] arguments) {
    /** What a faulty method does in place of the reference's. */
    public interface Behaviour {
        @Nullable
        Object of(Interception call) throws Throwable;
    }

    public EntryPoint entry() {
        return EntryPoint.of(Signature.of(method));
    }

    /** Lets the reference answer. */
    public @Nullable Object proceed() throws Throwable {
        return Proxy.getInvocationHandler(gl).invoke(gl, method, arguments);
    }

    /** What a method returns that has done nothing. */
    public @Nullable Object nothing() {
        Class<?> type = method.getReturnType();
        return type.isPrimitive() && type != void.class ? ElementType.of(type).box(0) : null;
    }

    Invocation invocation() {
        return new Invocation(entry(), arguments, state);
    }

    List<ExceptionClause> breaches() {
        return Contract.check(invocation());
    }

    /** The error that the reference's engine would give, if the call gets that far. */
    Optional<GlError> error() {
        return breaches().isEmpty()
                ? model().outcomes(invocation().request()).first().error().map(GlError.class::cast)
                : Optional.empty();
    }

    boolean isLegal() {
        return breaches().isEmpty() && error().isEmpty();
    }

    Model model() {
        return new Model(state, Decisions.forgotten());
    }
}
