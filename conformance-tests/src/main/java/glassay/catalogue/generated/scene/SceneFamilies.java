package glassay.catalogue.generated.scene;

import glassay.catalogue.generated.Family;
import java.util.List;

/** The families of generated cases that are judged by their pixels. */
public final class SceneFamilies {
    public static final List<Family> ALL = List.of();

    private SceneFamilies() {}
}
