package glassay.catalogue.binding;

import glassay.api.ApiDeclarations;
import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TextureSteps;
import glassay.harness.probe.ExtensionProbe;
import glassay.harness.runner.CaseRunner;
import glassay.judge.declaration.Declarations;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Status;
import glassay.report.result.Subject;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import java.util.List;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL11;
import javax.microedition.khronos.opengles.GL11Ext;
import javax.microedition.khronos.opengles.GL11ExtensionPack;

/** The cases for the Java binding. */
public final class DeclarationCases {
    private DeclarationCases() {}

    public static void addTo(Cases cases) {
        Cases binding = cases.about(Subject.BINDING).under("binding");
        ValueCases.addTo(binding);
        DataCases.addTo(binding);
        GuardCases.addTo(binding.under("extension"));
        TokenCases.addTo(binding.under("token"));

        Cases declarations = cases.about(Subject.BINDING).under("declaration");
        // GL10Ext declares no constant, so a case for it could not fail.
        for (Class<?> api : List.of(GL10.class, GL11.class, GL11Ext.class, GL11ExtensionPack.class)) {
            declarations.addCheck(
                    api.getSimpleName(),
                    bench -> Execution.of(Declarations.constants(bench.profile().api(), api)));
        }
        Cases signatures = declarations.under("signatures");
        for (Class<?> type : ApiDeclarations.Part.GL.types()) {
            signatures.addCheck(
                    type.getSimpleName(),
                    bench ->
                            Execution.of(Declarations.signatures(bench.profile().api(), type)));
        }
        for (Class<?> type : ApiDeclarations.Part.EGL.types()) {
            signatures.addCheck(
                    type.getSimpleName(),
                    bench -> Execution.of(Declarations.signatures(bench.egl().api(), type)));
        }
        declarations.addCheck("interfaces", bench -> Execution.of(Declarations.interfaces(bench.profile())));
        ExtensionProbe.extensions()
                .forEach(extension -> declarations.addCheck(
                        "advertised." + extension.slug(),
                        bench -> Execution.of(Declarations.advertising(bench.profile(), extension))));
        cases.about(Extension.TEXTURE_CUBE_MAP)
                .under("declaration")
                .addCheck("khronos-faces", DeclarationCases::khronosFaces);
    }

    /** All other cases name the faces by the implementation's own numbers. Khronos's must work as well. */
    private static Execution khronosFaces(CaseRunner bench) {
        Script script = Recorder.record(bench.profile(), ScriptBuilder.class, gl -> TextureSteps.cube(gl, 1));
        Execution declared = bench.run(script, List.of());
        // A script stands for the implementation's constants, so none could reproduce a fault of Khronos's numbers.
        return declared.judgement().status() != Status.PASS
                ? declared
                : Execution.of(Declarations.ofKhronosFaces(
                        bench.runUntranslated(script).judgement()));
    }
}
