package glassay.catalogue.egl;

import static glassay.api.Gles.*;
import static glassay.catalogue.egl.EglScriptBuilder.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import java.util.List;
import java.util.function.BiConsumer;
import javax.microedition.khronos.egl.EGLDisplay;

/** Pbuffers as textures. An implementation may have no config that can be bound. */
public final class RenderToTextureCases {
    private static final int[] TEXTURE_ATTRIBUTES = {
        EGL_TEXTURE_FORMAT, EGL_TEXTURE_TARGET, EGL_MIPMAP_TEXTURE, EGL_MIPMAP_LEVEL
    };

    private RenderToTextureCases() {}

    public static void addTo(Cases all) {
        EglCases cases = new EglCases(all, "texture");
        addPlain(cases, "defaults", (egl, handles) -> egl.querySurface(handles, TEXTURE_ATTRIBUTES));
        addPlain(
                cases,
                "format-alone",
                (egl, handles) -> handles.withSurface(egl, 4, 4, EGL_TEXTURE_FORMAT, EGL_TEXTURE_RGB));
        addPlain(
                cases,
                "target-alone",
                (egl, handles) -> handles.withSurface(egl, 4, 4, EGL_TEXTURE_TARGET, EGL_TEXTURE_2D));
        addPlain(cases, "unknown-format", (egl, handles) -> texture(egl, handles, 4, 4, NO_TOKEN));
        addPlain(cases, "odd-size", (egl, handles) -> texture(egl, handles, 3, 5, EGL_TEXTURE_RGB));
        addPlain(cases, "level-without-mipmaps", (egl, handles) -> {
            egl.eglSurfaceAttrib(handles.display(), handles.surface(), EGL_MIPMAP_LEVEL, 2);
            egl.querySurface(handles, EGL_MIPMAP_LEVEL, EGL_WIDTH);
            egl.clearExactly(Colors.CYAN);
            egl.readAll();
        });
        addPlain(cases, "set-unknown", (egl, handles) -> {
            egl.eglSurfaceAttrib(handles.display(), handles.surface(), EGL_WIDTH, 2);
            egl.eglSurfaceAttrib(handles.display(), EGL_NO_SURFACE, EGL_MIPMAP_LEVEL, 0);
        });
        addPlain(cases, "no-format.bind", RenderToTextureCases::bind);
        addPlain(cases, "no-format.release", RenderToTextureCases::release);
        for (int format : List.of(EGL_TEXTURE_RGB, EGL_TEXTURE_RGBA)) {
            cases.add("draw." + ConfigCases.slug(format), (egl, display) -> {
                EglHandles handles = bindable(egl, display, format);
                EglHandles texture = painted(egl, handles, format);
                egl.querySurface(display, texture.surface(), TEXTURE_ATTRIBUTES);
                bind(egl, texture);
                show(egl);
                release(egl, texture);
                show(egl);
            });
        }
        addBindable(cases, "twice", (egl, texture) -> {
            bind(egl, texture);
            bind(egl, texture);
            release(egl, texture);
            bind(egl, texture);
        });
        addBindable(cases, "unknown-buffer", (egl, texture) -> {
            egl.eglBindTexImage(texture.display(), texture.surface(), NO_TOKEN);
            bind(egl, texture);
            egl.eglReleaseTexImage(texture.display(), texture.surface(), NO_TOKEN);
        });
        addBindable(cases, "release-unbound", RenderToTextureCases::release);
        addBindable(cases, "no-context", (egl, texture) -> {
            egl.release(texture.display());
            bind(egl, texture);
        });
        addBindable(cases, "released-by.deletion", (egl, texture) -> {
            int name = egl.genTexture();
            egl.glBindTexture(GL_TEXTURE_2D, name);
            bind(egl, texture);
            egl.glDeleteTextures(1, new int[] {name}, 0);
            bind(egl, texture);
        });
        addBindable(cases, "released-by.new-image", (egl, texture) -> {
            bind(egl, texture);
            egl.texels(GL_TEXTURE_2D, 0, 1, Colors.GREEN);
            bind(egl, texture);
        });
        addBindable(cases, "released-by.other-level", (egl, texture) -> {
            bind(egl, texture);
            egl.glTexImage2D(GL_TEXTURE_2D, 1, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, direct(new byte[4]));
            show(egl);
        });
    }

    private static void addPlain(EglCases cases, String name, BiConsumer<EglScriptBuilder, EglHandles> script) {
        cases.addCurrent(name, (egl, handles) -> {
            egl.needsEgl11();
            script.accept(egl, handles);
        });
    }

    /** The script gets a pbuffer that can be bound, while another is current. */
    private static void addBindable(EglCases cases, String name, BiConsumer<EglScriptBuilder, EglHandles> script) {
        cases.add(
                name,
                (egl, display) ->
                        script.accept(egl, painted(egl, bindable(egl, display, EGL_TEXTURE_RGB), EGL_TEXTURE_RGB)));
    }

    private static EglHandles bindable(EglScriptBuilder egl, EGLDisplay display, int format) {
        egl.needsEgl11();
        return EglHandles.of(egl, display, egl.config(display, config -> config.bindsTo(format)));
    }

    /** A red pbuffer with a blue lower left quarter, which shows a texture that is flipped. */
    private static EglHandles painted(EglScriptBuilder egl, EglHandles handles, int format) {
        EglHandles texture = texture(egl, handles, EglHandles.WIDTH, EglHandles.HEIGHT, format);
        egl.makeCurrent(texture);
        egl.clearExactly(Colors.RED);
        egl.glScissor(0, 0, EglHandles.WIDTH / 2, EglHandles.HEIGHT / 2);
        egl.with(GL_SCISSOR_TEST, () -> egl.clearExactly(Colors.BLUE));
        egl.makeCurrent(handles);
        egl.glBindTexture(GL_TEXTURE_2D, egl.genTexture());
        egl.glTexParameterx(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        return texture;
    }

    private static EglHandles texture(EglScriptBuilder egl, EglHandles handles, int width, int height, int format) {
        return handles.withSurface(egl, width, height, EGL_TEXTURE_FORMAT, format, EGL_TEXTURE_TARGET, EGL_TEXTURE_2D);
    }

    private static void show(EglScriptBuilder egl) {
        egl.drawTexture();
        egl.readAll();
    }

    private static void bind(EglScriptBuilder egl, EglHandles texture) {
        egl.eglBindTexImage(texture.display(), texture.surface(), EGL_BACK_BUFFER);
    }

    private static void release(EglScriptBuilder egl, EglHandles texture) {
        egl.eglReleaseTexImage(texture.display(), texture.surface(), EGL_BACK_BUFFER);
    }
}
