package glassay.catalogue;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.model.ReferenceEngine;
import glassay.raster.variant.Deviation;
import glassay.raster.variant.Variant;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import glassay.state.Limit;
import glassay.state.image.BitDepths;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** An implementation is held to what it has chosen. {@link LegalVariantsTest} runs the plain choices on every case. */
class ChoicesTest {
    private static final Set<Extension> ALL = EnumSet.allOf(Extension.class);
    private static final List<Case> CASES = Catalogue.all();
    private static final String SCALES = "picture.combiner.scales";
    private static final String FADE = "picture.multisample.point-fade";
    private static final Backend FOUR_BITS =
            Variant.of(Deviation.FOUR_BIT_TEXTURES).backend(ALL);

    @Test
    void fourBitsPassHoweverTheyAreRounded() {
        assertThat(statuses(FOUR_BITS, SCALES)).containsOnly(Status.PASS);
        assertThat(statuses(uploading(new ReferenceBackend(), value -> 17 * (value >> 4)), SCALES))
                .containsOnly(Status.PASS);
    }

    @Test
    void theResolutionMayDependOnTheSize() {
        Map<Image.Layout, BitDepths> onlyTheSmallest = Map.of(
                new Image.Layout(PixelFormat.RGBA_8888, 1, 1, 0), BitDepths.color(4, 4, 4, 4),
                new Image.Layout(PixelFormat.RGBA_8888, 64, 64, 0), BitDepths.color(8, 8, 8, 8));
        Backend backend =
                with(capabilities -> capabilities.withChoices(new ImplementationChoices(onlyTheSmallest, true, false)));

        assertThat(statuses(backend, "picture.combiner")).containsOnly(Status.PASS);
        assertThat(statuses(
                        new CaseRunner(new LocalHost(backend), ImageComparison.EXACT, DefaultSurface.RGBA_8888),
                        "picture.combiner"))
                .contains(Status.FAIL);
    }

    @Test
    void anErrorSmallerThanAFourBitStepStillFailsEightBits() {
        Backend darker = uploading(new ReferenceBackend(), value -> value == 255 ? value : Math.max(0, value - 4));

        assertThat(statuses(darker, SCALES)).containsOnly(Status.FAIL);
    }

    @Test
    void fourBitsExcuseNoOtherFault() {
        Backend unscaled = altered(FOUR_BITS, (method, arguments) -> {
            if (method.startsWith("glTexEnv")
                    && arguments[1].equals(GL_RGB_SCALE)
                    && arguments[2] instanceof Float scale) {
                arguments[2] = scale == 2 ? 1f : scale;
            }
        });

        assertThat(statuses(unscaled, SCALES)).containsOnly(Status.FAIL);
    }

    @Test
    void aPointNeedNotFadeButMayNotFadeByHalves() {
        Backend unfaded = Variant.of(Deviation.UNFADED_POINTS).backend(ALL);
        Backend onlyWidened = altered(unfaded, (method, arguments) -> {
            if (method.equals("glPointParameterf") && arguments[0].equals(GL_POINT_FADE_THRESHOLD_SIZE)) {
                arguments[0] = GL_POINT_SIZE_MIN;
            }
        });

        assertThat(statuses(unfaded, FADE)).containsOnly(Status.PASS);
        assertThat(statuses(onlyWidened, FADE)).containsOnly(Status.FAIL);
    }

    @Test
    void spritesMayEndWhereSmoothPointsDoButNoSooner() {
        UnaryOperator<DeviceCapabilities> narrow = capabilities -> {
            Map<Limit, List<Float>> limits = new EnumMap<>(capabilities.limits());
            limits.put(Limit.SMOOTH_POINT_SIZE_RANGE, List.of(1f, 4f));
            return capabilities.with(limits, capabilities.surface());
        };
        Backend clamping = with(capabilities ->
                narrow.apply(capabilities).withChoices(new ImplementationChoices(Map.of(), true, true)));
        Backend tooSmall = altered(with(narrow), (method, arguments) -> {
            if (method.equals("glPointSize")) {
                arguments[0] = Math.min(2, (Float) arguments[0]);
            }
        });

        assertThat(statuses(clamping, "generated.scene.sprites")).doesNotContain(Status.FAIL, Status.WARN);
        assertThat(statuses(tooSmall, "generated.scene.sprites")).contains(Status.FAIL);
    }

    private static Set<Status> statuses(Backend backend, String prefix) {
        return statuses(new CaseRunner(new LocalHost(backend)), prefix);
    }

    private static Set<Status> statuses(CaseRunner caseRunner, String prefix) {
        Set<Status> statuses = CASES.stream()
                .filter(each -> each.id().startsWith(prefix))
                .map(each -> caseRunner.run(each).judgement().status())
                .collect(Collectors.toSet());
        assertThat(statuses).isNotEmpty();
        return statuses;
    }

    private static Backend with(UnaryOperator<DeviceCapabilities> change) {
        return new ReferenceBackend(
                ALL, surface -> new ReferenceEngine(change.apply(DeviceCapabilities.reference(ALL, surface))));
    }

    private static Backend uploading(Backend real, IntUnaryOperator change) {
        return altered(real, (method, arguments) -> {
            if (method.equals("glTexImage2D") && arguments[8] instanceof ByteBuffer given) {
                ByteBuffer changed = ByteBuffer.allocateDirect(given.remaining());
                for (int at = 0; at < changed.capacity(); at++) {
                    changed.put(at, (byte) change.applyAsInt(given.get(given.position() + at) & 0xFF));
                }
                arguments[8] = changed;
            }
        });
    }

    private static Backend altered(Backend real, BiConsumer<String, Object[]> change) {
        return surface -> {
            Backend.Context context = real.open(surface);
            return new AlteredContext(
                    context,
                    Proxy.newProxyInstance(
                            Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, (proxy, method, arguments) -> {
                                change.accept(method.getName(), arguments);
                                return method.invoke(context.gl(), arguments);
                            }));
        };
    }
}
