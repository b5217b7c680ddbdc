package glassay.judge.envelope;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DITHER;
import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;
import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL10.GL_PROJECTION;
import static javax.microedition.khronos.opengles.GL10.GL_REPLACE;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_COORD_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MAG_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MIN_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL10.GL_VERTEX_ARRAY;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.binding.Binding;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.judge.envelope.fragment.FragmentShader;
import glassay.judge.envelope.image.ImageBits;
import glassay.judge.envelope.image.PendingWrites;
import glassay.judge.envelope.image.RangeImage;
import glassay.judge.envelope.image.RangeImages;
import glassay.judge.envelope.image.SharedRanges;
import glassay.judge.envelope.primitive.Footprint;
import glassay.judge.envelope.primitive.FootprintCollector;
import glassay.judge.envelope.primitive.UndefinedAttributes;
import glassay.judge.envelope.range.PixelBatch;
import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Range;
import glassay.judge.envelope.range.ScratchBuffers;
import glassay.model.Model;
import glassay.model.framebuffer.Resolutions;
import glassay.model.pixel.Picture;
import glassay.model.pixel.Readout;
import glassay.outcome.Answer;
import glassay.outcome.Decisions;
import glassay.outcome.Outcome;
import glassay.raster.PixelTransfer;
import glassay.raster.geometry.FixedPointError;
import glassay.raster.geometry.Geometry;
import glassay.raster.pixel.Bounds;
import glassay.raster.pixel.PixelLimits;
import glassay.raster.table.ActiveUnit;
import glassay.script.Call;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.image.SurfaceFormat;
import glassay.state.token.PrimitiveMode;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A context that keeps its envelope, with the steps that scenes share. Colours are written as {@code 0xRRGGBBAA}. */
public final class EnvelopeRenderer implements Engine {
    public static final BitDepths RGBA8888 = new BitDepths(8, 8, 8, 8, 16, 8);
    public static final BitDepths RGB565 = new BitDepths(5, 6, 5, 0, 16, 8);

    public final Gles gl;
    private final Model model;
    private final Envelope envelope;
    final SharedRanges shared = new SharedRanges();
    final PendingWrites pending = shared.pending;
    private final int size;
    private Answer lastAnswer;

    /** The ranges that the envelope keeps. */
    public final RangeImages contents;

    /** With 4 subpixel bits, window coordinates for x and y, and without dithering. */
    public static EnvelopeRenderer of(int size, BitDepths bits, int samples) {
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

    public EnvelopeRenderer(DeviceCapabilities capabilities) {
        ContextState state = new ContextState(capabilities);
        Decisions decisions = Decisions.remembered();
        BiFunction<Image, Channel, Optional<Integer>> reported =
                (image, channel) -> Resolutions.reported(decisions, image, channel);
        envelope = new Envelope(state, reported, shared);
        contents = new RangeImages(new ImageBits(capabilities, shared.surfaces, reported), shared.ranges);
        model = new Model(state, decisions, envelope);
        size = capabilities.surface().width();
        gl = Binding.over(this);
    }

    @Override
    public Reply execute(Request request) {
        Outcome outcome = model.outcomes(request).first();
        assertThat(outcome.error()).as("the error of %s", request.command()).isEmpty();
        lastAnswer = outcome.answer();
        Reply reply = lastAnswer.preferred();
        outcome.effect().run();
        lastAnswer.follow(reply);
        return reply;
    }

    @Override
    public ContextState clientState() {
        return model.state();
    }

    public static FloatBuffer floats(float... values) {
        return ByteBuffer.allocateDirect(4 * values.length)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer()
                .put(values)
                .flip();
    }

    public static void draw(Gles gl, int mode, int components, float... positions) {
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glVertexPointer(components, GL_FLOAT, 0, floats(positions));
        gl.glDrawArrays(mode, 0, positions.length / components);
    }

    public static void texels(Gles gl, int target, int level, int width, int... colors) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * colors.length);
        bytes.asIntBuffer().put(colors);
        gl.glTexImage2D(target, level, GL_RGBA, width, colors.length / width, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes);
    }

    public static void queryBits(Gles gl) {
        Arrays.stream(Channel.values()).forEach(channel -> gl.glGetIntegerv(channel.framebufferQuery(), new int[1], 0));
    }

    public void clear(float red, float alpha) {
        gl.glClearColor(red, 0, 0, alpha);
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    public void fill(float z) {
        draw(gl, GL_TRIANGLE_STRIP, 3, 0, 0, z, size, 0, z, 0, size, z, size, size, z);
    }

    public void fill(float s0, float t0, float s1, float t1) {
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, floats(s0, t0, s1, t0, s0, t1, s1, t1));
        fill(0);
    }

    /** Enables the bound 2D texture, which replaces the fragment's colour. */
    public void texture(int minifying, int magnifying) {
        gl.glEnable(GL_TEXTURE_2D);
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, minifying);
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, magnifying);
    }

    /** Makes the calls of a script. */
    public EnvelopeRenderer run(String calls, Object... values) {
        Replayer replayer = new Replayer(gl, Script.Errors.HELD);
        for (Call call :
                ScriptParser.parse("test.gls", calls.formatted(values)).script().calls()) {
            assertThat(replayer.next(call).thrown()).isEmpty();
        }
        return this;
    }

    /** What a draw would be taken for. Nothing is drawn. */
    public List<Footprint> footprints(PrimitiveMode mode, int components, float... positions) {
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glVertexPointer(components, GL_FLOAT, 0, floats(positions));
        List<ActiveUnit> units = ActiveUnit.all(clientState());
        int count = positions.length / components;
        FixedPointError error = FixedPointError.of(
                clientState(),
                ActiveUnit.states(units),
                () -> IntStream.range(0, count).toArray());
        FootprintCollector collector = new FootprintCollector(clientState(), units, error);
        Geometry.drawArrays(clientState(), ActiveUnit.states(units), mode, 0, count, collector);
        return collector.all();
    }

    /** Red, green, blue, alpha and depth of a fragment, before the per-fragment operations. It is the second of its batch. */
    public List<Range> fragment(Footprint footprint, int x, int y, Possibility covered) {
        ContextState state = clientState();
        List<ActiveUnit> units = ActiveUnit.all(state);
        FragmentShader shader = new FragmentShader(
                state, contents, units, UndefinedAttributes.ofArrays(state, units), new ScratchBuffers());
        PixelBatch batch = new PixelBatch();
        batch.begin(x + 1, y + 1);
        batch.add(0, 0, 1, 0, covered);
        batch.add(x, y, 1, 0, covered);
        FragmentShader.Prepared primitive = shader.prepare(footprint);
        pending.finish();
        return Stream.concat(
                        Stream.of(shader.colors(batch, unused -> primitive, unused -> true)),
                        Stream.of(shader.depths(batch, unused -> primitive)))
                .map(each -> each.get(1))
                .toList();
    }

    /** The range of one component of a pixel. */
    public Range stored(Image image, int x, int y, int component) {
        pending.finish();
        RangeImage ranges = contents.of(image);
        double[] ends = ranges.row(y).ends();
        int at = 2 * (ranges.components() * x + component);
        return new Range().set(ends[at], ends[at + 1]);
    }

    PixelLimits limits(Bounds pixels, BitSet wanted) {
        Image image = model.state().readTarget().color().orElseThrow();
        return envelope.limits(image, pixels, PixelFormat.RGBA_8888, wanted).orElseThrow();
    }

    /** The positions of those colours of the whole framebuffer that screening leaves in doubt. */
    BitSet doubtful(int[] colors) {
        Image image = model.state().readTarget().color().orElseThrow();
        BitSet doubtful = new BitSet();
        doubtful.set(0, colors.length);
        envelope.screen(image, new Bounds(0, 0, size, size), PixelFormat.RGBA_8888, colors, doubtful);
        return doubtful;
    }

    /** What a read of RGBA bytes may give. None of its limits has been found yet. */
    Picture picture(Box box) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * box.width() * box.height());
        gl.glReadPixels(box.x(), box.y(), box.width(), box.height(), GL_RGBA, GL_UNSIGNED_BYTE, bytes);
        return (Picture) lastAnswer;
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
    public int[] red(int x, int y) {
        Readout pixels = read();
        return new int[] {pixels.low()[pixels.index(x, y)] & 0xFF, pixels.high()[pixels.index(x, y)] & 0xFF};
    }

    /** The red as text, top row first: a dot if it must be under half, # if it must be over, and ? if it may be either. */
    public String map() {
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
