package glassay.harness.check;

import static javax.microedition.khronos.opengles.GL10.GL_BLEND;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_EXTENSIONS;
import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;
import static javax.microedition.khronos.opengles.GL10.GL_FRONT;
import static javax.microedition.khronos.opengles.GL10.GL_KEEP;
import static javax.microedition.khronos.opengles.GL10.GL_MAX_TEXTURE_SIZE;
import static javax.microedition.khronos.opengles.GL10.GL_ONE;
import static javax.microedition.khronos.opengles.GL10.GL_ONE_MINUS_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_POINTS;
import static javax.microedition.khronos.opengles.GL10.GL_REPLACE;
import static javax.microedition.khronos.opengles.GL10.GL_SHININESS;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE2;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_COORD_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL10.GL_TRUE;
import static javax.microedition.khronos.opengles.GL10.GL_VERTEX_ARRAY;
import static javax.microedition.khronos.opengles.GL11.GL_COORD_REPLACE_OES;
import static javax.microedition.khronos.opengles.GL11.GL_GENERATE_MIPMAP;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_SPRITE_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FUNC_ADD;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_INCR_WRAP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import glassay.api.Gles;
import glassay.backend.reference.ReferenceBackend;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.report.run.Results;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A mistake in a program is the program's fault, and never the implementation's. */
class ProgramMistakesTest {
    private static final int FRAMES = 4;

    @TempDir
    Path folder;

    /** The mistake is made from the second frame on, before the frame's quad is drawn. */
    record Mistake(String name, String kind, String rule, Consumer<Gles> make) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Mistake> mistakes() {
        return Stream.of(
                new Mistake(
                        "an array is enabled as a capability",
                        "error",
                        "enable.capability",
                        gl -> gl.glEnable(GL_VERTEX_ARRAY)),
                new Mistake("one pop too many", "error", "matrix.underflow", Gles::glPopMatrix),
                new Mistake("a frustum from 0", "error", "matrix.volume", gl -> gl.glFrustumf(-1, 1, -1, 1, 0, 9)),
                new Mistake(
                        "a material for the front alone",
                        "error",
                        "lighting.face",
                        gl -> gl.glMaterialf(GL_FRONT, GL_SHININESS, 8)),
                new Mistake(
                        "a heap buffer for vertices",
                        "error",
                        "binding.not-direct",
                        gl -> caught(() -> gl.glVertexPointer(2, GL_FLOAT, 0, FloatBuffer.allocate(8)))),
                new Mistake(
                        "a draw past its array",
                        "error",
                        "binding.draw-range",
                        gl -> caught(() -> gl.glDrawArrays(GL_TRIANGLES, 0, 6))),
                new Mistake(
                        "a buffer that was not rewound",
                        "error",
                        "binding.too-short",
                        gl -> caught(
                                () -> gl.glLoadMatrixf(FloatBuffer.allocate(16).position(16)))),
                new Mistake("a division by zero", "undefined", "number.not-finite", gl -> gl.glScalef(Float.NaN, 1, 1)),
                new Mistake(
                        "a buffer in Java's byte order",
                        "undefined",
                        "program.byte-order",
                        gl -> gl.glNormalPointer(
                                GL_FLOAT,
                                0,
                                ByteBuffer.allocateDirect(48)
                                        .order(
                                                ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN
                                                        ? ByteOrder.LITTLE_ENDIAN
                                                        : ByteOrder.BIG_ENDIAN)
                                        .asFloatBuffer())),
                new Mistake("the colour is not set after its array", "undefined", "program.indeterminate-value", gl -> {
                    gl.glEnableClientState(GL_COLOR_ARRAY);
                    gl.glColorPointer(4, GL_FLOAT, 0, ScriptBuilder.floats(new float[16]));
                    gl.glDrawArrays(GL_POINTS, 0, 1);
                    gl.glDisableClientState(GL_COLOR_ARRAY);
                }),
                new Mistake(
                        "depth is tested and never cleared",
                        "undefined",
                        "program.undefined-buffer",
                        gl -> gl.glEnable(GL_DEPTH_TEST)),
                new Mistake("a texture without its mipmaps", "ineffective", "picture.incomplete-texture", gl -> {
                    Checks.upload(gl, 4);
                    gl.glEnable(GL_TEXTURE_2D);
                }),
                new Mistake("a draw without vertices", "ineffective", "picture.no-vertex-array", gl -> {
                    gl.glDisableClientState(GL_VERTEX_ARRAY);
                    gl.glDrawArrays(GL_TRIANGLES, 0, 3);
                }),
                new Mistake(
                        "a flag of 2",
                        "disputed",
                        "texture.flag",
                        gl -> gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, 2)),
                new Mistake(
                        "an extension's token, unasked",
                        "extension",
                        "token.of-absent-extension",
                        gl -> gl.glStencilOp(GL_KEEP, GL_KEEP, GL_INCR_WRAP)),
                new Mistake(
                        "an extension's method, unasked",
                        "extension",
                        "binding.extension",
                        gl -> gl.glBlendEquation(GL_FUNC_ADD)),
                new Mistake(
                        "a large texture, unasked", "limit", "limit.max-texture-size", gl -> Checks.upload(gl, 128)),
                new Mistake(
                        "a third texture unit, unasked",
                        "limit",
                        "limit.max-texture-units",
                        gl -> gl.glClientActiveTexture(GL_TEXTURE2)));
    }

    private static void caught(Runnable call) {
        assertThatRuntimeException().isThrownBy(call::run);
    }

    private Path record(Consumer<Gles> first, Consumer<Gles> later) throws Exception {
        return Checks.record(
                folder.resolve("program.glt"), new ReferenceBackend(), 16, 16, FRAMES, "all", gl -> frame -> {
                    (frame == 0 ? first : later).accept(gl);
                    Checks.drawQuad(gl);
                });
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void isReportedAsThePrograms(Mistake mistake) throws Exception {
        Results results = Checks.asRecorded(record(gl -> {}, mistake.make));
        assertThat(results.run().program().faults()).singleElement().satisfies(fault -> {
            assertThat(List.of(fault.kind(), fault.rule())).containsExactly(mistake.kind, mistake.rule);
            assertThat(fault.first().frame()).isEqualTo(2);
            assertThat(fault.count()).isEqualTo(FRAMES - 1);
        });
        assertThat(results.bugs()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            glActiveTexture(GL_TEXTURE%d)                            | 1 | GL_MAX_TEXTURE_UNITS
            glClipPlanef(GL_CLIP_PLANE%d, new float[4], 0)           | 0 | GL_MAX_CLIP_PLANES
            glCurrentPaletteMatrixOES(%d)                            | 8 | GL_MAX_PALETTE_MATRICES_OES
            glWeightPointerOES(%d, GL_FLOAT, 0, direct(new float[4])) | 3 | GL_MAX_VERTEX_UNITS_OES
            glPointSize(%d)                                          | 1 | GL_ALIASED_POINT_SIZE_RANGE
            glEnable(GL_POINT_SMOOTH); glPointSize(%d)               | 1 | GL_SMOOTH_POINT_SIZE_RANGE
            glLineWidth(%d)                                          | 1 | GL_ALIASED_LINE_WIDTH_RANGE
            glEnable(GL_LINE_SMOOTH); glLineWidth(%d)                | 1 | GL_SMOOTH_LINE_WIDTH_RANGE
            """)
    void aProgramMayUseTheLeastOfALimitUnaskedAndNoMore(String calls, int most, String limit) throws Exception {
        assertThat(problemsOf(calls.formatted(most))).isEmpty();
        assertThat(problemsOf(calls.formatted(most + 1)))
                .singleElement()
                .asString()
                .contains(limit);
    }

    private List<String> problemsOf(String calls) throws Exception {
        Script script = ScriptParser.parse("a.gls", "glGetString(GL_EXTENSIONS); " + calls)
                .script();
        Path file = record(gl -> script.calls().forEach(new Replayer(gl, Script.Errors.HELD)::next), gl -> {});
        return Checks.asRecorded(file).run().program().faults().stream()
                .map(fault -> fault.problem())
                .toList();
    }

    @Test
    void anErrorHasItsCallingLineAlsoInAReplay() throws Exception {
        Results results =
                Checks.replayed(record(gl -> {}, gl -> gl.glLineWidth(-1)), new ReferenceBackend(), 1, FRAMES, 1);
        assertThat(results.run().program().faults().get(0).first().site()).contains("ProgramMistakesTest.java:");
        assertThat(results.headline()).startsWith("FAIL:").endsWith("The program has 1 fault.");
    }

    @Test
    void aProgramThatAsksFirstIsTakenToHeedTheAnswer() throws Exception {
        Path file = record(
                gl -> {
                    gl.glGetString(GL_EXTENSIONS);
                    gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, new int[1], 0);
                },
                gl -> {
                    Checks.upload(gl, 128);
                    gl.glBlendEquation(GL_FUNC_ADD);
                });
        assertThat(Checks.asRecorded(file).run().program().faults()).isEmpty();
    }

    @Test
    void aGameThatNeverClearsMayBlendAnOpaqueBackgroundButNotAddToIt() throws Exception {
        for (int destination : new int[] {GL_ONE_MINUS_SRC_ALPHA, GL_ONE}) {
            Path file = record(
                    gl -> {
                        gl.glEnable(GL_BLEND);
                        gl.glBlendFunc(GL_SRC_ALPHA, destination);
                        gl.glDrawTexiOES(0, 0, 0, 16, 16);
                    },
                    gl -> {});
            assertThat(Checks.asRecorded(file).run().program().failures()).isEqualTo(destination == GL_ONE ? 1 : 0);
        }
    }

    @Test
    void staleValuesAreNoFaultWhereSpritesReplaceThemOrColoursAreMasked() throws Exception {
        Path file = record(
                gl -> {
                    Checks.upload(gl, 1);
                    gl.glEnable(GL_TEXTURE_2D);
                    gl.glEnable(GL_POINT_SPRITE_OES);
                    gl.glTexEnvi(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, GL_TRUE);
                    gl.glTexCoordPointer(2, GL_FLOAT, 0, ScriptBuilder.floats(new float[8]));
                    gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
                },
                gl -> {
                    gl.glDisableClientState(GL_TEXTURE_COORD_ARRAY);
                    gl.glDrawArrays(GL_POINTS, 0, 4);
                    gl.glColorMask(false, false, false, false);
                });
        assertThat(Checks.asRecorded(file).run().program().faults()).isEmpty();
    }

    @Test
    void anErrorThatFollowsFromAWrongRefusalIsNotThePrograms() throws Exception {
        Path file = Checks.record(
                folder.resolve("program.glt"),
                Checks.altering("glPushMatrix", (gl, arguments) -> gl.glEnable(0)),
                16,
                16,
                1,
                "none",
                gl -> frame -> {
                    gl.glPushMatrix();
                    gl.glPopMatrix();
                });
        Results results = Checks.asRecorded(file);
        assertThat(results.bugs()).hasSize(1);
        assertThat(results.run().program().faults())
                .singleElement()
                .matches(fault -> !fault.fails() && fault.problem().contains("legal glPushMatrix"));
    }

    @Test
    void aStaleColourThatATextureReplacesIsNoFault() throws Exception {
        Path file = record(
                gl -> {
                    Checks.upload(gl, 1);
                    gl.glEnable(GL_TEXTURE_2D);
                    gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
                    gl.glEnableClientState(GL_COLOR_ARRAY);
                    gl.glColorPointer(4, GL_FLOAT, 0, ScriptBuilder.floats(new float[16]));
                },
                gl -> gl.glDisableClientState(GL_COLOR_ARRAY));
        assertThat(Checks.asRecorded(file).run().program().faults()).isEmpty();
    }
}
