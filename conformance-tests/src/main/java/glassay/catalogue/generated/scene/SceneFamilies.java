package glassay.catalogue.generated.scene;

import glassay.api.Extension;
import glassay.catalogue.generated.Family;
import glassay.report.Subject;
import java.util.List;
import java.util.stream.Stream;

/** The families of generated cases that are judged by their pixels. */
public final class SceneFamilies {
    /** How many scenes the default run has about each feature. */
    private static final int SCENES = 3;

    public static final List<Family> ALL = Stream.concat(
                    Features.ALL.stream().map(SceneFamilies::about),
                    Stream.of(
                            new Family("relation.again", Subject.CORE, 8, Relations::again),
                            new Family("relation.anew", Subject.CORE, 6, Relations::anew),
                            new Family("relation.forms", Subject.CORE, 16, Relations::forms),
                            new Family(
                                    "relation.mipmaps",
                                    Subject.of(Extension.FRAMEBUFFER_OBJECT),
                                    6,
                                    MipmapRelation::run),
                            new Family("relation.segments", Subject.CORE, 3, Relations::segments)))
            .toList();

    private SceneFamilies() {}

    private static Family about(Feature feature) {
        return new Family(
                "scene." + feature.name(),
                feature.rule().extension().map(Subject::of).orElse(Subject.CORE),
                SCENES,
                (bench, dice) -> SceneCase.run(feature, bench, dice));
    }
}
