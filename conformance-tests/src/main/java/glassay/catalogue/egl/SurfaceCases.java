package glassay.catalogue.egl;

import static glassay.api.Gles.*;
import static glassay.catalogue.egl.EglScriptBuilder.*;
import static glassay.catalogue.kit.Colors.MAGENTA;
import static glassay.catalogue.kit.Colors.RED;

import glassay.catalogue.kit.Cases;
import glassay.egl.state.Config;
import glassay.egl.state.ConfigAttribute;
import glassay.state.image.Channel;
import java.util.Arrays;
import java.util.function.Predicate;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;

/** Creating, querying and destroying surfaces. */
public final class SurfaceCases {
    private SurfaceCases() {}

    public static void addTo(Cases all) {
        EglCases cases = new EglCases(all, "surface");
        cases.addCreated(
                "window",
                (egl, handles) -> egl.eglCreateWindowSurface(handles.display(), handles.config(), new Object(), null));
        cases.addCreated(
                "pixmap",
                (egl, handles) -> egl.eglCreatePixmapSurface(handles.display(), handles.config(), new Object(), null));
        cases.addCreated(
                "query",
                (egl, handles) -> egl.querySurface(handles, EGL_WIDTH, EGL_HEIGHT, EGL_CONFIG_ID, EGL_LARGEST_PBUFFER));
        cases.addCreated("query-unknown", (egl, handles) -> egl.querySurface(handles, NO_TOKEN, EGL_RED_SIZE));
        cases.addCreated(
                "query-none", (egl, handles) -> egl.querySurface(handles.display(), EGL_NO_SURFACE, EGL_WIDTH));
        cases.addCreated("default-size", (egl, handles) -> {
            EGLDisplay display = handles.display();
            egl.querySurface(
                    display, egl.eglCreatePbufferSurface(display, handles.config(), null), EGL_WIDTH, EGL_HEIGHT);
            EGLSurface narrow = egl.eglCreatePbufferSurface(display, handles.config(), list(EGL_HEIGHT, 3));
            egl.querySurface(display, narrow, EGL_WIDTH, EGL_HEIGHT);
        });
        cases.addCreated("negative-size", (egl, handles) -> {
            handles.withSurface(egl, -2, 1);
            handles.withSurface(egl, 1, -2);
        });
        cases.addCreated("unknown-attribute", (egl, handles) -> handles.withSurface(egl, 1, 1, NO_TOKEN, 0));
        cases.addCreated("too-large", (egl, handles) -> handles.withSurface(egl, tooWide(egl), 1));
        cases.addCreated("largest.too-large", (egl, handles) -> largest(egl, handles, tooWide(egl)));
        cases.addCreated("largest.fits", (egl, handles) -> largest(egl, handles, 5));
        cases.addCreated("destroy", (egl, handles) -> {
            egl.eglDestroySurface(handles.display(), handles.surface());
            egl.querySurface(handles, EGL_WIDTH);
            egl.tryCurrent(handles);
            egl.eglDestroySurface(handles.display(), handles.surface());
        });
        cases.addCurrent("destroy-current", (egl, handles) -> {
            egl.eglDestroySurface(handles.display(), handles.surface());
            egl.getCurrent();
            egl.querySurface(handles, EGL_WIDTH);
            egl.clearExactly(RED);
            egl.release(handles.display());
            egl.querySurface(handles, EGL_WIDTH);
        });
        addBuffers(
                cases,
                "rgb565",
                config -> config.get(ConfigAttribute.BUFFER_SIZE) == 16
                        && config.bits().green() == 6);
        addBuffers(
                cases,
                "rgb888",
                config -> config.bits().red() == 8 && config.bits().alpha() == 0);
        addBuffers(cases, "rgba8888", config -> config.bits().alpha() == 8);
        addBuffers(cases, "depth", config -> config.bits().depth() > 0);
        addBuffers(cases, "stencil", config -> config.bits().stencil() > 0);
        addBuffers(cases, "multisampled", config -> config.get(ConfigAttribute.SAMPLES) > 0);
    }

    private static void addBuffers(EglCases cases, String name, Predicate<Config> wanted) {
        cases.add("buffers." + name, (egl, display) -> {
            egl.makeCurrent(EglHandles.of(egl, display, egl.config(display, wanted)));
            Arrays.stream(Channel.values()).forEach(channel -> egl.getIntegers(channel.framebufferQuery()));
            egl.getIntegers(GL_SAMPLE_BUFFERS, GL_SAMPLES);
            egl.clearExactly(MAGENTA);
            egl.readAll();
        });
    }

    private static int tooWide(EglScriptBuilder egl) {
        int widest = egl.find(unused -> true).get(ConfigAttribute.MAX_PBUFFER_WIDTH);
        egl.needs(widest < Integer.MAX_VALUE, "no width is too large");
        return widest + 1;
    }

    private static void largest(EglScriptBuilder egl, EglHandles handles, int width) {
        EglHandles largest = handles.withSurface(egl, width, 2, EGL_LARGEST_PBUFFER, EGL_TRUE);
        egl.querySurface(largest, EGL_WIDTH, EGL_HEIGHT, EGL_LARGEST_PBUFFER);
    }
}
