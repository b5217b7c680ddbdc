package glassay.egl.binding;

import static glassay.rule.Document.JSR_EGL;
import static javax.microedition.khronos.egl.EGL10.*;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.binding.ExceptionClause;
import glassay.engine.EglRequest;
import glassay.rule.Rule;
import java.util.ArrayList;
import java.util.List;

/** The exception clauses of {@code EGL10} and {@code EGL11}. Each names {@link IllegalArgumentException}. */
public final class EglContract {
    static final Rule NULL = Rule.required(
                    "egl.exception.null",
                    "A null display, config, surface, context, native object or room for a value gives IllegalArgumentException, unless null is the value of an EGL constant that the call takes there.",
                    JSR_EGL.section("EGL10 and EGL11")
                            .inferred(
                                    "The clauses throw for every null, but a constant that the same page tells a program to pass cannot be refused."))
            .settles("null-default-display");
    static final Rule SHORT = Rule.required(
            "egl.exception.short-array",
            "An array without room for the results gives IllegalArgumentException.",
            JSR_EGL.section("EGL10"));
    static final Rule TERMINATOR = Rule.required(
            "egl.exception.unterminated",
            "An attribute list that EGL_NONE does not end gives IllegalArgumentException.",
            JSR_EGL.section("EGL10"));
    static final Rule READ_OR_DRAW = Rule.required(
            "egl.exception.read-or-draw",
            "eglGetCurrentSurface throws IllegalArgumentException for anything but EGL_READ and EGL_DRAW.",
            JSR_EGL.section("EGL10"));
    static final Rule NATIVE_TYPE = Rule.allowing(
                    "egl.exception.native-type",
                    "Each platform says which types of native object suit it, so one that stands for nothing may give IllegalArgumentException.",
                    JSR_EGL.section("EGL10")
                            .inferred(
                                    "The clauses throw for an object of an unsuitable type, and list the suitable ones only for some platforms."))
            .settles("invalid-native-object");

    static final Rule AFTER_TERMINATOR = Rule.allowing(
                    "egl.exception.after-terminator",
                    "An attribute list that goes on after EGL_NONE and ends with something else may give IllegalArgumentException.",
                    JSR_EGL.section("EGL10")
                            .inferred("The clause does not say whether EGL_NONE must be the last element."))
            .settles("list-after-terminator");

    private EglContract() {}

    /** The clauses that demand an exception. */
    public static List<ExceptionClause> check(EglRequest request) {
        List<ExceptionClause> clauses = new ArrayList<>(0);
        List<EglRole> roles = request.command().parameters();
        for (int i = 0; i < roles.size(); i++) {
            EglRole role = roles.get(i);
            Object argument = request.arguments().get(i);
            if (argument == null && (role.isHandle() || role == EglRole.NATIVE || role == EglRole.VALUE)) {
                clauses.add(clause(NULL, i, "is null"));
            } else if (argument instanceof int[] array) {
                int needed = role == EglRole.CONFIGS ? request.capacity() : role.outputs();
                int end = 2 * request.settings().size();
                if (array.length < needed) {
                    clauses.add(clause(SHORT, i, "has " + array.length + " elements and needs " + needed));
                } else if (role == EglRole.ATTRIBUTES && (end == array.length || array[end] != EGL_NONE)) {
                    clauses.add(clause(TERMINATOR, i, "does not end with EGL_NONE"));
                }
            }
        }
        if (request.command() == EglCommand.GET_CURRENT_SURFACE
                && request.number(0) != EGL_READ
                && request.number(0) != EGL_DRAW) {
            clauses.add(clause(READ_OR_DRAW, 0, "is neither EGL_READ nor EGL_DRAW"));
        }
        return clauses;
    }

    /** The same, or else a clause by which another binding may throw. Ours leaves such a call to the engine. */
    public static List<ExceptionClause> checkOnAnyReading(EglRequest request) {
        List<ExceptionClause> clauses = check(request);
        if (!clauses.isEmpty()) {
            return clauses;
        }
        List<EglRole> roles = request.command().parameters();
        int object = Math.max(roles.indexOf(EglRole.BIND_TARGET), roles.indexOf(EglRole.NATIVE));
        if (object >= 0 && !namesRealObject(request)) {
            return List.of(clause(NATIVE_TYPE, object, "stands for nothing"));
        }
        return request.array(EglRole.ATTRIBUTES)
                .filter(list -> list[list.length - 1] != EGL_NONE)
                .map(unused ->
                        List.of(clause(AFTER_TERMINATOR, roles.indexOf(EglRole.ATTRIBUTES), "goes on after EGL_NONE")))
                .orElse(List.of());
    }

    private static boolean namesRealObject(EglRequest request) {
        return switch (request.command()) {
            case GET_DISPLAY -> request.number(EglRole.NATIVE) == EglRequest.DEFAULT_DISPLAY;
            case CREATE_WINDOW_SURFACE -> request.number(EglRole.NATIVE) == EglRequest.WINDOW;
            default -> false;
        };
    }

    private static ExceptionClause clause(Rule rule, int position, String problem) {
        return new ExceptionClause(rule, ExceptionClause.Kind.ARGUMENT, "argument " + (position + 1) + " " + problem);
    }
}
