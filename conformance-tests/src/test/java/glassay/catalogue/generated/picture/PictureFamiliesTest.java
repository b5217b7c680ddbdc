package glassay.catalogue.generated.picture;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import glassay.api.Extension;
import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.AlteredContext;
import glassay.catalogue.generated.feature.Features;
import glassay.catalogue.generated.feature.LightingFeatures;
import glassay.catalogue.generated.random.CaseFamily;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.FormChooser;
import glassay.catalogue.generated.scene.Scene;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Status;
import glassay.model.fragment.FragmentPictureRules;
import glassay.raster.variant.Deviation;
import glassay.raster.variant.Variant;
import glassay.script.recording.Recorder;
import glassay.script.text.ScriptText;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Faults that are planted in the reference get the right rule, and no other. */
class PictureFamiliesTest {
    private static final CaseRunner SOUND = new CaseRunner(new LocalHost(new ReferenceBackend()));

    /** Changes the arguments of a call, and says whether it is still to be made. */
    private interface Fault {
        boolean passOn(String method, Object[] arguments);
    }

    private static CaseRunner with(Fault fault) {
        Backend sound = new ReferenceBackend();
        return new CaseRunner(new LocalHost(surface -> {
            Backend.Context real = sound.open(surface);
            return new AlteredContext(
                    real,
                    Proxy.newProxyInstance(
                            Gles.class.getClassLoader(),
                            new Class<?>[] {Gles.class},
                            (proxy, method, arguments) -> fault.passOn(method.getName(), arguments)
                                    ? method.invoke(real.gl(), arguments)
                                    : null));
        }));
    }

    private static List<Execution> run(String name, int count, CaseRunner runner) {
        CaseFamily family = PictureFamilies.ALL.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        return LongStream.range(0, count)
                .mapToObj(seed -> runner.run(family.body().of(runner.capabilities(), 0, new RandomSource(seed))))
                .toList();
    }

    private static List<Finding> failures(List<Execution> results) {
        return results.stream()
                .flatMap(result -> result.judgement().findings().stream())
                .filter(finding -> finding.kind() == Finding.Kind.FAILURE)
                .toList();
    }

    /** These scenes have a scissor box and dithering, and the variant shows which clears were dithered. */
    @Test
    void bothPassesOfARepeatStartWithTheSameScissorBox() {
        CaseRunner dithering =
                new CaseRunner(new LocalHost(Variant.of(Deviation.LOW_DITHER).backend(Extension.IMPLEMENTED)));

        List<Feature> features = Features.ALL.stream()
                .filter(feature -> List.of("scissor", "depth-test", "dither").contains(feature.name()))
                .sorted(Comparator.comparing(Feature::stage))
                .toList();
        InvarianceCases relations = new InvarianceCases(dithering.capabilities(), new RandomSource(0));

        assertThat(features).hasSize(3);
        assertThat(LongStream.range(0, 10).mapToObj(seed -> dithering.run(relations.again(new Scene(features, seed)))))
                .allMatch(result -> result.judgement().status() == Status.PASS);
    }

    /** A clear colour that is black every fifth time. */
    private static Fault flicker() {
        AtomicInteger calls = new AtomicInteger();
        return (method, arguments) -> {
            if (method.equals("glClearColor") && calls.incrementAndGet() % 5 == 0) {
                Arrays.fill(arguments, 0f);
            }
            return true;
        };
    }

    @Test
    void aFaultFailsEverySceneAboutItAndKeepsItsRuleInOthers() {
        CaseRunner runner =
                with((method, arguments) -> !(method.equals("glEnable") && arguments[0].equals(GL_LIGHTING)));

        assertThat(run("scene.lights", 10, runner))
                .allMatch(result -> result.judgement().status() == Status.FAIL);
        assertThat(failures(run("scene.triangles", 40, runner)))
                .isNotEmpty()
                .allMatch(finding -> finding.rule().id().equals("picture.lighting"))
                .allMatch(finding -> finding.expected().matches("in tile '(triangles \\+ )?(spot)?lights'.*"));
    }

    @Test
    void aFaultBeneathAFeatureIsNotBlamedOnIt() {
        CaseRunner runner =
                with((method, arguments) -> !(method.equals("glEnable") && arguments[0].equals(GL_TEXTURE_2D)));

        assertThat(failures(run("scene.wrap", 10, runner)))
                .extracting(finding -> finding.rule().id())
                .containsOnly("picture.texture-image");
    }

    @Test
    void aFeatureThatNoSceneCanShowIsInconclusive() {
        Feature idle = Feature.of(
                "idle", Stage.FOG, FragmentPictureRules.FOG, scene -> scene.gl().glHint(GL_FOG_HINT, GL_NICEST));

        assertThat(SOUND.run(SceneCase.run(idle, SOUND.capabilities(), new RandomSource(1)))
                        .judgement()
                        .status())
                .isEqualTo(Status.INCONCLUSIVE);
    }

    /** OES_matrix_palette lets the normal's matrix be the inverse of the sum, or the sum of the inverses. */
    @Test
    void bothFormulasGiveALitPaletteSceneTheSameNormals() {
        Feature palette = Features.ALL.stream()
                .filter(feature -> feature.name().equals("palette"))
                .findFirst()
                .orElseThrow();

        LongStream.range(0, 20)
                .forEach(seed -> Recorder.record(SOUND.capabilities().gl(), ScriptBuilder.class, gl -> {
                    SceneBuilder.Pose pose = new Scene(List.of(palette, LightingFeatures.LIGHTS), seed)
                            .setUp(gl, FormChooser.PLAIN, Optional.empty())
                            .poses
                            .apply(0);
                    for (int i = 0; i < 9; i++) {
                        assertThat(pose.fromEyeNormal().get(i / 3, i % 3))
                                .isCloseTo(pose.position().get(i % 3, i / 3), within(1e-4f));
                    }
                }));
    }

    @Test
    void theSeedDecidesTheScript() {
        Function<List<Execution>, List<String>> texts = results -> results.stream()
                .map(result -> ScriptText.of(result.script().orElseThrow()))
                .toList();

        assertThat(texts.apply(run("scene.arrays", 5, SOUND)))
                .doesNotHaveDuplicates()
                .isEqualTo(texts.apply(run("scene.arrays", 5, SOUND)));
    }

    @Test
    void picturesThatDoNotRepeatFail() {
        assertThat(failures(run("relation.again", 10, with(flicker()))))
                .extracting(finding -> finding.rule().id())
                .containsOnly("picture.repeatable");
        assertThat(failures(run("relation.anew", 10, with(flicker()))))
                .extracting(finding -> finding.rule().id())
                .containsOnly("picture.repeatable-anew");
    }

    @Test
    void aFormThatDiffersIsNamed() {
        CaseRunner runner = with((method, arguments) -> !method.equals("glClearColorx"));

        assertThat(failures(run("relation.forms", 10, runner)))
                .isNotEmpty()
                .allMatch(finding -> finding.rule().id().equals("picture.any-form"))
                .allMatch(finding -> finding.expected().contains("other forms of glClearColor'"));
    }

    @Test
    void levelsThatOnlyOneWayGeneratesFail() {
        CaseRunner runner = with((method, arguments) -> !method.equals("glGenerateMipmapOES"));

        assertThat(failures(run("relation.mipmaps", 5, runner)))
                .extracting(finding -> finding.rule().id())
                .containsOnly("picture.mipmap.manual-equals-automatic");
    }
}
