package glassay.catalogue.generated.scene;

import java.util.List;
import java.util.stream.Stream;

/** Every feature that random scenes use. */
final class Features {
    static final List<Feature> ALL = Stream.of(
                    ShapeFeatures.ALL,
                    GeometryFeatures.ALL,
                    LightingFeatures.ALL,
                    TextureFeatures.ALL,
                    MappingFeatures.ALL,
                    EnvironmentFeatures.ALL,
                    FragmentFeatures.ALL,
                    OutputFeatures.ALL,
                    RectangleFeatures.ALL,
                    TargetFeatures.ALL)
            .flatMap(List::stream)
            .toList();

    private Features() {}
}
