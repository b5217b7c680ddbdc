package glassay.catalogue.egl;

import static glassay.catalogue.egl.EglScriptBuilder.*;

import glassay.api.EglNames;
import glassay.api.TokenNames;
import glassay.egl.state.ConfigAttribute;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;
import org.jspecify.annotations.Nullable;

/** Listing, choosing and querying configs. */
final class ConfigCases {
    private ConfigCases() {}

    static void addTo(EglCases cases) {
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
        cases.addWithRig(
                "attribute.unknown",
                (egl, rig) -> egl.eglGetConfigAttrib(rig.display(), rig.config(), NO_TOKEN, room(1)));
        cases.add("choose.defaults", (egl, display) -> {
            choose(egl, display, null);
            choose(egl, display, list());
        });
        cases.add(
                "choose.id-alone-counts",
                (egl, display) -> choose(
                        egl,
                        display,
                        list(
                                EGL_RED_SIZE,
                                999,
                                EGL_CONFIG_ID,
                                egl.find(unused -> true).id(),
                                EGL_LEVEL,
                                9)));
        cases.add(
                "choose.best-only",
                (egl, display) ->
                        egl.eglChooseConfig(display, pbuffers(EGL_RED_SIZE, 1), new EGLConfig[2], 1, room(1)));
        cases.add(
                "choose.after-terminator",
                (egl, display) -> choose(
                        egl, display, new int[] {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_NONE, NO_TOKEN, NO_TOKEN}));
        cases.add(
                "choose.without-count",
                (egl, display) -> egl.eglChooseConfig(display, null, new EGLConfig[1], 1, null));
        Map.of(
                        "pbuffers", pbuffers(),
                        "any-surface", list(EGL_SURFACE_TYPE, EGL_DONT_CARE),
                        "deepest-color",
                                pbuffers(
                                        EGL_RED_SIZE,
                                        1,
                                        EGL_GREEN_SIZE,
                                        1,
                                        EGL_BLUE_SIZE,
                                        1,
                                        EGL_ALPHA_SIZE,
                                        EGL_DONT_CARE),
                        "depth-and-stencil", pbuffers(EGL_GREEN_SIZE, 6, EGL_DEPTH_SIZE, 1, EGL_STENCIL_SIZE, 1),
                        "nothing-matches", pbuffers(EGL_RED_SIZE, 999),
                        "any-level", pbuffers(EGL_LEVEL, EGL_DONT_CARE),
                        "unknown-attribute", pbuffers(NO_TOKEN, 0),
                        "negative-size", pbuffers(EGL_DEPTH_SIZE, -2),
                        "unknown-caveat", pbuffers(EGL_CONFIG_CAVEAT, NO_TOKEN))
                .forEach((name, attributes) ->
                        cases.add("choose." + name, (egl, display) -> choose(egl, display, attributes)));
        for (int ignored : List.of(
                EGL_MAX_PBUFFER_WIDTH,
                EGL_MAX_PBUFFER_HEIGHT,
                EGL_MAX_PBUFFER_PIXELS,
                EGL_NATIVE_VISUAL_ID,
                EGL_NATIVE_VISUAL_TYPE,
                EGL_TRANSPARENT_RED_VALUE)) {
            cases.add(
                    "choose.ignores." + slug(ignored),
                    (egl, display) -> choose(
                            egl,
                            display,
                            pbuffers(
                                    EGL_TRANSPARENT_TYPE,
                                    EGL_NONE,
                                    ignored,
                                    ignored == EGL_TRANSPARENT_RED_VALUE ? 1 : Integer.MAX_VALUE)));
        }
    }

    /** {@code EGL_RED_SIZE} becomes {@code red-size}. */
    static String slug(int token) {
        return TokenNames.slug(EglNames.name(token).substring("EGL_".length()));
    }

    private static void addAttribute(EglCases cases, ConfigAttribute attribute) {
        Consumer<EglScriptBuilder> needsIt =
                egl -> egl.needs(egl.eglProfile().knows(attribute), "the implementation has only EGL 1.0");
        cases.add("attribute." + slug(attribute.code()), (egl, display) -> {
            needsIt.accept(egl);
            for (EGLConfig config : allConfigs(egl, display, 0)) {
                egl.eglGetConfigAttrib(display, config, attribute.code(), room(1));
            }
        });
        cases.add("choose.by." + slug(attribute.code()), (egl, display) -> {
            needsIt.accept(egl);
            egl.needs(!egl.pbufferConfigs().isEmpty(), "the implementation has no pbuffer config");
            egl.pbufferConfigs().stream()
                    .map(config -> config.get(attribute))
                    .distinct()
                    .limit(4)
                    .forEach(value -> choose(
                            egl,
                            display,
                            attribute == ConfigAttribute.SURFACE_TYPE
                                    ? list(attribute.code(), value)
                                    : pbuffers(attribute.code(), value)));
        });
    }

    private static EGLConfig[] allConfigs(EglScriptBuilder egl, EGLDisplay display, int spare) {
        EGLConfig[] configs = new EGLConfig[egl.eglProfile().configs().size() + spare];
        egl.eglGetConfigs(display, configs, configs.length, room(1));
        return configs;
    }

    /** Counts first, so that a wrong selection is not taken for a wrong order. */
    private static void choose(EglScriptBuilder egl, EGLDisplay display, int @Nullable [] attributes) {
        int all = egl.eglProfile().configs().size();
        egl.eglChooseConfig(display, attributes, null, 0, room(1));
        egl.eglChooseConfig(display, attributes, new EGLConfig[all], all, room(1));
    }

    private static int[] pbuffers(int... attributes) {
        return list(IntStream.concat(IntStream.of(EGL_SURFACE_TYPE, EGL_PBUFFER_BIT), Arrays.stream(attributes))
                .toArray());
    }
}
