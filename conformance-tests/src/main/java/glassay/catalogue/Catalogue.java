package glassay.catalogue;

import glassay.catalogue.binding.BindingCatalogue;
import glassay.catalogue.core.CoreCatalogue;
import glassay.catalogue.egl.EglCatalogue;
import glassay.catalogue.generated.Generated;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.pack.PackCatalogue;
import glassay.catalogue.picture.PictureCatalogue;
import glassay.harness.Case;
import java.util.List;

/** Every case, in the order of their ids. */
public final class Catalogue {
    private Catalogue() {}

    public static List<Case> all() {
        return all(Generated.DEFAULT_SEED);
    }

    /** The seed decides what the generated cases do, and changes no id. */
    public static List<Case> all(long seed) {
        Cases cases = new Cases();
        PackCatalogue.addTo(cases);
        BindingCatalogue.addTo(cases);
        CoreCatalogue.addTo(cases);
        EglCatalogue.addTo(cases);
        DisputeCases.addTo(cases);
        PictureCatalogue.addTo(cases);
        Generated.of(seed).forEach(cases::put);
        return cases.toList().stream().map(PictureFeatures::named).toList();
    }
}
