package glassay.harness.stranger;

import glassay.api.EglCommand;
import glassay.api.Extension;
import glassay.egl.binding.EglBinding;
import glassay.egl.model.ReferenceEglEngine;
import glassay.engine.EglEngine;
import glassay.engine.EglRequest;
import glassay.engine.Engine;
import glassay.engine.Reply;
import java.util.List;
import java.util.Optional;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLDisplay;

/** A sound EGL with Android's habits: any object, null too, is the default display, and a list ends with its last element. */
public final class AndroidEgl extends EglBinding {
    public AndroidEgl() {
        super(new OneDisplay(new ReferenceEglEngine(Extension.IMPLEMENTED)));
    }

    @Override
    public EGLDisplay eglGetDisplay(Object ignored) {
        return super.eglGetDisplay(new Object());
    }

    @Override
    public boolean eglChooseConfig(
            EGLDisplay display, int[] attributes, EGLConfig[] configs, int capacity, int[] count) {
        if (attributes != null && attributes.length > 0 && attributes[attributes.length - 1] != EGL_NONE) {
            throw new IllegalArgumentException();
        }
        return super.eglChooseConfig(display, attributes, configs, capacity, count);
    }

    private record OneDisplay(EglEngine engine) implements EglEngine {
        @Override
        public Reply execute(EglRequest request) {
            return engine.execute(
                    request.command() == EglCommand.GET_DISPLAY
                            ? new EglRequest(request.command(), List.of(EglRequest.DEFAULT_DISPLAY))
                            : request);
        }

        @Override
        public Optional<Engine> current(int context) {
            return engine.current(context);
        }
    }
}
