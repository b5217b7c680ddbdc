package glassay.catalogue.egl;

import static glassay.catalogue.egl.EglScriptBuilder.*;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.catalogue.kit.Cases;
import java.util.List;

/** Initialisation, termination and strings. */
public final class DisplayCases {
    private DisplayCases() {}

    public static void addTo(Cases all) {
        EglCases cases = new EglCases(all, "display");
        cases.add(
                "get.again",
                (egl, display) -> egl.eglGetConfigs(egl.eglGetDisplay(EGL_DEFAULT_DISPLAY), null, 0, room(1)));
        cases.add("get.unknown", (egl, display) -> egl.eglGetDisplay(new Object()));
        cases.add("initialize.version", (egl, display) -> egl.eglInitialize(display, room(2)));
        cases.add("initialize.without-version", (egl, display) -> egl.eglInitialize(display, null));
        cases.addCurrent("initialize.again", (egl, handles) -> {
            egl.eglInitialize(handles.display(), room(2));
            egl.queryContext(handles);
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
        cases.addCreated("terminate.handles", (egl, handles) -> {
            egl.eglTerminate(handles.display());
            egl.eglInitialize(handles.display(), null);
            egl.queryContext(handles);
            egl.querySurface(handles, EGL_WIDTH);
            egl.tryCurrent(handles);
        });
        cases.addCurrent("terminate.while-current", (egl, handles) -> {
            egl.eglTerminate(handles.display());
            egl.getCurrent();
            egl.eglInitialize(handles.display(), null);
            egl.queryContext(handles);
            egl.release(handles.display());
            egl.getCurrent();
        });
        cases.addCurrent("terminate.then-release", (egl, handles) -> {
            egl.eglTerminate(handles.display());
            egl.release(handles.display());
            egl.eglGetCurrentDisplay();
        });
        for (EglCommand command : EglCommand.values()) {
            if (command.parameters().contains(EglRole.DISPLAY)) {
                String method = command.signature().name();
                cases.addCurrent(
                        "none." + method,
                        (egl, handles) -> new ValidCall(command, handles)
                                .with(0, EGL_NO_DISPLAY)
                                .make(egl));
                cases.addCreated("terminated." + method, (egl, handles) -> {
                    egl.eglTerminate(handles.display());
                    new ValidCall(command, handles).make(egl);
                });
            }
        }
    }
}
