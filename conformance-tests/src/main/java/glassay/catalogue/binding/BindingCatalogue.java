package glassay.catalogue.binding;

import glassay.catalogue.kit.Cases;
import glassay.harness.Trial;
import glassay.judge.Declarations;
import glassay.report.Subject;
import java.util.List;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL11;
import javax.microedition.khronos.opengles.GL11Ext;
import javax.microedition.khronos.opengles.GL11ExtensionPack;

/** The cases for the Java binding. */
public final class BindingCatalogue {
    private BindingCatalogue() {}

    public static void addTo(Cases cases) {
        Cases binding = cases.about(Subject.BINDING).under("binding");
        ValueCases.addTo(binding);
        DataCases.addTo(binding);
        GuardCases.addTo(binding.under("extension"));
        TokenCases.addTo(binding.under("token"));

        Cases declarations = cases.about(Subject.BINDING).under("declaration");
        // GL10Ext declares no constant, so a case for it could not fail.
        for (Class<?> api : List.of(GL10.class, GL11.class, GL11Ext.class, GL11ExtensionPack.class)) {
            declarations.addCheck(api.getSimpleName(), bench -> Trial.of(Declarations.judge(bench.profile(), api)));
        }
    }
}
