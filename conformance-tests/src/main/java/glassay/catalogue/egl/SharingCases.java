package glassay.catalogue.egl;

import static glassay.api.Gles.*;
import static glassay.catalogue.egl.EglScriptBuilder.*;
import static glassay.catalogue.kit.Colors.GREEN;
import static glassay.catalogue.kit.FramebufferSteps.COLOR;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.egl.state.Config;
import java.util.List;
import java.util.function.Function;

/** Objects that contexts share, and objects that they do not. */
public final class SharingCases {
    private SharingCases() {}

    public static void addTo(Cases all) {
        EglCases cases = new EglCases(all, "share");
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
            egl.texels(GL_TEXTURE_2D, 0, 1, GREEN);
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
        cases.addCurrent("framebuffer", (egl, handles) -> {
            int renderbuffer = newRenderbuffer(egl);
            int framebuffer = egl.newFramebuffer();
            egl.attachRenderbuffer(COLOR, renderbuffer);
            switchTo(egl, handles.withContext(egl, handles.context()));
            egl.glIsFramebufferOES(framebuffer);
            egl.bindFramebuffer(framebuffer);
            int type = GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES;
            egl.glGetFramebufferAttachmentParameterivOES(GL_FRAMEBUFFER_OES, COLOR, type, room(1), 0);
        });
        cases.addCurrent("through-a-third", (egl, handles) -> {
            EglHandles second = handles.withContext(egl, handles.context());
            EglHandles third = handles.withContext(egl, second.context());
            int texture = newTexture(egl);
            switchTo(egl, third);
            egl.eglDestroyContext(handles.display(), handles.context());
            egl.eglDestroyContext(handles.display(), second.context());
            egl.glIsTexture(texture);
            egl.genTexture();
            egl.glBindTexture(GL_TEXTURE_2D, texture);
            showTexture(egl);
        });
        cases.addCurrent("deleted-while-bound-elsewhere", (egl, handles) -> {
            int texture = newTexture(egl);
            switchTo(egl, handles.withContext(egl, handles.context()));
            egl.glDeleteTextures(1, new int[] {texture}, 0);
            switchTo(egl, handles);
            showTexture(egl);
        });
        cases.addCurrent("buffer-deleted-while-bound-elsewhere", (egl, handles) -> {
            int buffer = egl.newBuffer(GL_ARRAY_BUFFER, new float[6]);
            egl.glVertexPointer(2, GL_FLOAT, 0, 0);
            switchTo(egl, handles.withContext(egl, handles.context()));
            egl.glDeleteBuffers(1, new int[] {buffer}, 0);
            switchTo(egl, handles);
            egl.getIntegers(GL_ARRAY_BUFFER_BINDING, GL_VERTEX_ARRAY_BUFFER_BINDING);
            egl.glEnableClientState(GL_VERTEX_ARRAY);
            egl.glDrawArrays(GL_TRIANGLES, 0, 3);
            egl.glFinish();
        });
        cases.addCurrent("unfinished-change", (egl, handles) -> {
            int texture = newTexture(egl);
            egl.makeCurrent(handles.withContext(egl, handles.context()));
            egl.glBindTexture(GL_TEXTURE_2D, texture);
            egl.drawTexture();
            egl.glFinish();
        });
        // Both contexts stay current, so nothing but glFinish completes the copy.
        cases.addCurrent("finished-on-another-thread", (egl, handles) -> {
            int texture = newTexture(egl);
            EglHandles other = handles.withSurface(egl, EglHandles.WIDTH, EglHandles.HEIGHT)
                    .withContext(egl, handles.context());
            egl.onThread(1);
            egl.makeCurrent(other);
            egl.onThread(0);
            handles.context().getGL();
            egl.clearExactly(Colors.BLUE);
            egl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 2, 2, 0);
            egl.glFinish();
            egl.onThread(1);
            other.context().getGL();
            egl.glBindTexture(GL_TEXTURE_2D, texture);
            showTexture(egl);
        });
        cases.addCurrent("unlike-configs", (egl, handles) -> {
            int texture = newTexture(egl);
            Config usual = egl.find(unused -> true);
            EglHandles other = EglHandles.of(
                    egl, handles.display(), egl.config(handles.display(), config -> !config.isCompatibleWith(usual)));
            switchTo(egl, other.withContext(egl, handles.context()));
            egl.glIsTexture(texture);
        });
    }

    /** {@code create} makes an object and gives the calls that look for it, from a partner and from a stranger. */
    private static void addBothWays(EglCases cases, String name, Function<EglScriptBuilder, Runnable> create) {
        for (boolean shares : List.of(true, false)) {
            cases.addCurrent(name + (shares ? ".partner" : ".stranger"), (egl, handles) -> {
                Runnable look = create.apply(egl);
                switchTo(egl, handles.withContext(egl, shares ? handles.context() : EGL_NO_CONTEXT));
                look.run();
            });
        }
    }

    /** A change to a shared object is only sure to be seen once it has been completed. */
    private static void switchTo(EglScriptBuilder egl, EglHandles handles) {
        egl.glFinish();
        egl.makeCurrent(handles);
    }

    private static int newTexture(EglScriptBuilder egl) {
        int texture = egl.genTexture();
        egl.glBindTexture(GL_TEXTURE_2D, texture);
        egl.glTexParameterx(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        egl.texels(GL_TEXTURE_2D, 0, 1, GREEN);
        return texture;
    }

    private static void showTexture(EglScriptBuilder egl) {
        egl.glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, room(1), 0);
        egl.drawTexture();
        egl.readAll();
    }

    private static int newRenderbuffer(EglScriptBuilder egl) {
        int renderbuffer = egl.newRenderbuffer();
        egl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_RGBA4, 4, 2);
        return renderbuffer;
    }
}
