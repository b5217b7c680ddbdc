package glassay.judge;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.binding.Binding;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.model.ReferenceEngine;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The judge, shown implementations that differ from the reference in one legal or illegal way. */
class JudgeTest {
    private static final DeviceCapabilities DEVICE =
            DeviceCapabilities.reference(EnumSet.allOf(Extension.class), SurfaceFormat.DEFAULT);
    private static final int NO_SUCH_TOKEN = 0x7777;

    private final Gles reference = Binding.over(new ReferenceEngine(DEVICE));
    private final Map<String, Function<Object[], Object>> replaced = new HashMap<>();

    @Test
    void theReferencePassesWithGeneratedNames() {
        Judgement judgement = judge(gl -> {
            int[] names = new int[3];
            gl.glGenTextures(2, names, 1);
            gl.glBindTexture(GL_TEXTURE_2D, names[2]);
            gl.glGetIntegerv(GL_TEXTURE_BINDING_2D, new int[1], 0);
            gl.glDeleteTextures(2, names, 1);
            gl.glIsTexture(names[2]);
        });

        assertThat(judgement.status()).isEqualTo(Status.PASS);
    }

    @Test
    void followsTheNamesThatTheImplementationChose() {
        replace("glGenTextures", arguments -> ((int[]) arguments[1])[0] = 900);

        Judgement judgement = judge(gl -> {
            int[] names = new int[1];
            gl.glGenTextures(1, names, 0);
            gl.glBindTexture(GL_TEXTURE_2D, names[0]);
            gl.glGetIntegerv(GL_TEXTURE_BINDING_2D, new int[1], 0);
            gl.glGenTextures(1, new int[1], 0);
        });

        assertThat(failures(judgement)).containsExactly("3 texture.generate");
    }

    @Test
    void saysWhatWasAllowedAndWhatHappened() {
        replace("glTexGenx", arguments -> reference.glEnable(NO_SUCH_TOKEN));

        Finding finding = judge(gl -> gl.glTexGenx(GL_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP))
                .findings()
                .get(0);

        assertThat(List.of(
                        finding.call(),
                        finding.expected(),
                        finding.observed(),
                        finding.rule().id()))
                .containsExactly(
                        "glTexGenx(GL_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP)",
                        "no error",
                        "GL_INVALID_ENUM",
                        "texgen.mode");
    }

    @Test
    void aWrongRefusalDoesNotCascadeOrHideLaterFaults() {
        replace("glDepthFunc", arguments -> reference.glEnable(NO_SUCH_TOKEN));
        replace("glLineWidth", arguments -> {});

        Judgement judgement = judge(gl -> {
            gl.glDepthFunc(GL_GREATER);
            gl.glGetIntegerv(GL_DEPTH_FUNC, new int[1], 0);
            gl.glLineWidth(3);
            gl.glGetFloatv(GL_LINE_WIDTH, new float[1], 0);
        });

        assertThat(failures(judgement)).containsExactly("0 state.depth-func", "3 state.line-width");
    }

    @Test
    void stopsOnceTheStateIsUnknown() {
        replace("glDepthFunc", arguments -> reference.glDepthFunc(GL_NEVER));

        Judgement judgement = judge(gl -> {
            gl.glDepthFunc(NO_SUCH_TOKEN);
            gl.glGetIntegerv(GL_DEPTH_FUNC, new int[1], 0);
        });

        assertThat(failures(judgement)).containsExactly("0 fragment.comparison");
    }

    @Test
    void blamesTheRefusedCallThatChangedState() {
        replace("glStencilOp", arguments -> {
            reference.glStencilOp(GL_ZERO, GL_KEEP, GL_KEEP);
            reference.glEnable(NO_SUCH_TOKEN);
        });

        Judgement judgement = judge(gl -> {
            gl.glGetIntegerv(GL_STENCIL_FAIL, new int[1], 0);
            gl.glStencilOp(GL_ZERO, NO_SUCH_TOKEN, GL_KEEP);
            gl.glGetIntegerv(GL_STENCIL_FAIL, new int[1], 0);
        });

        assertThat(failures(judgement)).containsExactly("1 error.ignored");
        assertThat(judgement.findings().get(0).shownAt()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"1280, PASS", "1281, PASS", "1282, PASS", "1283, FAIL", "0, FAIL"})
    void anyApplicableErrorPassesAndNoOther(int code, Status expected) {
        replace("glRenderbufferStorageOES", arguments -> {});
        errors(code);

        assertThat(judge(gl -> gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, NO_SUCH_TOKEN, -1, 1))
                        .status())
                .isEqualTo(expected);
    }

    @Test
    void anErrorThatNeverClearsFailsAndDoesNotHang() {
        replaced.put("glGetError", arguments -> GL_INVALID_ENUM);

        assertThat(judge(gl -> gl.glEnable(NO_SUCH_TOKEN)).status()).isEqualTo(Status.FAIL);
    }

    @ParameterizedTest
    @CsvSource({
        "1280, 0, PASS",
        "1280, 1281, PASS",
        "1281, 1280, PASS",
        "1281, 0, FAIL",
        "0, 0, FAIL",
        "1280, 1280, FAIL"
    })
    void heldErrorsMayUseOneFlagOrSeveralButKeepTheFirst(int first, int second, Status expected) {
        errors(first, second);

        Judgement judgement = judge(gl -> {
            gl.holdErrors();
            gl.glEnable(NO_SUCH_TOKEN);
            gl.glLineWidth(-1);
            gl.glGetError();
            gl.glGetError();
        });

        assertThat(judgement.status()).isEqualTo(expected);
    }

    @Test
    void aScriptsOwnGetErrorSeesWhatPollingCollected() {
        Script script = Recorder.record(DEVICE, Recording.class, gl -> {
            gl.glEnable(NO_SUCH_TOKEN);
            gl.glLineWidth(-1);
            gl.glGetError();
            gl.glGetError();
        });
        List<Observation> seen = replay(script);

        assertThat(seen.subList(2, 4)).extracting(Observation::value).containsExactly(GL_INVALID_ENUM, GL_NO_ERROR);
        assertThat(Judge.judge(DEVICE, script, seen).status()).isEqualTo(Status.PASS);
    }

    @Test
    void findsAWritePastTheResultAndAMovedPosition() {
        replace(
                "glGetIntegerv",
                arguments -> ((IntBuffer) arguments[1]).put(GL_LESS).put(1));

        Judgement judgement = judge(
                gl -> gl.glGetIntegerv(GL_DEPTH_FUNC, IntBuffer.allocate(4).position(1)));

        assertThat(failures(judgement)).containsExactlyInAnyOrder("0 binding.buffer-position", "0 output.bounds");
    }

    @Test
    void aSubclassOfTheRightExceptionPassesAndAnotherExceptionFails() {
        Consumer<Recording> nullArray = gl -> gl.glGetIntegerv(GL_DEPTH_FUNC, null, 0);
        replace("glGetIntegerv", arguments -> Integer.parseInt("not a number"));
        assertThat(judge(nullArray).status()).isEqualTo(Status.PASS);

        replace("glGetIntegerv", arguments -> Objects.requireNonNull(arguments[1]));
        assertThat(failures(judge(nullArray))).containsExactly("0 binding.null");
    }

    @Test
    void aToleratedOutcomeIsAWarning() {
        replace("glGetRenderbufferParameterivOES", arguments -> ((int[]) arguments[2])[0] = GL_RGBA4);

        Judgement judgement = judge(gl -> {
            gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1);
            gl.glGetRenderbufferParameterivOES(GL_RENDERBUFFER_OES, GL_RENDERBUFFER_INTERNAL_FORMAT_OES, new int[1], 0);
        });

        assertThat(judgement.status()).isEqualTo(Status.WARN);
    }

    @Test
    void aFramebufferThatIsLegallyDeclinedIsUnsupportedAndNotPassed() {
        replaced.put("glCheckFramebufferStatusOES", arguments -> GL_FRAMEBUFFER_UNSUPPORTED_OES);
        Consumer<Recording> render = gl -> {
            gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1);
            gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, 4, 4);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
            gl.glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_RENDERBUFFER_OES, 1);
            gl.glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES);
            gl.glClear(GL_COLOR_BUFFER_BIT);
        };
        assertThat(failures(judge(render))).containsExactly("5 completeness.use");

        errors(0, 0, 0, 0, 0, GL_INVALID_FRAMEBUFFER_OPERATION_OES);
        assertThat(judge(render).status()).isEqualTo(Status.UNSUPPORTED);
    }

    @Test
    void callsAfterUndefinedBehaviourAreNotJudged() {
        Consumer<Recording> undefined = gl -> gl.glLineWidth(Float.NaN);

        assertThat(judge(undefined).status()).isEqualTo(Status.PASS);
        assertThat(judge(undefined.andThen(Recording::glFlush)).status()).isEqualTo(Status.INCONCLUSIVE);
    }

    @ParameterizedTest
    @CsvSource({
        // Of four shorts, the last lies 6 bytes in. Index 1 names a vertex that is not there.
        "0, true, FAIL",
        "2, false, FAIL",
        "2, true, PASS",
        "4, false, PASS",
        "4, true, PASS",
        "8, false, FAIL",
        "8, true, PASS"
    })
    void anElementOffsetCountsBytesButMayBeCheckedInIndices(int offset, boolean thrown, Status status) {
        replace("glDrawElements", arguments -> {
            if (thrown) {
                throw new ArrayIndexOutOfBoundsException();
            }
        });
        ByteBuffer indices =
                ByteBuffer.allocateDirect(8).order(ByteOrder.nativeOrder()).putShort(2, (short) 1);

        Judgement judgement = judge(gl -> {
            gl.glEnableClientState(GL_VERTEX_ARRAY);
            gl.glVertexPointer(2, GL_BYTE, 0, ByteBuffer.allocateDirect(2));
            gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 1);
            gl.glBufferData(GL_ELEMENT_ARRAY_BUFFER, 8, indices, GL_STATIC_DRAW);
            gl.glDrawElements(GL_POINTS, 1, GL_UNSIGNED_SHORT, offset);
        });

        assertThat(judgement.status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({"-2147483643, PASS", "2147483647, PASS", "5, FAIL"})
    void aNameWithItsTopBitSetReadsBackWholeOrClamped(int answer, Status status) {
        replace("glGetIntegerv", arguments -> ((int[]) arguments[1])[0] = answer);

        Judgement judgement = judge(gl -> {
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0x80000005);
            gl.glGetIntegerv(GL_FRAMEBUFFER_BINDING_OES, new int[1], 0);
        });

        assertThat(judgement.status()).isEqualTo(status);
    }

    @Test
    void formsOfOneFormatMustAgreeEvenWithinThePrecision() {
        replace("glFogfv", arguments -> reference.glFogf(GL_FOG_START, Math.nextUp(((float[]) arguments[1])[0])));
        Consumer<Recording> vector = gl -> {
            gl.glFogfv(GL_FOG_START, new float[] {0.3f}, 0);
            gl.glGetFloatv(GL_FOG_START, new float[1], 0);
        };

        assertThat(failures(judge(vector))).isEmpty();
        assertThat(failures(judge(vector.andThen(gl -> {
                    gl.glFogf(GL_FOG_START, 2);
                    gl.glFogf(GL_FOG_START, 0.3f);
                    gl.glGetFloatv(GL_FOG_START, FloatBuffer.allocate(1));
                }))))
                .containsExactly("4 query.same-answer");
    }

    @ParameterizedTest
    @CsvSource({"false, 1 error.ignored", "true, 3 query.same-answer"})
    void aRefusedCallIsBlamedForTheLeastChangeUnlessAnotherMayHaveMadeIt(boolean another, String failure) {
        replace("glLineWidth", arguments -> {
            reference.glLineWidth(Math.nextUp(1f));
            reference.glLineWidth(-1);
        });

        Judgement judgement = judge(gl -> {
            gl.glGetFloatv(GL_LINE_WIDTH, new float[1], 0);
            gl.glLineWidth(-1);
            if (another) {
                gl.glEnable(NO_SUCH_TOKEN);
            }
            gl.glGetFloatv(GL_LINE_WIDTH, new float[1], 0);
        });

        assertThat(failures(judgement)).containsExactly(failure);
    }

    private void replace(String method, Consumer<Object[]> behaviour) {
        replaced.put(method, arguments -> {
            behaviour.accept(arguments);
            return null;
        });
    }

    /** Makes glGetError give these codes, and then none. */
    private void errors(Integer... codes) {
        Iterator<Integer> remaining = List.of(codes).iterator();
        replaced.put("glGetError", arguments -> remaining.hasNext() ? remaining.next() : GL_NO_ERROR);
    }

    private Judgement judge(Consumer<Recording> body) {
        Script script = Recorder.record(DEVICE, Recording.class, body);
        return Judge.judge(DEVICE, script, replay(script));
    }

    private List<Observation> replay(Script script) {
        Object gl = Proxy.newProxyInstance(
                Gles.class.getClassLoader(),
                new Class<?>[] {Gles.class},
                (proxy, method, arguments) -> replaced.containsKey(method.getName())
                        ? replaced.get(method.getName()).apply(arguments)
                        : invoke(method, arguments));
        Replayer replayer = new Replayer(gl, script.errors());
        return script.calls().stream().map(replayer::next).toList();
    }

    private Object invoke(Method method, Object[] arguments) throws Throwable {
        return Proxy.getInvocationHandler(reference).invoke(reference, method, arguments);
    }

    private static List<String> failures(Judgement judgement) {
        return judgement.findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.FAILURE)
                .map(finding -> finding.step() + " " + finding.rule().id())
                .toList();
    }
}
