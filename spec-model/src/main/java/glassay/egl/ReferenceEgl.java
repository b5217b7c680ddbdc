package glassay.egl;

import glassay.api.Extension;
import glassay.egl.binding.EglBinding;
import glassay.egl.model.ReferenceEglEngine;
import java.util.Set;

/** The EGL of the reference, which {@code EGLContext.getEGL()} gives. Each instance has a display of its own. */
public class ReferenceEgl extends EglBinding {
    public ReferenceEgl() {
        this(Extension.IMPLEMENTED);
    }

    /** Its contexts have only the given extensions. */
    public ReferenceEgl(Set<Extension> extensions) {
        super(new ReferenceEglEngine(extensions));
    }
}
