package glassay.catalogue.generated.feature;

import glassay.catalogue.generated.scene.Feature;
import java.util.List;
import java.util.stream.Stream;

/** Every feature that random scenes use. */
public final class Features {
    public static final List<Feature> ALL = Stream.of(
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
