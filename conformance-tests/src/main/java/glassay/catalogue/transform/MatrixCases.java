package glassay.catalogue.transform;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.room;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.catalogue.kit.state.StateSetter;
import glassay.state.Limit;
import java.util.List;

/** The three kinds of matrix stack, and the two further ways to read a matrix. */
public final class MatrixCases {
    private static final List<Kind> KINDS = List.of(
            new Kind(
                    GL_MODELVIEW,
                    GL_MODELVIEW_MATRIX,
                    GL_MODELVIEW_MATRIX_FLOAT_AS_INT_BITS_OES,
                    GL_MODELVIEW_STACK_DEPTH,
                    Limit.MAX_MODELVIEW_STACK_DEPTH),
            new Kind(
                    GL_PROJECTION,
                    GL_PROJECTION_MATRIX,
                    GL_PROJECTION_MATRIX_FLOAT_AS_INT_BITS_OES,
                    GL_PROJECTION_STACK_DEPTH,
                    Limit.MAX_PROJECTION_STACK_DEPTH),
            new Kind(
                    GL_TEXTURE,
                    GL_TEXTURE_MATRIX,
                    GL_TEXTURE_MATRIX_FLOAT_AS_INT_BITS_OES,
                    GL_TEXTURE_STACK_DEPTH,
                    Limit.MAX_TEXTURE_STACK_DEPTH));

    /** A stack may be advertised as deeper than any script could fill. */
    private static final int DEEPEST_FILLED = 4096;

    private record Kind(int mode, int matrix, int bits, int depth, Limit limit) {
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
        KINDS.forEach(kind -> addKind(cases.under("matrix." + TokenNames.slug(kind.mode())), kind));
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

    private static void addKind(Cases cases, Kind kind) {
        cases.add("every-command", gl -> {
            gl.glMatrixMode(kind.mode());
            for (StateSetter setting : TransformSetters.matrices()) {
                setting.set(gl, 0);
                KINDS.forEach(each -> each.ask(gl));
            }
        });
        cases.add("float-bits", gl -> {
            kind.load(gl);
            StateQuery.ask(gl, kind.bits());
        });
        CallForm.plain(Command.GET)
                .forEach(getter -> cases.add("get." + getter.entry().name(), gl -> {
                    kind.load(gl);
                    gl.glPushMatrix();
                    gl.send(getter, kind.matrix(), room(16));
                    gl.send(getter, kind.depth(), room(1));
                }));
        cases.add("fill-and-empty", gl -> {
            fill(gl, kind);
            KINDS.forEach(each -> each.ask(gl));
            for (int depth = gl.limit(kind.limit()); depth > 1; depth--) {
                gl.glPopMatrix();
                kind.ask(gl);
            }
        });
        cases.add("overflow", gl -> {
            fill(gl, kind);
            gl.between(kind::ask, gl::glPushMatrix);
            gl.glPopMatrix();
            kind.ask(gl);
        });
        cases.add("underflow", gl -> {
            kind.load(gl);
            gl.between(kind::ask, gl::glPopMatrix);
        });
    }

    private static void fill(ScriptBuilder gl, Kind kind) {
        gl.needs(gl.limit(kind.limit()) <= DEEPEST_FILLED, "the stack is too deep to fill");
        kind.load(gl);
        for (int depth = 1; depth < gl.limit(kind.limit()); depth++) {
            gl.glPushMatrix();
            kind.ask(gl);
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
            for (Kind kind : KINDS) {
                kind.load(gl);
                gl.glScalef(kind.mode() - GL_MODELVIEW + 2f, 1, 1);
            }
            for (Kind kind : KINDS) {
                gl.glMatrixMode(kind.mode());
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
