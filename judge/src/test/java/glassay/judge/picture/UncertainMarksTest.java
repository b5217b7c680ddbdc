package glassay.judge.picture;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.binding.Binding;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.judge.ObservedScript;
import glassay.model.ReferenceEngine;
import glassay.model.primitive.UnspecifiedDraws;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.image.BitDepths;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.image.SurfaceFormat;
import glassay.state.object.Texture;
import glassay.state.token.texture.TextureKind;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which pixels of a surface of 32 x 32 a disputed draw marks, and where the marks go. */
class UncertainMarksTest {
    private static final int SIDE = 32;

    /** A combiner that reads a unit which is off makes each draw disputed. */
    private static final String DISPUTED = """
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, direct(new byte[4]))
        glEnable(GL_TEXTURE_2D)
        glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE)
        glTexEnvi(GL_TEXTURE_ENV, GL_SRC0_RGB, GL_TEXTURE1)
        """;

    /** It marks from (7, 9) up to (17, 20). */
    private static final String RECTANGLE = "glDrawTexiOES(10, 12, 0, 4, 5);";

    private final ReferenceEngine engine = new ReferenceEngine(DeviceCapabilities.reference(
            EnumSet.allOf(Extension.class), new SurfaceFormat(SIDE, SIDE, new BitDepths(8, 8, 8, 8, 16, 8), 0)));
    private final ContextState state = engine.clientState();
    private final UncertainPixels marks = new UncertainPixels();
    private final UncertainPixelTracker tracker = new UncertainPixelTracker(state, marks);

    private void run(String calls) {
        Replayer replayer = new Replayer(
                Binding.over(new Engine() {
                    @Override
                    public Reply execute(Request request) {
                        Reply reply = engine.execute(request);
                        tracker.follow(request);
                        return reply;
                    }

                    @Override
                    public ContextState clientState() {
                        return state;
                    }
                }),
                Script.Errors.POLLED);
        ObservedScript.parse(calls)
                .calls()
                .forEach(call -> assertThat(replayer.next(call).succeeded())
                        .as(call.name())
                        .isTrue());
    }

    private static BitSet box(int left, int bottom, int right, int top) {
        BitSet pixels = new BitSet();
        IntStream.range(bottom, top).forEach(y -> pixels.set(SIDE * y + left, SIDE * y + right));
        return pixels;
    }

    private BitSet marked(Optional<Image> image) {
        BitSet all = new BitSet();
        marks.of(image.orElseThrow()).values().forEach(all::or);
        return all;
    }

    private BitSet color() {
        return marked(state.drawTarget().color());
    }

    /** The margin is three pixels around the box of the vertices and half the width. */
    @ParameterizedTest
    @CsvSource({"GL_TRIANGLES, 3, 7, 6, 23, 21", "GL_LINES, 2, 5, 7, 25, 23", "GL_POINTS, 1, 4, 6, 16, 18"})
    void aDrawMarksAGenerousBoxAroundEachPrimitive(String mode, int count, int left, int bottom, int right, int top) {
        run(DISPUTED + """
        glOrthof(0, 32, 0, 32, -1, 1); glLineWidth(4); glPointSize(6)
        glVertexPointer(2, GL_FLOAT, 0, direct(new float[] {10, 12, 20, 18, 16, 9}))
        glDrawArrays(GL_TRIANGLES, 0, 3)
        """);
        assertThat(color().isEmpty()).as("without the vertex array").isTrue();
        run("glEnableClientState(GL_VERTEX_ARRAY); glDrawArrays(%s, 0, %d)".formatted(mode, count));
        assertThat(color()).isEqualTo(box(left, bottom, right, top));
    }

    @Test
    void aRectangleIsUncertainWhereItLeavesTheViewport() {
        run("glViewport(8, 10, 4, 4);" + RECTANGLE);
        BitSet beyond = box(7, 9, 17, 20);
        beyond.andNot(box(8, 10, 12, 14));
        assertThat(color()).isEqualTo(beyond);
        PictureJudge.Untiled rules = tracker.ofRead(LastWrites.DRAWING);
        assertThat(List.of(rules.at(16, 9), rules.at(17, 9)))
                .containsExactly(UnspecifiedDraws.RECTANGLE_VIEWPORT, LastWrites.DRAWING);
    }

    @ParameterizedTest
    @CsvSource({"DEPTH, glDepthMask(false), glDepthMask(true)", "STENCIL, glStencilMask(0x7F), glStencilMask(0xFF)"})
    void aTestedBufferPassesItsMarksOnUntilAllItsBitsAreCleared(String buffer, String masked, String unmasked) {
        Optional<Image> tested = buffer.equals("DEPTH")
                ? state.drawTarget().depth()
                : state.drawTarget().stencil();
        String clear = ";glClear(GL_" + buffer + "_BUFFER_BIT);";
        run(DISPUTED + RECTANGLE);
        assertThat(marks.of(tested.orElseThrow())).isEmpty();
        run("glEnable(GL_" + buffer + "_TEST);" + RECTANGLE + "glClear(GL_COLOR_BUFFER_BIT);" + masked + clear);
        run("glDisable(GL_TEXTURE_2D); glDrawTexiOES(0, 0, 0, 8, 8);");
        assertThat(color()).isEqualTo(box(7, 9, 11, 11));
        run(unmasked + clear);
        assertThat(marks.of(tested.orElseThrow())).isEmpty();
        assertThat(color()).isEqualTo(box(7, 9, 11, 11));
        run("glClear(GL_COLOR_BUFFER_BIT)");
        assertThat(marks.isEmpty()).isTrue();
    }

    /** The texture has 2 x 2 texels, and level 1 has one. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 6, 8, 2, 2) | 4 | 0",
                "glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 5, 8, 2, 2) | 0 | 0",
                "glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 17, 19, 2, 2) | 0 | 0",
                "glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 16, 19, 2, 2); glGenerateMipmapOES(GL_TEXTURE_2D) | 4 | 1",
                "glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, 1); glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 9, 9, 2, 2, 0) | 4 | 1",
                "glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 9, 9, 2, 2, 0); glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, 1); glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGB, GL_UNSIGNED_BYTE, direct(new byte[4])) | 4 | 1"
            })
    void aCopyOfOneMarkedPixelMarksItsLevelAndThoseMadeFromIt(String calls, int inBase, int inNext) {
        run(DISPUTED + RECTANGLE
                + "glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 2, 2, 0); glCopyTexImage2D(GL_TEXTURE_2D, 1, GL_RGB, 0, 0, 1, 1, 0);"
                + calls);
        Texture texture = state.texture(TextureKind.TEXTURE_2D);
        assertThat(IntStream.of(0, 1)
                        .mapToObj(
                                level -> marked(texture.image(texture.targets().get(0), level))
                                        .cardinality()))
                .containsExactly(inBase, inNext);
    }

    @Test
    void aGeneratedLevelOfAPbufferIsMarkedIfItsSourceIs() {
        KnownImages images = new KnownImages(ImageComparison.ENVELOPE);
        List<Image> levels = IntStream.of(0, 1)
                .mapToObj(level -> new Image(
                        new Image.Layout(PixelFormat.RGBA_8888, 2 - level, 2 - level, level),
                        PixelFormat.RGBA_8888.nominalBits(),
                        1))
                .toList();
        images.markUncertain(levels.get(0), UnspecifiedDraws.UNDEFINED);
        images.reduce(state, levels.get(0), levels.get(1));
        assertThat(images.uncertain.of(levels.get(1))).containsOnlyKeys(UnspecifiedDraws.UNDEFINED);
    }

    @Test
    void anUndefinedDrawWithoutTheVertexArrayMarksNothing() {
        run("glEnable(GL_LIGHTING); glScalef(1, 1, 0); glDrawArrays(GL_TRIANGLES, 0, 3)");
        assertThat(marks.isEmpty()).isTrue();
    }

    @Test
    void ofTwoMarksOnAPixelOneThatOnlyToleratesComesLast() {
        Image color = state.drawTarget().color().orElseThrow();
        marks.addAll(color, UnspecifiedDraws.RECTANGLE_VIEWPORT);
        marks.addAll(color, UnspecifiedDraws.UNDEFINED);
        assertThat(tracker.ofRead(LastWrites.DRAWING).at(1, 1)).isEqualTo(UnspecifiedDraws.UNDEFINED);
    }
}
