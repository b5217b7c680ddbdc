package glassay.catalogue.framebuffer;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Case;
import glassay.judge.frames.ColorLevels;
import glassay.state.image.RenderbufferFormat;
import java.util.List;
import java.util.function.Consumer;

/** Each way of writing an alpha between 0 and 1 to a renderbuffer that has only one bit for it. */
public final class OneBitAlphaChecks {
    private static final int FAINT = 0x00FF0066;

    private OneBitAlphaChecks() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.framebuffer").about(Extension.FRAMEBUFFER_OBJECT);
        cases.addCheck("one-bit-alpha", device -> {
            OffscreenTarget.require(device, OneBitAlphaChecks::bind);
            if (OffscreenTarget.ask(device, OneBitAlphaChecks::bind, GL_ALPHA_BITS) != 1) {
                throw new Case.Unsupported("a GL_RGB5_A1 renderbuffer has more than one bit of alpha");
            }
            return PixelChecks.procedure(device, List.of(ColorLevels.ONE_BIT), OneBitAlphaChecks::figures);
        });
    }

    private static void figures(PixelChecks checks) {
        Consumer<ScriptBuilder> cover = gl -> gl.rectangle(0, 0, PixelChecks.SIDE, PixelChecks.SIDE);
        add(checks, "cleared", gl -> gl.clear(FAINT));
        add(checks, "drawn", cover);
        add(checks, "dithered", gl -> gl.with(GL_DITHER, () -> cover.accept(gl)));
        add(checks, "shaded", gl -> gl.withColors(() -> cover.accept(gl), 0, Colors.RED, 0, Colors.RED));
        add(checks, "from bytes", gl -> {
            gl.glColor4ub((byte) 0, (byte) 0, (byte) 0, (byte) FAINT);
            cover.accept(gl);
        });
    }

    private static void add(PixelChecks checks, String label, Consumer<ScriptBuilder> drawing) {
        Consumer<ScriptBuilder> frame = gl -> {
            bind(gl);
            gl.inspectFramebuffer();
            gl.clear(Colors.BLACK);
            gl.color(FAINT);
            drawing.accept(gl);
            PixelChecks.read(gl, 0, 0);
        };
        checks.add(label, frame, ColorLevels::judgeOneBitAlpha);
    }

    private static void bind(ScriptBuilder gl) {
        gl.newFramebuffer();
        gl.attachNew(GL_COLOR_ATTACHMENT0_OES, RenderbufferFormat.RGB5_A1, PixelChecks.SIDE, PixelChecks.SIDE);
    }
}
