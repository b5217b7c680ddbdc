package glassay.egl.binding;

import glassay.api.Gles;
import glassay.binding.Binding;
import glassay.engine.EglEngine;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.state.ContextState;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.opengles.GL;

/**
 * A context of the binding. JSR 239 does not say what its GL does on a thread to which it is not current; here each
 * call then throws {@link IllegalStateException} before it touches anything, as in Sun's implementation.
 */
final class BoundContext extends EGLContext {
    private final Gles gl;

    BoundContext(EglEngine egl, int number) {
        gl = Binding.over(new Engine() {
            @Override
            public Reply execute(Request request) {
                return current().execute(request);
            }

            @Override
            public ContextState clientState() {
                return current().clientState();
            }

            private Engine current() {
                return egl.current(number)
                        .orElseThrow(
                                () -> new IllegalStateException(
                                        "The context of this GL is not current to the calling thread. Call eglMakeCurrent first."));
            }
        });
    }

    @Override
    public GL getGL() {
        return gl;
    }
}
