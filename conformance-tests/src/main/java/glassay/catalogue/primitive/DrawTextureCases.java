package glassay.catalogue.primitive;

import static glassay.catalogue.kit.Operand.numbers;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;

/** OES_draw_texture. */
public final class DrawTextureCases {
    private DrawTextureCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("draw-texture").about(Extension.DRAW_TEXTURE);
        cases.addForms("draw", Command.DRAW_TEX, (gl, form) -> {
            begin(gl, 0, 0, 4, 4);
            gl.send(form, numbers(5, 9, 1, 16, 32));
            gl.readScene();
        });
        cases.addAlsoOn565("cropped-and-mirrored", gl -> {
            begin(gl, 1, 4, 2, -3);
            gl.glDrawTexiOES(5, 9, 0, 16, 24);
            gl.readScene();
        });
        Cases errors =
                cases.under("error").before(gl -> begin(gl, 0, 0, 4, 4)).between(gl -> gl.readPixels(4, 8, 8, 8));
        errors.add("zero-width", gl -> gl.sendEach(Command.DRAW_TEX, numbers(5, 9, 0, 0, 32)));
        errors.add("zero-height", gl -> gl.sendEach(Command.DRAW_TEX, numbers(5, 9, 0, 16, 0)));
        errors.add("negative-width", gl -> gl.sendEach(Command.DRAW_TEX, numbers(21, 9, 0, -16, 32)));
        errors.add("negative-height", gl -> gl.sendEach(Command.DRAW_TEX, numbers(5, 41, 0, 16, -32)));
    }

    private static void begin(ScriptBuilder gl, int... crop) {
        gl.beginTexturedScene();
        gl.patternImage(0);
        gl.cropRectangle(crop);
    }
}
