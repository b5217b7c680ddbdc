package glassay.egl.state;

import glassay.api.EglError;
import glassay.api.ErrorCode;
import java.util.List;
import java.util.Optional;

/** What EGL keeps for one thread. */
public final class EglThread {
    private List<ErrorCode> errors = List.of(EglError.SUCCESS);
    private Optional<Current> current = Optional.empty();

    /** A current context and its surfaces. */
    public record Current(RenderingContext context, DrawingSurface draw, DrawingSurface read) {
        public boolean holds(Resource resource) {
            return List.of(context, draw, read).contains(resource);
        }
    }

    /** What the last call may have left for {@code eglGetError}: one code, unless a judge could not see which. */
    public List<ErrorCode> errors() {
        return errors;
    }

    public void setErrors(List<ErrorCode> possible) {
        errors = possible;
    }

    public Optional<Current> current() {
        return current;
    }

    void setCurrent(Optional<Current> next) {
        current = next;
    }
}
