package glassay.catalogue.generated.picture;

import glassay.api.Extension;
import glassay.catalogue.generated.feature.Features;
import glassay.catalogue.generated.random.CaseFamily;
import glassay.catalogue.generated.scene.Feature;
import glassay.harness.Procedure;
import glassay.report.result.Subject;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The families of generated cases that are judged by their pixels. */
public final class PictureFamilies {
    /** How many scenes the default run has about each feature. */
    private static final int SCENES = 3;

    public static final List<CaseFamily> ALL = Stream.concat(
                    Features.ALL.stream().map(PictureFamilies::about),
                    Stream.of(
                            relation("again", 8, InvarianceCases::again),
                            relation("anew", 6, InvarianceCases::anew),
                            relation("forms", 16, InvarianceCases::forms),
                            new CaseFamily(
                                    "relation.mipmaps",
                                    Subject.of(Extension.FRAMEBUFFER_OBJECT),
                                    6,
                                    MipmapEquivalenceCase::run),
                            relation("segments", 3, InvarianceCases::segments)))
            .toList();

    private PictureFamilies() {}

    private static CaseFamily relation(String name, int count, Function<InvarianceCases, Procedure> relation) {
        return new CaseFamily(
                "relation." + name,
                Subject.CORE,
                count,
                (implementation, random) -> relation.apply(new InvarianceCases(implementation, random)));
    }

    private static CaseFamily about(Feature feature) {
        return new CaseFamily(
                "scene." + feature.name(),
                feature.rule().extension().map(Subject::of).orElse(Subject.CORE),
                SCENES,
                (implementation, random) -> SceneCase.run(feature, implementation, random));
    }
}
