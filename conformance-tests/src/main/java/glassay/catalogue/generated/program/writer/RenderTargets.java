package glassay.catalogue.generated.program.writer;

import static glassay.catalogue.kit.DrawingSteps.ALL_BUFFERS;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_EQUAL;
import static javax.microedition.khronos.opengles.GL10.GL_GREATER;
import static javax.microedition.khronos.opengles.GL10.GL_KEEP;
import static javax.microedition.khronos.opengles.GL10.GL_REPLACE;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_COORD_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_COLOR_ATTACHMENT0_OES;

import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.Limit;
import glassay.state.image.Channel;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.value.Box;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The surface and the framebuffer objects that a program draws to. Each starts with cells whose halves differ in every buffer. At
 * the end one row of each cell shows its stencil values and one its depths, and all cells are gathered on the surface.
 */
public final class RenderTargets {
    /** Those that a program may use. An implementation may decline any of them. */
    public static final List<OffscreenTarget> OFFSCREEN = List.of(
            new OffscreenTarget(PixelFormat.RGBA_8888, RenderbufferFormat.DEPTH16),
            new OffscreenTarget(PixelFormat.RGBA_8888, RenderbufferFormat.DEPTH16, RenderbufferFormat.STENCIL8),
            new OffscreenTarget(PixelFormat.RGB_565, RenderbufferFormat.STENCIL8),
            new OffscreenTarget(RenderbufferFormat.RGB565, RenderbufferFormat.DEPTH16),
            new OffscreenTarget(PixelFormat.RGBA_8888));

    private static final int STENCIL_ROW = 3;
    private static final int DEPTH_ROW = 4;

    /** They lie between the depths that the background and most draws leave in that row. */
    private static final float[] SHOWN_DEPTHS = {0.52f, 0.453f, 0.42f};

    private static final int SIDE = ProgramWriter.FRAME.width();

    private record Made(int framebuffer, int image, int side, List<Box> cells) {}

    private final ProgramWriter program;
    private final ScriptBuilder gl;
    private final Map<OffscreenTarget, Made> made = new LinkedHashMap<>();
    private Optional<OffscreenTarget> current = Optional.empty();
    private int forTextures;

    RenderTargets(ProgramWriter program) {
        this.program = program;
        this.gl = program.gl;
    }

    public void bind(Optional<OffscreenTarget> target) {
        current = target;
        gl.bindFramebuffer(target.map(made::get).map(Made::framebuffer).orElse(0));
    }

    boolean storesAlpha() {
        return current.map(target -> target.color().base().has(Channel.ALPHA))
                .orElse(gl.bits().alpha() > 0);
    }

    /** Makes and clears them all, while the rest of the state is still the initial one. */
    void prepare(List<OffscreenTarget> used) {
        for (OffscreenTarget target : used) {
            int framebuffer = gl.newFramebuffer();
            // A port that turns the image over needs the height of the target, so not all have that of the surface.
            int side = OFFSCREEN.indexOf(target) % 2 == 0 && holds(2 * SIDE) ? 2 * SIDE : SIDE;
            made.put(target, new Made(framebuffer, target.attach(gl, side), side, new ArrayList<>()));
            gl.inspectFramebuffer();
            paintBackground();
        }
        if (!used.isEmpty()) {
            gl.glBindTexture(GL_TEXTURE_2D, 0);
            bind(Optional.empty());
        }
        paintBackground();
    }

    void noteDraw(Box cell) {
        current.map(made::get).ifPresent(target -> target.cells.add(cell));
    }

    void clearTexture(int texture) {
        boolean first = forTextures == 0;
        forTextures = first ? gl.genFramebuffer() : forTextures;
        gl.bindFramebuffer(forTextures);
        gl.attachTexture(GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, texture);
        gl.inspectFramebuffer();
        program.scissor.suspend(() -> gl.glClear(GL_COLOR_BUFFER_BIT));
        // The program may go on to delete the texture, or give it a format that cannot be drawn to.
        gl.attachTexture(GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, 0);
        bind(current);
    }

    /** Needs every setting at value 0. */
    void gather(boolean depth, boolean stencil) {
        program.selectors.unit(0);
        program.selectors.clientUnit(0);
        if (program.hasEs11()) {
            program.selectors.buffer(GL_ARRAY_BUFFER, 0);
        }
        showBuffers(depth, stencil);
        made.forEach((target, parts) -> {
            bind(Optional.of(target));
            showBuffers(depth, stencil);
            target.bindColors(gl, parts.image, parts.side);
            bind(Optional.empty());
            if (!parts.cells.isEmpty()) {
                showCells(parts.cells, parts.side);
            }
        });
    }

    private boolean holds(int side) {
        return Math.min(gl.limit(Limit.MAX_TEXTURE_SIZE), gl.limit(Limit.MAX_RENDERBUFFER_SIZE)) >= side;
    }

    private void paintBackground() {
        clear(Colors.BLUE, 0.5625f, 1);
        for (int x = Shape.CELL / 2; x < SIDE; x += Shape.CELL) {
            boolean first = x < Shape.CELL;
            program.scissor.confine(new Box(x, 0, Shape.CELL / 2, SIDE), () -> {
                if (first) {
                    clear(0x99663366, 0.4375f, 2);
                } else {
                    gl.glClear(ALL_BUFFERS);
                }
            });
        }
    }

    private void clear(int color, float depth, int stencil) {
        float[] rgba = Colors.components(color);
        gl.glClearColor(rgba[0], rgba[1], rgba[2], rgba[3]);
        gl.glClearDepthf(depth);
        gl.glClearStencil(stencil);
        gl.glClear(ALL_BUFFERS);
    }

    private void showBuffers(boolean depth, boolean stencil) {
        if (depth) {
            gl.glDepthMask(false);
            gl.glDepthFunc(GL_GREATER);
            gl.with(GL_DEPTH_TEST, () -> {
                for (int i = 0; i < SHOWN_DEPTHS.length; i++) {
                    gl.color(Colors.hue(i));
                    drawRows(DEPTH_ROW, (0.5f - SHOWN_DEPTHS[i]) * SIDE);
                }
            });
        }
        if (stencil) {
            gl.color(Colors.BLACK);
            drawRows(STENCIL_ROW, 0);
            gl.color(Colors.WHITE);
            gl.glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
            gl.with(GL_STENCIL_TEST, () -> {
                for (int bit = 0; bit < 3; bit++) {
                    gl.glColorMask(bit == 0, bit == 1, bit == 2, false);
                    gl.glStencilFunc(GL_EQUAL, 1 << bit, 1 << bit);
                    drawRows(STENCIL_ROW, 0);
                }
            });
            gl.glColorMask(true, true, true, true);
        }
    }

    private void drawRows(int row, float z) {
        List<Box> rows = IntStream.range(0, SIDE / Shape.CELL)
                .mapToObj(cell -> new Box(0, cell * Shape.CELL + row, SIDE, 1))
                .toList();
        gl.draw(GL_TRIANGLES, 3, triangles(rows, z, 1));
    }

    private void showCells(List<Box> cells, int side) {
        gl.texEnv(GL_TEXTURE_ENV_MODE, GL_REPLACE);
        gl.color(Colors.WHITE);
        gl.texCoords(3, triangles(cells, 0, side));
        gl.with(GL_TEXTURE_2D, () -> gl.draw(GL_TRIANGLES, 3, triangles(cells, 0, 1)));
        gl.glDisableClientState(GL_TEXTURE_COORD_ARRAY);
    }

    private static float[] triangles(List<Box> boxes, float z, float unit) {
        FloatBuffer all = FloatBuffer.allocate(boxes.size() * Shape.TRIANGLES.count * 3);
        for (Box box : boxes) {
            for (int vertex = 0; vertex < Shape.TRIANGLES.count; vertex++) {
                all.put((box.x() + (Shape.x(vertex) > 0 ? box.width() : 0)) / unit)
                        .put((box.y() + (Shape.y(vertex) > 0 ? box.height() : 0)) / unit)
                        .put(z);
            }
        }
        return all.array();
    }
}
