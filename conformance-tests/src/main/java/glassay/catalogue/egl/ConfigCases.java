package glassay.catalogue.egl;

import static glassay.catalogue.egl.EglScriptBuilder.*;

import glassay.api.EglNames;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.egl.state.ConfigAttribute;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;
import org.jspecify.annotations.Nullable;

/** Listing, choosing and querying configs. */
public final class ConfigCases {
    private ConfigCases() {}

    public static void addTo(Cases all) {
        EglCases cases = new EglCases(all, "config");
        cases.add("list.count", (egl, display) -> egl.eglGetConfigs(display, null, 0, room(1)));
        cases.add("list.all", (egl, display) -> allConfigs(egl, display, 1));
        cases.add("list.few", (egl, display) -> {
            egl.eglGetConfigs(display, new EGLConfig[2], 1, room(1));
            egl.eglGetConfigs(display, new EGLConfig[1], 0, room(1));
        });
        cases.add("list.without-count", (egl, display) -> egl.eglGetConfigs(display, new EGLConfig[1], 1, null));
        for (ConfigAttribute attribute : ConfigAttribute.values()) {
            if (attribute.origin() != ConfigAttribute.Origin.LATER) {
                addAttribute(cases, attribute);
            }
        }
        cases.addCreated(
                "attribute.unknown",
                (egl, handles) -> egl.eglGetConfigAttrib(handles.display(), handles.config(), NO_TOKEN, room(1)));
        cases.add("choose.defaults", (egl, display) -> {
            choose(egl, display, null);
            choose(egl, display, list());
        });
        cases.add("choose.id-alone-counts", (egl, display) -> {
            int id = egl.find(unused -> true).id();
            choose(egl, display, list(EGL_RED_SIZE, 999, EGL_CONFIG_ID, id, EGL_LEVEL, 9));
        });
        cases.add(
                "choose.best-only",
                (egl, display) ->
                        egl.eglChooseConfig(display, pbuffers(EGL_RED_SIZE, 1), new EGLConfig[2], 1, room(1)));

        cases.add(
                "choose.without-count",
                (egl, display) -> egl.eglChooseConfig(display, null, new EGLConfig[1], 1, null));
        BiConsumer<String, int[]> choice =
                (name, attributes) -> cases.add("choose." + name, (egl, display) -> choose(egl, display, attributes));
        choice.accept("after-terminator", new int[] {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_NONE, NO_TOKEN, NO_TOKEN});
        choice.accept("pbuffers", pbuffers());
        choice.accept("any-surface", list(EGL_SURFACE_TYPE, EGL_DONT_CARE));
        choice.accept(
                "deepest-color",
                pbuffers(EGL_RED_SIZE, 1, EGL_GREEN_SIZE, 1, EGL_BLUE_SIZE, 1, EGL_ALPHA_SIZE, EGL_DONT_CARE));
        choice.accept("depth-and-stencil", pbuffers(EGL_GREEN_SIZE, 6, EGL_DEPTH_SIZE, 1, EGL_STENCIL_SIZE, 1));
        choice.accept("nothing-matches", pbuffers(EGL_RED_SIZE, 999));
        choice.accept("any-level", pbuffers(EGL_LEVEL, EGL_DONT_CARE));
        choice.accept("unknown-attribute", pbuffers(NO_TOKEN, 0));
        choice.accept("negative-size", pbuffers(EGL_DEPTH_SIZE, -2));
        choice.accept("unknown-caveat", pbuffers(EGL_CONFIG_CAVEAT, NO_TOKEN));
        for (int ignored : List.of(
                EGL_MAX_PBUFFER_WIDTH,
                EGL_MAX_PBUFFER_HEIGHT,
                EGL_MAX_PBUFFER_PIXELS,
                EGL_NATIVE_VISUAL_ID,
                EGL_NATIVE_VISUAL_TYPE,
                EGL_TRANSPARENT_RED_VALUE)) {
            int value = ignored == EGL_TRANSPARENT_RED_VALUE ? 1 : Integer.MAX_VALUE;
            choice.accept("ignores." + slug(ignored), pbuffers(EGL_TRANSPARENT_TYPE, EGL_NONE, ignored, value));
        }
    }

    /** {@code EGL_RED_SIZE} becomes {@code red-size}. */
    static String slug(int token) {
        return TokenNames.slug(EglNames.name(token).substring("EGL_".length()));
    }

    private static void addAttribute(EglCases cases, ConfigAttribute attribute) {
        int code = attribute.code();
        Consumer<EglScriptBuilder> needsIt =
                egl -> egl.needs(egl.eglCapabilities().knows(attribute), "the implementation has only EGL 1.0");
        cases.add("attribute." + slug(code), (egl, display) -> {
            needsIt.accept(egl);
            for (EGLConfig config : allConfigs(egl, display, 0)) {
                egl.eglGetConfigAttrib(display, config, code, room(1));
            }
        });
        cases.add("choose.by." + slug(code), (egl, display) -> {
            needsIt.accept(egl);
            egl.needs(!egl.pbufferConfigs().isEmpty(), "the implementation has no pbuffer config");
            egl.pbufferConfigs().stream()
                    .map(config -> config.get(attribute))
                    .distinct()
                    .limit(4)
                    .map(value -> attribute == ConfigAttribute.SURFACE_TYPE ? list(code, value) : pbuffers(code, value))
                    .forEach(attributes -> choose(egl, display, attributes));
        });
    }

    private static EGLConfig[] allConfigs(EglScriptBuilder egl, EGLDisplay display, int spare) {
        EGLConfig[] configs = new EGLConfig[egl.eglCapabilities().configs().size() + spare];
        egl.eglGetConfigs(display, configs, configs.length, room(1));
        return configs;
    }

    /** Counts first, so that a wrong selection is not taken for a wrong order. */
    private static void choose(EglScriptBuilder egl, EGLDisplay display, int @Nullable [] attributes) {
        int all = egl.eglCapabilities().configs().size();
        egl.eglChooseConfig(display, attributes, null, 0, room(1));
        egl.eglChooseConfig(display, attributes, new EGLConfig[all], all, room(1));
    }

    private static int[] pbuffers(int... attributes) {
        return list(IntStream.concat(IntStream.of(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT), Arrays.stream(attributes))
                .toArray());
    }
}
