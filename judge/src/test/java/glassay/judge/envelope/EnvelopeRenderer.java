package glassay.judge.envelope;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.binding.Binding;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.model.Model;
import glassay.model.framebuffer.Resolutions;
import glassay.model.pixel.Readout;
import glassay.outcome.Decisions;
import glassay.outcome.Outcome;
import glassay.raster.PixelTransfer;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.PixelLimits;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.image.SurfaceFormat;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** A context that keeps its envelope, with the steps that scenes share. Colours are written as {@code 0xRRGGBBAA}. */
final class EnvelopeRenderer implements Engine {
    static final BitDepths RGBA8888 = new BitDepths(8, 8, 8, 8, 16, 8);
    static final BitDepths RGB565 = new BitDepths(5, 6, 5, 0, 16, 8);

    final Gles gl;
    private final Model model;
    private final Envelope envelope;
    private final int size;

    /** With 4 subpixel bits, window coordinates for x and y, and without dithering. */
    static EnvelopeRenderer of(int size, BitDepths bits, int samples) {
        SurfaceFormat surface = new SurfaceFormat(size, size, bits, samples);
        DeviceCapabilities reference = DeviceCapabilities.reference(EnumSet.allOf(Extension.class), surface);
        Map<Limit, List<Float>> limits = new EnumMap<>(reference.limits());
        limits.put(Limit.SUBPIXEL_BITS, List.of(4f));
        EnvelopeRenderer renderer = new EnvelopeRenderer(reference.with(limits, surface));
        renderer.gl.glDisable(GL_DITHER);
        renderer.gl.glMatrixMode(GL_PROJECTION);
        renderer.gl.glOrthof(0, size, 0, size, -100, 100);
        renderer.gl.glMatrixMode(GL_MODELVIEW);
        return renderer;
    }

    EnvelopeRenderer(DeviceCapabilities profile) {
        ContextState state = new ContextState(profile);
        Decisions decisions = Decisions.remembered();
        envelope = new Envelope(state, (image, channel) -> Resolutions.reported(decisions, image, channel));
        model = new Model(state, decisions, envelope);
        size = profile.surface().width();
        gl = Binding.over(this);
    }

    @Override
    public Reply execute(Request request) {
        Outcome outcome = model.outcomes(request).first();
        assertThat(outcome.error()).as("the error of %s", request.command()).isEmpty();
        Reply reply = outcome.answer().preferred();
        outcome.effect().run();
        outcome.answer().follow(reply);
        return reply;
    }

    @Override
    public ContextState clientState() {
        return model.state();
    }

    static FloatBuffer floats(float... values) {
        return ByteBuffer.allocateDirect(4 * values.length)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer()
                .put(values)
                .flip();
    }

    static void draw(Gles gl, int mode, int components, float... positions) {
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glVertexPointer(components, GL_FLOAT, 0, floats(positions));
        gl.glDrawArrays(mode, 0, positions.length / components);
    }

    static void texels(Gles gl, int target, int level, int width, int... colors) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * colors.length);
        bytes.asIntBuffer().put(colors);
        gl.glTexImage2D(target, level, GL_RGBA, width, colors.length / width, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    }

    static void queryBits(Gles gl) {
        Arrays.stream(Channel.values()).forEach(channel -> gl.glGetIntegerv(channel.framebufferQuery(), new int[1], 0));
    }

    void clear(float red, float alpha) {
        gl.glClearColor(red, 0, 0, alpha);
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    void fill(float z) {
        draw(gl, GL_TRIANGLE_STRIP, 3, 0, 0, z, size, 0, z, 0, size, z, size, size, z);
    }

    void fill(float s0, float t0, float s1, float t1) {
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, floats(s0, t0, s1, t0, s0, t1, s1, t1));
        fill(0);
    }

    /** Enables the bound 2D texture, which replaces the fragment's colour. */
    void texture(int minifying, int magnifying) {
        gl.glEnable(GL_TEXTURE_2D);
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minifying);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnifying);
    }

    /** The whole of the framebuffer, with the reference's picture as the observed one. */
    Readout read() {
        Image image = model.state().readTarget().color().orElseThrow();
        Box area = new Box(0, 0, image.width(), image.height());
        ByteBuffer bytes = ByteBuffer.allocate(4 * area.width() * area.height()).order(ByteOrder.LITTLE_ENDIAN);
        PixelTransfer.pack(image, area, PixelFormat.RGBA_8888, 1, bytes);
        int[] colors = new int[area.width() * area.height()];
        bytes.asIntBuffer().get(colors);
        PixelLimits limits = envelope.limits(
                        image, Bounds.within(area, area.width(), area.height()), PixelFormat.RGBA_8888)
                .orElseThrow();
        return new Readout(area, colors, colors, limits.low(), limits.high(), limits.tolerance());
    }

    /** The lowest and the highest red of a pixel. */
    int[] red(int x, int y) {
        Readout pixels = read();
        return new int[] {pixels.low()[pixels.index(x, y)] & 0xFF, pixels.high()[pixels.index(x, y)] & 0xFF};
    }

    /** The red as text, top row first: a dot if it must be under half, # if it must be over, and ? if it may be either. */
    String map() {
        Readout pixels = read();
        StringJoiner rows = new StringJoiner(" ");
        for (int y = pixels.area().height() - 1; y >= 0; y--) {
            rows.add(pixels.within(new Box(0, y, size, 1))
                    .mapToObj(i -> (pixels.high()[i] & 0xFF) < 128 ? "." : (pixels.low()[i] & 0xFF) >= 128 ? "#" : "?")
                    .collect(Collectors.joining()));
        }
        return rows.toString();
    }
}
