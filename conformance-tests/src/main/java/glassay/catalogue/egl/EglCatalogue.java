package glassay.catalogue.egl;

import glassay.catalogue.kit.Cases;
import glassay.harness.Procedure;
import glassay.judge.declaration.Declarations;
import glassay.judge.finding.Status;
import glassay.report.result.Subject;
import java.util.List;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGL11;

/** The cases for EGL. */
public final class EglCatalogue {
    private EglCatalogue() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("egl").about(Subject.EGL);
        for (Class<?> api : List.of(EGL10.class, EGL11.class)) {
            cases.addCheck(
                    "constants." + api.getSimpleName(),
                    implementation -> Procedure.done(Declarations.constants(implementation.eglApi(), api)));
        }
        cases.addCheck("context.fresh", implementation -> {
            if (implementation.freshContexts().status() == Status.PASS) {
                // Without an EGL this is unsupported, and must not stand alone as a pass for EGL.
                implementation.eglApi();
            }
            return Procedure.done(implementation.freshContexts());
        });
        DisplayCases.addTo(new EglCases(cases.under("display")));
        ExceptionCases.addTo(new EglCases(cases.under("exception")));
        ConfigCases.addTo(new EglCases(cases.under("config")));
        SurfaceCases.addTo(new EglCases(cases.under("surface")));
        RenderToTextureCases.addTo(new EglCases(cases.under("texture")));
        ContextCases.addTo(new EglCases(cases.under("context")));
        SharingCases.addTo(new EglCases(cases.under("share")));
        ThreadCases.addTo(new EglCases(cases.under("thread")));
        PostingCases.addTo(new EglCases(cases.under("post")));
    }
}
