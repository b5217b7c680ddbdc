package glassay.catalogue.size;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Cells;
import glassay.catalogue.kit.SceneSteps;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.base.SizeRules;
import glassay.state.Limit;
import glassay.state.image.ImageFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.value.Box;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Large surfaces, attachments, viewports and scissor boxes. */
public final class LargeTargetCases {
    private static final int SURFACE = 520;
    private static final int MARK = 8;

    private LargeTargetCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("size.target").showing(SizeRules.LARGE_TARGET);
        cases.enlarged(SURFACE).add("surface", gl -> use(gl, new LargeImage(SURFACE, SURFACE)));
        cases.add("viewport", LargeTargetCases::viewports);
        cases.add("scissor", LargeTargetCases::scissorBoxes);

        Map<String, IntFunction<LargeImage>> shapes = Map.of(
                "wide", limit -> new LargeImage(limit, Math.min(limit, MARK)),
                "tall", limit -> new LargeImage(Math.min(limit, MARK), limit),
                "square", limit -> new LargeImage(Math.min(limit, 256), Math.min(limit, 256)));
        Map<String, List<ImageFormat>> attachments = Map.of(
                "texture", List.of(PixelFormat.RGBA_8888),
                "renderbuffers", List.of(RenderbufferFormat.RGB565, RenderbufferFormat.DEPTH16));
        Cases offscreen = cases.about(Extension.FRAMEBUFFER_OBJECT).showing(SizeRules.LARGE_ATTACHMENT);
        attachments.forEach((kind, formats) -> shapes.forEach((name, shape) -> offscreen.addOffscreen(
                kind + "." + name, gl -> attach(gl, formats, shape), gl -> use(gl, attach(gl, formats, shape)))));
    }

    private static LargeImage attach(ScriptBuilder gl, List<ImageFormat> formats, IntFunction<LargeImage> shape) {
        gl.newFramebuffer();
        Limit limit = formats.get(0) instanceof PixelFormat ? Limit.MAX_TEXTURE_SIZE : Limit.MAX_RENDERBUFFER_SIZE;
        LargeImage size = shape.apply(LargeImage.longest(Math.min(gl.limit(limit), largestViewport(gl))));
        formats.forEach(format -> gl.attachNew(format, size.width(), size.height()));
        gl.inspectFramebuffer();
        return size;
    }

    private static int largestViewport(ScriptBuilder gl) {
        return (int) Math.min(
                gl.capabilities().limit(Limit.MAX_VIEWPORT_DIMS, 0),
                gl.capabilities().limit(Limit.MAX_VIEWPORT_DIMS, 1));
    }

    /** Draws triangles that span the target, behind marks that a depth buffer keeps, and then one in its far corner. */
    private static void use(ScriptBuilder gl, LargeImage size) {
        gl.clearExactly(BLUE);
        gl.clearDepth(1);
        gl.glClearDepthf(0);
        markDiagonal(gl, size.width(), size.height());
        gl.glViewport(0, 0, size.width(), size.height());
        gl.color(YELLOW);
        gl.with(GL_DEPTH_TEST, () -> gl.draw(GL_TRIANGLES, 2, -1, -1, 1, -1, 1, 1));
        gl.glViewport(size.width() - MARK, size.height() - MARK, MARK, MARK);
        gl.color(WHITE);
        gl.rectangle(-0.5f, -0.5f, 0.5f, 0.5f);
        // One read has more pixels than 16 bits count, if the target has.
        int rows = Math.min(size.height(), 65_536 / size.width() + 1);
        gl.readPixels(0, size.height() - rows, size.width(), rows);
        gl.readPixels(
                size.width() / 2,
                size.height() / 2,
                Math.min(MARK, size.width() / 2),
                Math.min(MARK, size.height() / 2));
    }

    /** Clears the colour and depth of a box around each power of two on the diagonal, as far as the target reaches. */
    static void markDiagonal(ScriptBuilder gl, int width, int height) {
        gl.glEnable(GL_SCISSOR_TEST);
        for (int power = 1; 1 << (power - 1) < Math.max(width, height); power++) {
            gl.glScissor(Math.min(1 << power, width) - 2, Math.min(1 << power, height) - 2, 3, 3);
            gl.clear(hue(power % 4));
            gl.glClear(GL_DEPTH_BUFFER_BIT);
        }
        gl.glDisable(GL_SCISSOR_TEST);
    }

    /** The first and the last corner of each viewport lie in a cell. */
    private static void viewports(ScriptBuilder gl) {
        int side = 16;
        Cells cells = new Cells(gl, side, side);
        for (int size = LargeImage.longest(largestViewport(gl)); size >= 128; size /= 2) {
            float pixel = 2f / size;
            Box near = cells.next();
            gl.glViewport(near.x(), near.y(), size, size);
            gl.rectangle(3 * pixel - 1, 3 * pixel - 1, 13 * pixel - 1, 11 * pixel - 1);
            Box far = cells.next();
            gl.glViewport(far.x() + side - size, far.y() + side - size, size, size);
            gl.rectangle(1 - 13 * pixel, 1 - 11 * pixel, 1 - 3 * pixel, 1 - 3 * pixel);
        }
        gl.readScene();
    }

    /** Each box is a row that ends, or starts, in the surface. */
    private static void scissorBoxes(ScriptBuilder gl) {
        gl.beginScene();
        gl.glEnable(GL_SCISSOR_TEST);
        int row = 0;
        for (int power : List.of(7, 8, 11, 12, 15, 16)) {
            for (int width = (1 << power) - 1; width <= (1 << power) + 1; width++) {
                gl.glScissor(MARK - width, row, width, 1);
                gl.clear(RED);
                gl.glScissor(2 * MARK, row++, width, 1);
                gl.drawBox(0, 0, SceneSteps.SCENE_SIZE, SceneSteps.SCENE_SIZE);
            }
        }
        gl.readScene();
    }
}
