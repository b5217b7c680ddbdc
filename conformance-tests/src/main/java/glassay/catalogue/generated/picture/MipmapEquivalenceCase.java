package glassay.catalogue.generated.picture;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.SEED;
import static glassay.catalogue.generated.random.RandomValues.between;

import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.RandomTextures;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.harness.Capabilities;
import glassay.harness.Procedure;
import glassay.model.texture.TexturePictureRules;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Manual and automatic generation derive the same levels from the same image (EXT_framebuffer_object §3.8.8). */
final class MipmapEquivalenceCase {
    private MipmapEquivalenceCase() {}

    static Procedure run(Capabilities implementation, RandomSource random) {
        RandomTextures.Shape shape = random.next(RandomTextures.shape(implementation.gl(), 1, 5));
        int updates = random.next(between(0, 2));
        long seed = random.next(SEED);
        Function<Boolean, Consumer<ScriptBuilder>> chain = manual -> gl -> {
            RandomSource texels = new RandomSource(seed);
            gl.glBindTexture(GL_TEXTURE_2D, gl.genTexture());
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, manual ? GL_FALSE : GL_TRUE);
            RandomTextures.image(gl, texels, GL_TEXTURE_2D, 0, shape);
            IntStream.range(0, updates).forEach(update -> RandomTextures.subImage(gl, texels, GL_TEXTURE_2D, shape));
            if (manual) {
                gl.glGenerateMipmapOES(GL_TEXTURE_2D);
            }
            show(gl, shape);
        };
        String label =
                shape.width() + " x " + shape.height() + " of " + shape.format() + " with " + updates + " sub-images";
        return FrameRelations.judge(
                implementation,
                List.of(TexturePictureRules.SAME_LEVELS),
                checks -> checks.compare(label, chain.apply(false), chain.apply(true)));
    }

    /** Draws levels 1 and up side by side, with a pixel for each texel. Blending shows alpha on any surface. */
    private static void show(ScriptBuilder gl, RandomTextures.Shape shape) {
        gl.resetMatrix(GL_PROJECTION);
        gl.clear(TileGrid.BACKGROUND);
        gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
        gl.glEnable(GL_TEXTURE_2D);
        gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        gl.glEnable(GL_BLEND);
        int x = 0;
        for (int level = 1; level < shape.levels(); level++) {
            RandomTextures.Shape part = shape.level(level);
            gl.glViewport(x, 0, part.width(), part.height());
            gl.fill(0, 0, 1, 1);
            x += part.width();
        }
        PixelChecks.read(gl, 0, 0);
    }
}
