package glassay.catalogue;

import glassay.catalogue.binding.DeclarationCases;
import glassay.catalogue.egl.EglCatalogue;
import glassay.catalogue.generated.GeneratedCases;
import glassay.catalogue.kit.Cases;
import glassay.harness.Case;
import java.util.List;

/** Every case, in the order of their ids. */
public final class Catalogue {
    private Catalogue() {}

    public static List<Case> all() {
        return all(GeneratedCases.DEFAULT_SEED);
    }

    /** The seed decides what the generated cases do, and changes no id. */
    public static List<Case> all(long seed) {
        Cases cases = new Cases();
        PackCatalogue.addTo(cases);
        DeclarationCases.addTo(cases);
        CoreCatalogue.addTo(cases);
        EglCatalogue.addTo(cases);
        DisputeCases.addTo(cases);
        PictureCatalogue.addTo(cases);
        GeneratedCases.of(seed).forEach(cases::put);
        return cases.toList().stream().map(PictureFeatures::named).toList();
    }
}
