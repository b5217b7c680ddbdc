package glassay.catalogue.pack;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;

/** The cases for the Extension Pack. */
public final class PackCatalogue {
    private PackCatalogue() {}

    public static void addTo(Cases cases) {
        TexGenCases.addTo(cases.under("texgen").about(Extension.TEXTURE_CUBE_MAP));
    }
}
