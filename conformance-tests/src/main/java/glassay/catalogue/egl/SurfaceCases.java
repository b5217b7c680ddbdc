package glassay.catalogue.egl;

import static glassay.api.Gles.*;
import static glassay.catalogue.egl.EglScriptBuilder.*;
import static glassay.catalogue.kit.Colors.MAGENTA;
import static glassay.catalogue.kit.Colors.RED;

import glassay.egl.state.Config;
import glassay.egl.state.ConfigAttribute;
import java.util.Map;
import java.util.function.Predicate;

/** Creating, querying and destroying surfaces. */
final class SurfaceCases {
    private SurfaceCases() {}

    static void addTo(EglCases cases) {
        cases.addWithRig(
                "window", (egl, rig) -> egl.eglCreateWindowSurface(rig.display(), rig.config(), new Object(), null));
        cases.addWithRig(
                "pixmap", (egl, rig) -> egl.eglCreatePixmapSurface(rig.display(), rig.config(), new Object(), null));
        cases.addWithRig(
                "query",
                (egl, rig) -> egl.querySurface(
                        rig.display(), rig.surface(), EGL_WIDTH, EGL_HEIGHT, EGL_CONFIG_ID, EGL_LARGEST_PBUFFER));
        cases.addWithRig(
                "query-unknown", (egl, rig) -> egl.querySurface(rig.display(), rig.surface(), NO_TOKEN, EGL_RED_SIZE));
        cases.addWithRig("query-none", (egl, rig) -> egl.querySurface(rig.display(), EGL_NO_SURFACE, EGL_WIDTH));
        cases.addWithRig("default-size", (egl, rig) -> {
            egl.querySurface(
                    rig.display(),
                    egl.eglCreatePbufferSurface(rig.display(), rig.config(), null),
                    EGL_WIDTH,
                    EGL_HEIGHT);
            egl.querySurface(
                    rig.display(),
                    egl.eglCreatePbufferSurface(rig.display(), rig.config(), list(EGL_HEIGHT, 3)),
                    EGL_WIDTH,
                    EGL_HEIGHT);
        });
        cases.addWithRig("negative-size", (egl, rig) -> {
            rig.withSurface(egl, -2, 1);
            rig.withSurface(egl, 1, -2);
        });
        cases.addWithRig("unknown-attribute", (egl, rig) -> rig.withSurface(egl, 1, 1, NO_TOKEN, 0));
        cases.addWithRig("too-large", (egl, rig) -> rig.withSurface(egl, tooWide(egl), 1));
        cases.addWithRig("largest.too-large", (egl, rig) -> largest(egl, rig, tooWide(egl)));
        cases.addWithRig("largest.fits", (egl, rig) -> largest(egl, rig, 5));
        cases.addWithRig("destroy", (egl, rig) -> {
            egl.eglDestroySurface(rig.display(), rig.surface());
            egl.querySurface(rig.display(), rig.surface(), EGL_WIDTH);
            egl.tryCurrent(rig);
            egl.eglDestroySurface(rig.display(), rig.surface());
        });
        cases.addCurrent("destroy-current", (egl, rig) -> {
            egl.eglDestroySurface(rig.display(), rig.surface());
            egl.getCurrent();
            egl.querySurface(rig.display(), rig.surface(), EGL_WIDTH);
            egl.clearExactly(RED);
            egl.release(rig.display());
            egl.querySurface(rig.display(), rig.surface(), EGL_WIDTH);
        });
        Map.<String, Predicate<Config>>of(
                        "rgb565",
                                config -> config.get(ConfigAttribute.BUFFER_SIZE) == 16
                                        && config.bits().green() == 6,
                        "rgb888",
                                config -> config.bits().red() == 8
                                        && config.bits().alpha() == 0,
                        "rgba8888", config -> config.bits().alpha() == 8,
                        "depth", config -> config.bits().depth() > 0,
                        "stencil", config -> config.bits().stencil() > 0,
                        "multisampled", config -> config.get(ConfigAttribute.SAMPLES) > 0)
                .forEach((name, wanted) -> cases.add("buffers." + name, (egl, display) -> {
                    egl.makeCurrent(EglHandles.of(egl, display, egl.config(display, wanted)));
                    egl.getIntegers(
                            GL_RED_BITS,
                            GL_GREEN_BITS,
                            GL_BLUE_BITS,
                            GL_ALPHA_BITS,
                            GL_DEPTH_BITS,
                            GL_STENCIL_BITS,
                            GL_SAMPLE_BUFFERS,
                            GL_SAMPLES);
                    egl.clearExactly(MAGENTA);
                    egl.readAll();
                }));
    }

    private static int tooWide(EglScriptBuilder egl) {
        int widest = egl.find(unused -> true).get(ConfigAttribute.MAX_PBUFFER_WIDTH);
        egl.needs(widest < Integer.MAX_VALUE, "no width is too large");
        return widest + 1;
    }

    private static void largest(EglScriptBuilder egl, EglHandles rig, int width) {
        EglHandles largest = rig.withSurface(egl, width, 2, EGL_LARGEST_PBUFFER, EGL_TRUE);
        egl.querySurface(rig.display(), largest.surface(), EGL_WIDTH, EGL_HEIGHT, EGL_LARGEST_PBUFFER);
    }
}
