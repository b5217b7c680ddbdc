package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.room;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.catalogue.kit.state.StateSetter;
import glassay.state.Limit;
import java.util.List;

/** The three kinds of matrix stack, and the two further ways to read a matrix. */
public final class MatrixCases {
    private static final List<Stack> STACKS = List.of(
            new Stack(GL_MODELVIEW, GL_MODELVIEW_MATRIX, GL_MODELVIEW_STACK_DEPTH, Limit.MAX_MODELVIEW_STACK_DEPTH),
            new Stack(GL_PROJECTION, GL_PROJECTION_MATRIX, GL_PROJECTION_STACK_DEPTH, Limit.MAX_PROJECTION_STACK_DEPTH),
            new Stack(GL_TEXTURE, GL_TEXTURE_MATRIX, GL_TEXTURE_STACK_DEPTH, Limit.MAX_TEXTURE_STACK_DEPTH));

    /** A stack may be advertised as deeper than any script could fill. */
    private static final int DEEPEST_FILLED = 4096;

    private record Stack(int mode, int matrix, int depth, Limit limit) {
        void ask(ScriptBuilder gl) {
            StateQuery.ask(gl, matrix, depth);
        }

        void load(ScriptBuilder gl) {
            gl.glMatrixMode(mode);
            TransformSetters.loadGeneral(gl);
        }
    }

    private MatrixCases() {}

    public static void addTo(Cases cases) {
        STACKS.forEach(stack -> addStack(cases.under("matrix." + TokenNames.slug(stack.mode())), stack));
        cases.add("matrix.texture.each-unit", gl -> {
            StateQuery query = StateQuery.of(GL_TEXTURE_MATRIX);
            gl.glMatrixMode(GL_TEXTURE);
            query.onEachUnit(gl, unit -> {
                if (unit % 2 == 0) {
                    gl.glPushMatrix();
                }
                gl.glTranslatef(unit, 0.5f, -3);
            });
            query.onEachUnit(gl, unit -> StateQuery.ask(gl, GL_TEXTURE_MATRIX, GL_TEXTURE_STACK_DEPTH));
        });
        addQueryMatrix(cases.under("query-matrix").about(Extension.QUERY_MATRIX));
    }

    private static void addStack(Cases cases, Stack stack) {
        cases.add("every-command", gl -> {
            gl.glMatrixMode(stack.mode());
            for (StateSetter setter : TransformSetters.matrices()) {
                setter.set(gl, 0);
                STACKS.forEach(each -> each.ask(gl));
            }
        });
        Cases loaded = cases.before(stack::load);
        // The tokens for a matrix's bits are in the order of the modes.
        int bits = GL_MODELVIEW_MATRIX_FLOAT_AS_INT_BITS_OES + stack.mode() - GL_MODELVIEW;
        loaded.add("float-bits", gl -> StateQuery.ask(gl, bits));
        loaded.between(stack::ask).add("underflow", ScriptBuilder::glPopMatrix);
        loaded.addEachGetter("get", (gl, getter) -> {
            gl.glPushMatrix();
            gl.send(getter, stack.matrix(), room(16));
            gl.send(getter, stack.depth(), room(1));
        });
        cases.add("fill-and-empty", gl -> {
            fill(gl, stack);
            STACKS.forEach(each -> each.ask(gl));
            for (int depth = gl.limit(stack.limit()); depth > 1; depth--) {
                gl.glPopMatrix();
                stack.ask(gl);
            }
        });
        cases.add("overflow", gl -> {
            fill(gl, stack);
            gl.between(stack::ask, gl::glPushMatrix);
            gl.glPopMatrix();
            stack.ask(gl);
        });
    }

    private static void fill(ScriptBuilder gl, Stack stack) {
        gl.needs(gl.limit(stack.limit()) <= DEEPEST_FILLED, "the stack is too deep to fill");
        stack.load(gl);
        for (int depth = 1; depth < gl.limit(stack.limit()); depth++) {
            gl.glPushMatrix();
            stack.ask(gl);
            gl.glLoadIdentity();
            gl.glTranslatef(depth, 0.5f, -3);
        }
    }

    private static void addQueryMatrix(Cases cases) {
        cases.addForms("form", Command.QUERY_CURRENT_MATRIX, (gl, form) -> {
            TransformSetters.loadGeneral(gl);
            gl.send(form, room(16), room(16));
        });
        cases.add("identity", MatrixCases::queryMatrix);
        cases.add("current-mode", gl -> {
            for (Stack stack : STACKS) {
                stack.load(gl);
                gl.glScalef(stack.mode() - GL_MODELVIEW + 2f, 1, 1);
            }
            for (Stack stack : STACKS) {
                gl.glMatrixMode(stack.mode());
                queryMatrix(gl);
            }
        });
        cases.add("beyond-fixed-point", gl -> {
            gl.glScalef(3e9f, -7e-9f, 123_456.75f);
            queryMatrix(gl);
        });
    }

    private static void queryMatrix(ScriptBuilder gl) {
        gl.send(Command.QUERY_CURRENT_MATRIX, NumberFormat.FIXED, room(16), room(16));
    }
}
