package glassay.catalogue.egl;

import static glassay.api.Gles.*;
import static glassay.catalogue.egl.EglScriptBuilder.*;
import static glassay.catalogue.kit.ScriptBuilder.bytes;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Extension;
import glassay.egl.state.Config;
import java.util.List;
import java.util.function.Function;

/** Objects that contexts share, and objects that they do not. */
final class SharingCases {
    private SharingCases() {}

    static void addTo(EglCases cases) {
        addBothWays(cases, "texture", egl -> {
            int texture = newTexture(egl);
            return () -> {
                egl.glIsTexture(texture);
                egl.glBindTexture(GL_TEXTURE_2D, texture);
                showTexture(egl);
            };
        });
        addBothWays(cases, "default-texture", egl -> {
            egl.glTexParameterx(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
            greenTexel(egl);
            return () -> showTexture(egl);
        });
        addBothWays(cases, "buffer", egl -> {
            int buffer = egl.genBuffer();
            egl.glBindBuffer(GL_ARRAY_BUFFER, buffer);
            egl.glBufferData(GL_ARRAY_BUFFER, 12, direct(new float[3]), GL_DYNAMIC_DRAW);
            return () -> {
                egl.glIsBuffer(buffer);
                egl.getIntegers(GL_ARRAY_BUFFER_BINDING);
                egl.glBindBuffer(GL_ARRAY_BUFFER, buffer);
                egl.glGetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, room(1), 0);
            };
        });
        addBothWays(cases, "renderbuffer", egl -> {
            int renderbuffer = newRenderbuffer(egl);
            return () -> {
                egl.glIsRenderbufferOES(renderbuffer);
                egl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, renderbuffer);
                egl.glGetRenderbufferParameterivOES(GL_RENDERBUFFER_OES, GL_RENDERBUFFER_WIDTH_OES, room(1), 0);
            };
        });
        cases.addCurrent("framebuffer", (egl, rig) -> {
            int renderbuffer = newRenderbuffer(egl);
            int framebuffer = egl.genFramebuffer();
            egl.bindFramebuffer(framebuffer);
            egl.glFramebufferRenderbufferOES(
                    GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_RENDERBUFFER_OES, renderbuffer);
            switchTo(egl, rig.withContext(egl, rig.context()));
            egl.glIsFramebufferOES(framebuffer);
            egl.bindFramebuffer(framebuffer);
            egl.glGetFramebufferAttachmentParameterivOES(
                    GL_FRAMEBUFFER_OES,
                    GL_COLOR_ATTACHMENT0_OES,
                    GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES,
                    room(1),
                    0);
        });
        cases.addCurrent("through-a-third", (egl, rig) -> {
            EglHandles second = rig.withContext(egl, rig.context());
            EglHandles third = rig.withContext(egl, second.context());
            int texture = newTexture(egl);
            switchTo(egl, third);
            egl.eglDestroyContext(rig.display(), rig.context());
            egl.eglDestroyContext(rig.display(), second.context());
            egl.glIsTexture(texture);
            egl.genTexture();
            egl.glBindTexture(GL_TEXTURE_2D, texture);
            showTexture(egl);
        });
        cases.addCurrent("deleted-while-bound-elsewhere", (egl, rig) -> {
            int texture = newTexture(egl);
            switchTo(egl, rig.withContext(egl, rig.context()));
            egl.glDeleteTextures(1, new int[] {texture}, 0);
            switchTo(egl, rig);
            showTexture(egl);
        });
        cases.addCurrent("unfinished-change", (egl, rig) -> {
            int texture = newTexture(egl);
            egl.makeCurrent(rig.withContext(egl, rig.context()));
            egl.glBindTexture(GL_TEXTURE_2D, texture);
            egl.drawTexture();
            egl.glFinish();
        });
        cases.addCurrent("unlike-configs", (egl, rig) -> {
            int texture = newTexture(egl);
            Config usual = egl.find(unused -> true);
            EglHandles other = EglHandles.of(
                    egl, rig.display(), egl.config(rig.display(), config -> !config.isCompatibleWith(usual)));
            switchTo(egl, other.withContext(egl, rig.context()));
            egl.glIsTexture(texture);
        });
    }

    static void greenTexel(EglScriptBuilder egl) {
        egl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes(0, -1, 0, -1));
    }

    /** {@code create} makes an object and gives the calls that look for it, from a partner and from a stranger. */
    private static void addBothWays(EglCases cases, String name, Function<EglScriptBuilder, Runnable> create) {
        for (boolean shares : List.of(true, false)) {
            cases.addCurrent(name + (shares ? ".partner" : ".stranger"), (egl, rig) -> {
                Runnable look = create.apply(egl);
                switchTo(egl, rig.withContext(egl, shares ? rig.context() : EGL_NO_CONTEXT));
                look.run();
            });
        }
    }

    /** A change to a shared object is only sure to be seen once it has been completed. */
    private static void switchTo(EglScriptBuilder egl, EglHandles rig) {
        egl.glFinish();
        egl.makeCurrent(rig);
    }

    private static int newTexture(EglScriptBuilder egl) {
        int texture = egl.genTexture();
        egl.glBindTexture(GL_TEXTURE_2D, texture);
        egl.glTexParameterx(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        greenTexel(egl);
        return texture;
    }

    private static void showTexture(EglScriptBuilder egl) {
        egl.glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, room(1), 0);
        egl.drawTexture();
        egl.readAll();
    }

    private static int newRenderbuffer(EglScriptBuilder egl) {
        egl.needs(Extension.FRAMEBUFFER_OBJECT);
        int renderbuffer = egl.genRenderbuffer();
        egl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, renderbuffer);
        egl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, 4, 2);
        return renderbuffer;
    }
}
