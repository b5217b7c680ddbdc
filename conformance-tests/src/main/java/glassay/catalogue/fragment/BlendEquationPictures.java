package glassay.catalogue.fragment;

import static glassay.api.Gles.*;

import glassay.api.Token;
import glassay.api.TokenNames;
import glassay.catalogue.kit.TileGrid;
import glassay.state.token.BlendFactor;
import java.util.List;

/** Blending. The source is above the destination in one component and below it in another, so no equation gives black. */
public final class BlendEquationPictures {
    private static final int SOURCE = 0xF010C0FF;
    private static final int DESTINATION = 0x10F0B0FF;

    private BlendEquationPictures() {}

    public static void equations(TileGrid sheet) {
        sheet.setUp(gl -> {
            gl.glEnable(GL_BLEND);
            gl.color(SOURCE);
        });
        for (int source : List.of(GL_ONE, GL_SRC_ALPHA, GL_ONE_MINUS_DST_COLOR)) {
            for (int destination : List.of(GL_ONE, GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR)) {
                sheet.tiles(
                        List.of(GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT),
                        equation -> TokenNames.name(equation) + " of " + factor(source) + " and " + factor(destination),
                        equation -> (gl, box) -> {
                            gl.clear(DESTINATION);
                            gl.glBlendFunc(source, destination);
                            gl.glBlendEquation(equation);
                            gl.fill();
                        });
            }
        }
    }

    /** The number 1 is several tokens. */
    private static String factor(int code) {
        return "GL_" + Token.decode(BlendFactor.class, code).orElseThrow();
    }
}
