package glassay.catalogue.base;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.NO_TOKEN;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The error flags, which these cases alone leave set between calls (ES 1.1 §2.5). */
public final class ErrorFlagCases {
    private static final Map<String, Consumer<ScriptBuilder>> CAUSES = Map.of(
            "invalid-enum", gl -> gl.glShadeModel(NO_TOKEN),
            "invalid-value", gl -> gl.glLineWidth(-1),
            "invalid-operation", gl -> gl.glBufferData(GL_ARRAY_BUFFER, 0, direct(new byte[1]), GL_STATIC_DRAW),
            "stack-underflow", ScriptBuilder::glPopMatrix);

    private ErrorFlagCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("error");
        // Each ends with enough queries to drain an implementation that has a flag for each error.
        Cases flags = cases.under("flag")
                .before(ScriptBuilder::holdErrors)
                .after(gl -> IntStream.range(0, 4).forEach(unused -> gl.glGetError()));
        flags.add("none-at-first", gl -> {});
        CAUSES.forEach((name, cause) -> {
            flags.add("cleared." + name, cause);
            flags.before(cause).add("first-stays." + name, gl -> {
                gl.glDepthFunc(NO_TOKEN);
                gl.glPointSize(0);
            });
        });
        flags.add("outlasts-good-calls", gl -> {
            gl.glLineWidth(-1);
            gl.glLineWidth(2);
            gl.glFlush();
            gl.glFinish();
            StateQuery.ask(gl, GL_LINE_WIDTH);
        });
        flags.add("set-again-once-cleared", gl -> {
            gl.glLineWidth(-1);
            gl.glGetError();
            gl.glGetError();
            gl.glPopMatrix();
        });
        flags.add("later-bad-call-still-ignored", gl -> {
            gl.glPopMatrix();
            gl.between(unused -> StateQuery.ask(gl, GL_LINE_WIDTH), () -> gl.glLineWidth(-1));
        });
        cases.add("several-at-once", gl -> gl.glPixelStorei(NO_TOKEN, 3));
    }
}
