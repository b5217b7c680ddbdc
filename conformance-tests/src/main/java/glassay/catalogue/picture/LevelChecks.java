package glassay.catalogue.picture;

import static glassay.api.Gles.*;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Easel;
import glassay.catalogue.kit.FramebufferSteps;
import glassay.judge.frames.Levels;
import glassay.state.image.RenderbufferFormat;
import java.util.List;
import java.util.function.Consumer;

/** Each way of writing an alpha between 0 and 1 to a renderbuffer that has only one bit for it. */
final class LevelChecks {
    private static final int FAINT = 0x00FF0066;

    private LevelChecks() {}

    static void addTo(Cases cases) {
        cases.addCheck("one-bit-alpha", bench -> {
            Offscreen.require(bench, LevelChecks::bind);
            Scenery.need(
                    Offscreen.ask(bench, LevelChecks::bind, GL_ALPHA_BITS) == 1,
                    "a GL_RGB5_A1 renderbuffer has more than one bit of alpha");
            return Album.run(bench, List.of(Levels.ONE_BIT), LevelChecks::figures);
        });
    }

    private static void figures(Album album) {
        Consumer<Easel> cover = gl -> Scenery.rectangle(gl, 0, 0, Album.SIDE, Album.SIDE);
        add(album, "cleared", gl -> gl.clear(FAINT));
        add(album, "drawn", cover);
        add(album, "dithered", gl -> Scenery.with(gl, GL_DITHER, () -> cover.accept(gl)));
        add(album, "shaded", gl -> Scenery.withColors(gl, () -> cover.accept(gl), 0, Hues.RED, 0, Hues.RED));
        add(album, "from bytes", gl -> {
            gl.glColor4ub((byte) 0, (byte) 0, (byte) 0, (byte) FAINT);
            cover.accept(gl);
        });
    }

    private static void add(Album album, String label, Consumer<Easel> drawing) {
        album.add(
                label,
                gl -> {
                    bind(gl);
                    gl.inspectFramebuffer();
                    gl.clear(Hues.BLACK);
                    gl.color(FAINT);
                    drawing.accept(gl);
                    Album.read(gl, 0, 0);
                },
                Levels::judgeOneBitAlpha);
    }

    private static void bind(Easel gl) {
        FramebufferSteps.framebuffer(gl);
        FramebufferSteps.attachNew(gl, GL_COLOR_ATTACHMENT0_OES, RenderbufferFormat.RGB5_A1, Album.SIDE, Album.SIDE);
    }
}
