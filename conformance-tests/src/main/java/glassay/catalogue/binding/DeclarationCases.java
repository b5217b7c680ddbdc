package glassay.catalogue.binding;

import glassay.api.ApiDeclarations;
import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Capabilities;
import glassay.harness.Procedure;
import glassay.harness.probe.ExtensionProbe;
import glassay.judge.declaration.Declarations;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.report.result.Subject;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import java.util.List;
import java.util.function.Function;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL11;
import javax.microedition.khronos.opengles.GL11Ext;
import javax.microedition.khronos.opengles.GL11ExtensionPack;

/** The constants, methods and interfaces that an implementation declares. */
public final class DeclarationCases {
    private DeclarationCases() {}

    public static void addTo(Cases cases) {
        Cases declarations = cases.about(Subject.BINDING).under("declaration");
        // GL10Ext declares no constant, so a case for it could not fail.
        for (Class<?> api : List.of(GL10.class, GL11.class, GL11Ext.class, GL11ExtensionPack.class)) {
            add(
                    declarations,
                    api.getSimpleName(),
                    device -> Declarations.constants(device.gl().api(), api));
        }
        for (Class<?> api : List.of(EGL10.class, EGL11.class)) {
            Cases constants = cases.under("egl.constants").about(Subject.EGL);
            add(constants, api.getSimpleName(), device -> Declarations.constants(device.eglApi(), api));
        }
        Cases signatures = declarations.under("signatures");
        for (Class<?> type : ApiDeclarations.Part.GL.types()) {
            add(
                    signatures,
                    type.getSimpleName(),
                    device -> Declarations.signatures(device.gl().api(), type));
        }
        for (Class<?> type : ApiDeclarations.Part.EGL.types()) {
            add(signatures, type.getSimpleName(), device -> Declarations.signatures(device.eglApi(), type));
        }
        add(declarations, "interfaces", device -> Declarations.interfaces(device.gl()));
        for (Extension extension : ExtensionProbe.extensions()) {
            add(
                    declarations,
                    "advertised." + extension.slug(),
                    device -> Declarations.advertising(device.gl(), extension));
        }
        cases.about(Extension.TEXTURE_CUBE_MAP)
                .under("declaration")
                .addCheck("khronos-faces", DeclarationCases::khronosFaces);
    }

    private static void add(Cases cases, String name, Function<Capabilities, Judgement> check) {
        cases.addCheck(name, check.andThen(Procedure::done));
    }

    /** All other cases name the faces by the implementation's own numbers. Khronos's must work as well. */
    private static Procedure khronosFaces(Capabilities device) {
        Script script = Recorder.record(device.gl(), ScriptBuilder.class, gl -> gl.newCubeMap(1));

        // A script stands for the implementation's constants, so none could reproduce a fault of Khronos's numbers.
        return Procedure.of(script, Procedure.Mode.UNFILTERED)
                .then(declared -> declared.judgement().status() != Status.PASS
                        ? Procedure.done(declared)
                        : Procedure.of(script, Procedure.Mode.UNTRANSLATED)
                                .then(khronos -> Procedure.done(Declarations.ofKhronosFaces(khronos.judgement()))));
    }
}
