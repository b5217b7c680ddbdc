package glassay.catalogue.texture;

import static glassay.api.Gles.*;

import glassay.catalogue.kit.ScriptBuilder;
import java.util.List;

/** The parameters of one half of a combiner. Those of its three arguments have consecutive numbers. */
enum CombinerHalf {
    RGB(GL_COMBINE_RGB, GL_SRC0_RGB, GL_OPERAND0_RGB, GL_RGB_SCALE, GL_SRC_COLOR),
    ALPHA(GL_COMBINE_ALPHA, GL_SRC0_ALPHA, GL_OPERAND0_ALPHA, GL_ALPHA_SCALE, GL_SRC_ALPHA);

    final int function;
    final int source;
    final int operand;
    final int scale;

    /** The operand that takes this half of a source as it is. The next token is one minus that. */
    final int plain;

    CombinerHalf(int function, int source, int operand, int scale, int plain) {
        this.function = function;
        this.source = source;
        this.operand = operand;
        this.scale = scale;
        this.plain = plain;
    }

    void argument(ScriptBuilder gl, int argument, int from, int part) {
        gl.texEnv(source + argument, from);
        gl.texEnv(operand + argument, part);
    }

    /** Makes the result one operand of a source, read as one of the arguments. The constant colour must be white. */
    void select(ScriptBuilder gl, int argument, int from, int part) {
        // Each gives its last argument, if the first is one and the second, where there is a third, zero.
        gl.texEnv(function, List.of(GL_REPLACE, GL_MODULATE, GL_INTERPOLATE).get(argument));
        for (int before = 0; before < argument; before++) {
            argument(gl, before, GL_CONSTANT, plain + before);
        }
        argument(gl, argument, from, part);
    }

    void passOn(ScriptBuilder gl) {
        select(gl, 0, GL_PREVIOUS, plain);
    }
}
