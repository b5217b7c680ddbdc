package glassay.catalogue.egl;

import static glassay.catalogue.egl.EglScriptBuilder.*;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import java.util.List;

/** Initialisation, termination and strings. */
final class DisplayCases {
    private DisplayCases() {}

    static void addTo(EglCases cases) {
        cases.add(
                "get.again",
                (egl, display) -> egl.eglGetConfigs(egl.eglGetDisplay(EGL_DEFAULT_DISPLAY), null, 0, room(1)));
        cases.add("get.unknown", (egl, display) -> egl.eglGetDisplay(new Object()));
        cases.add("initialize.version", (egl, display) -> egl.eglInitialize(display, room(2)));
        cases.add("initialize.without-version", (egl, display) -> egl.eglInitialize(display, null));
        cases.addCurrent("initialize.again", (egl, rig) -> {
            egl.eglInitialize(rig.display(), room(2));
            egl.queryContext(rig);
            egl.getCurrent();
        });
        for (int name : List.of(EGL_VENDOR, EGL_VERSION, EGL_EXTENSIONS)) {
            cases.add("string." + ConfigCases.slug(name), (egl, display) -> egl.eglQueryString(display, name));
        }
        cases.add("string.unknown", (egl, display) -> egl.eglQueryString(display, NO_TOKEN));
        cases.add("terminate.twice", (egl, display) -> {
            egl.eglTerminate(display);
            egl.eglTerminate(display);
            egl.eglInitialize(display, room(2));
            egl.eglGetConfigs(display, null, 0, room(1));
        });
        cases.addWithRig("terminate.handles", (egl, rig) -> {
            egl.eglTerminate(rig.display());
            egl.eglInitialize(rig.display(), null);
            egl.queryContext(rig);
            egl.querySurface(rig.display(), rig.surface(), EGL_WIDTH);
            egl.tryCurrent(rig);
        });
        cases.addCurrent("terminate.while-current", (egl, rig) -> {
            egl.eglTerminate(rig.display());
            egl.getCurrent();
            egl.eglInitialize(rig.display(), null);
            egl.queryContext(rig);
            egl.release(rig.display());
            egl.getCurrent();
        });
        cases.addCurrent("terminate.then-release", (egl, rig) -> {
            egl.eglTerminate(rig.display());
            egl.release(rig.display());
            egl.eglGetCurrentDisplay();
        });
        for (EglCommand command : EglCommand.values()) {
            if (command.parameters().contains(EglRole.DISPLAY)) {
                cases.addCurrent(
                        "none." + command.signature().name(),
                        (egl, rig) -> new ValidCall(command, rig)
                                .with(0, EGL_NO_DISPLAY)
                                .make(egl));
                cases.addWithRig("terminated." + command.signature().name(), (egl, rig) -> {
                    egl.eglTerminate(rig.display());
                    new ValidCall(command, rig).make(egl);
                });
            }
        }
    }
}
