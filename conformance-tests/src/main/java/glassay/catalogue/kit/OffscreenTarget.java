package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.ElementType;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.state.image.ImageFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.value.Box;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A framebuffer object that a tile is drawn to before it is shown on the surface.
 *
 * @param color the format of a texture or of a renderbuffer
 * @param others the depth and stencil renderbuffers
 */
public record OffscreenTarget(ImageFormat color, List<RenderbufferFormat> others) {
    /** The side of its images, which is that of a tile. */
    public static final int SIZE = 8;

    public static final Box WHOLE = new Box(0, 0, SIZE, SIZE);

    public OffscreenTarget(ImageFormat color, RenderbufferFormat... others) {
        this(color, List.of(others));
    }

    public static void require(Capabilities device, Consumer<ScriptBuilder> framebuffer) {
        if (isDeclined(device, framebuffer)) {
            throw new Case.Unsupported("the framebuffer is GL_FRAMEBUFFER_UNSUPPORTED_OES");
        }
    }

    /** Whether the framebuffer that some calls bind is unsupported, which is legal. Any other trouble is left to the case. */
    public static boolean isDeclined(Capabilities device, Consumer<ScriptBuilder> framebuffer) {
        return answer(device, framebuffer.andThen(ScriptBuilder::checkStatus))
                .filter(seen -> seen.value() == GL_FRAMEBUFFER_UNSUPPORTED_OES)
                .isPresent();
    }

    /** An integer of the state while such a framebuffer is bound, or 0 if the implementation does not get that far. */
    public static int ask(Capabilities device, Consumer<ScriptBuilder> framebuffer, int pname) {
        return answer(device, framebuffer.andThen(gl -> gl.glGetIntegerv(pname, new int[1], 0))).stream()
                .flatMap(seen -> seen.memories().values().stream())
                .mapToInt(memory -> ElementType.memory(memory.content()).getInt(0))
                .findFirst()
                .orElse(0);
    }

    /** What the last of some calls did, unjudged. */
    private static Optional<Observation> answer(Capabilities device, Consumer<ScriptBuilder> calls) {
        Script script = Recorder.record(device.gl(), ScriptBuilder.class, calls);
        return device.observe(device.surface(), script).stream()
                .skip(script.calls().size() - 1L)
                .findFirst();
    }

    public static void returnTo(ScriptBuilder gl, Box tile) {
        gl.bindFramebuffer(0);
        gl.enter(tile);
    }

    /** Binds a new framebuffer object with new images. */
    public void bind(ScriptBuilder gl) {
        gl.newFramebuffer();
        attach(gl, SIZE);
    }

    /** Gives the bound framebuffer object new images, and returns the name of its colour image. */
    public int attach(ScriptBuilder gl, int side) {
        int image = gl.attachNew(color, side, side);
        others.forEach(format -> gl.attachNew(format, side, side));
        return image;
    }

    /** Binds a 2D texture that holds its colours, given the name of its colour image. Its framebuffer must be bound. */
    public void bindColors(ScriptBuilder gl, int image, int side) {
        if (color instanceof RenderbufferFormat) {
            gl.copyToNewTexture(color.base(), side);
        } else {
            gl.glBindTexture(GL_TEXTURE_2D, image);
        }
    }

    /**
     * Draws to a new framebuffer object, and shows the result in the tile. A renderbuffer is shown through a copy.
     */
    public Drawing through(Drawing drawing) {
        return (gl, box) -> {
            bind(gl);
            gl.inspectFramebuffer();
            gl.enter(WHOLE);
            drawing.draw(gl, WHOLE);
            if (color instanceof RenderbufferFormat) {
                gl.copyToNewTexture(color.base(), SIZE);
            }
            returnTo(gl, box);
            show(gl);
        };
    }

    /** Fills the tile with the bound 2D texture. */
    public static void show(ScriptBuilder gl) {
        gl.color(Colors.WHITE);
        gl.glEnable(GL_TEXTURE_2D);
        gl.fill(0, 0, 1, 1);
        gl.glDisable(GL_TEXTURE_2D);
    }
}
