package glassay.catalogue.generated.scene;

import static glassay.api.Gles.*;

import glassay.catalogue.generated.Dice;
import glassay.catalogue.kit.Easel;
import glassay.catalogue.kit.Sheet;
import glassay.catalogue.picture.Album;
import glassay.harness.Bench;
import glassay.harness.Trial;
import glassay.model.pixel.PackPictureRules;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Manual and automatic generation derive the same levels from the same image (EXT_framebuffer_object §3.8.8). */
final class MipmapRelation {
    private MipmapRelation() {}

    static Trial run(Bench bench, Dice dice) {
        TexelStore.Shape shape = TexelStore.shape(bench.profile(), dice, 1, 5);
        int updates = dice.between(0, 2);
        long seed = dice.draw(Chances.SEEDS);
        Function<Boolean, Consumer<Easel>> chain = manual -> gl -> {
            Dice texels = new Dice(seed);
            gl.glBindTexture(GL_TEXTURE_2D, gl.genTexture());
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, manual ? GL_FALSE : GL_TRUE);
            TexelStore.image(gl, texels, GL_TEXTURE_2D, 0, shape);
            IntStream.range(0, updates).forEach(update -> TexelStore.subImage(gl, texels, GL_TEXTURE_2D, shape));
            if (manual) {
                gl.glGenerateMipmapOES(GL_TEXTURE_2D);
            }
            show(gl, shape);
        };
        String label =
                shape.width() + " x " + shape.height() + " of " + shape.format() + " with " + updates + " sub-images";
        return Relations.judge(
                bench,
                List.of(PackPictureRules.SAME_LEVELS),
                album -> album.compare(label, PackPictureRules.SAME_LEVELS, chain.apply(false), chain.apply(true)));
    }

    /** Draws levels 1 and up side by side, with a pixel for each texel. Blending shows alpha on any surface. */
    private static void show(Easel gl, TexelStore.Shape shape) {
        gl.glMatrixMode(GL_PROJECTION);
        gl.glLoadIdentity();
        gl.clear(Sheet.BACKGROUND);
        gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        gl.glEnable(GL_TEXTURE_2D);
        gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        gl.glEnable(GL_BLEND);
        int x = 0;
        for (int level = 1; level < shape.levels(); level++) {
            TexelStore.Shape part = shape.level(level);
            gl.glViewport(x, 0, part.width(), part.height());
            gl.fill(0, 0, 1, 1);
            x += part.width();
        }
        gl.readPixels(0, 0, Album.SIDE, Album.SIDE);
    }
}
