package glassay.catalogue.egl;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.floats;
import static javax.microedition.khronos.opengles.GL10.GL_DITHER;
import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;
import static javax.microedition.khronos.opengles.GL10.GL_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_COORD_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MAG_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL10.GL_VERTEX_ARRAY;

import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.egl.state.Config;
import glassay.egl.state.ConfigAttribute;
import glassay.harness.Case;
import glassay.script.recording.EglRecording;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;

/** The EGL and GL that cases write to, with the steps that many of them share. */
public interface EglScriptBuilder extends EglRecording, ScriptBuilder {
    /** A number that no version or extension of EGL has as a token. */
    int NO_TOKEN = 0x7FFF;

    /** An attribute list with its terminator. */
    static int[] list(int... attributes) {
        return IntStream.concat(Arrays.stream(attributes), IntStream.of(EGL_NONE))
                .toArray();
    }

    /** Room for results, and one more element that must stay as it is. */
    static int[] room(int results) {
        int[] room = new int[results + 1];
        Arrays.fill(room, -CallForm.GUARD);
        return room;
    }

    default void needsEgl11() {
        needs(eglCapabilities().minor() >= 1, "the implementation has only EGL 1.0");
    }

    /** The configs for OpenGL ES 1.x on pbuffers with up to 8 bits for each colour, the deepest and plainest first. */
    default List<Config> pbufferConfigs() {
        return configsFor(EGL_PBUFFER_BIT);
    }

    /** The same for any kind of surface. */
    default List<Config> configsFor(int surfaceBit) {
        return eglCapabilities().configs().stream()
                .filter(config -> config.supports(surfaceBit)
                        && config.bits().red() > 0
                        && config.bits().red() <= Byte.SIZE)
                .filter(config -> Stream.of(ConfigAttribute.RENDERABLE_TYPE, ConfigAttribute.COLOR_COMPONENT_TYPE)
                        .allMatch(later -> later.matches(later.byDefault(), config.get(later))))
                .sorted(Comparator.<Config>comparingInt(
                                config -> ConfigAttribute.CAVEATS.indexOf(config.get(ConfigAttribute.CONFIG_CAVEAT)))
                        .thenComparingInt(config -> config.get(ConfigAttribute.SAMPLES))
                        .thenComparingInt(config -> -config.get(ConfigAttribute.BUFFER_SIZE)))
                .toList();
    }

    /** The first of those that meets a condition. Without one the case is unsupported. */
    default Config find(Predicate<Config> wanted) {
        return pbufferConfigs().stream()
                .filter(wanted)
                .findFirst()
                .orElseThrow(() -> new Case.Unsupported("eglGetConfigAttrib shows no such pbuffer config"));
    }

    default EGLConfig config(EGLDisplay display, Predicate<Config> wanted) {
        return choose(display, find(wanted));
    }

    default EGLConfig choose(EGLDisplay display, Config config) {
        EGLConfig[] chosen = new EGLConfig[1];
        eglChooseConfig(display, list(EGL_CONFIG_ID, config.id()), chosen, 1, new int[1]);
        return chosen[0];
    }

    default EGLSurface pbuffer(EGLDisplay display, EGLConfig config, int width, int height, int... attributes) {
        IntStream size = IntStream.of(EGL_WIDTH, width, EGL_HEIGHT, height);
        int[] all = IntStream.concat(size, Arrays.stream(attributes)).toArray();
        return eglCreatePbufferSurface(display, config, list(all));
    }

    /** Also sends the GL calls that follow to the context. */
    default void makeCurrent(EglHandles handles) {
        tryCurrent(handles);
        handles.context().getGL();
    }

    default void tryCurrent(EglHandles handles) {
        tryCurrent(handles, handles.surface(), handles.surface());
    }

    default void tryCurrent(EglHandles handles, EGLSurface draw, EGLSurface read) {
        eglMakeCurrent(handles.display(), draw, read, handles.context());
    }

    default void release(EGLDisplay display) {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    }

    default void swap(EglHandles handles) {
        eglSwapBuffers(handles.display(), handles.surface());
    }

    /** Asks for everything that is current to the thread. */
    default void getCurrent() {
        eglGetCurrentContext();
        eglGetCurrentSurface(EGL_DRAW);
        eglGetCurrentSurface(EGL_READ);
        eglGetCurrentDisplay();
    }

    default void querySurface(EGLDisplay display, EGLSurface surface, int... attributes) {
        Arrays.stream(attributes).forEach(attribute -> eglQuerySurface(display, surface, attribute, room(1)));
    }

    default void querySurface(EglHandles handles, int... attributes) {
        querySurface(handles.display(), handles.surface(), attributes);
    }

    default void queryContext(EglHandles handles) {
        eglQueryContext(handles.display(), handles.context(), EGL_CONFIG_ID, room(1));
    }

    default void readAll() {
        readPixels(0, 0, EglHandles.WIDTH, EglHandles.HEIGHT);
    }

    /** Covers the viewport with the bound texture, each texel's colour as it is. */
    default void drawTexture() {
        glTexParameterx(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glDisable(GL_DITHER);
        glEnable(GL_TEXTURE_2D);
        glEnableClientState(GL_VERTEX_ARRAY);
        glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        glVertexPointer(2, GL_FLOAT, 0, floats(-1, -1, 3, -1, -1, 3));
        glTexCoordPointer(2, GL_FLOAT, 0, floats(0, 0, 2, 0, 0, 2));
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }
}
