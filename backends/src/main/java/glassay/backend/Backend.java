package glassay.backend;

import glassay.agent.ContextSource;
import java.util.Optional;

/** A source of fresh GL contexts. An implementing class needs a public constructor without arguments. */
public interface Backend {
    /** A fresh context, current on the calling thread, on a surface with at least the given bit depths. */
    Context open(Surface surface);

    /** An object that implements {@code EGL10}, and perhaps {@code EGL11}. Without one, the EGL cases are unsupported. */
    default Optional<Object> egl() {
        return Optional.empty();
    }

    /** One context and its surface. */
    interface Context extends ContextSource.Context, AutoCloseable {
        /** An object that implements {@code GL10} and whichever other GL interfaces the implementation supports. */
        @Override
        Object gl();

        @Override
        void close();

        /** One that runs {@code onClose} when it is closed. */
        static Context of(Object gl, Runnable onClose) {
            record Opened(Object gl, Runnable onClose) implements Context {
                @Override
                public void close() {
                    onClose.run();
                }
            }
            return new Opened(gl, onClose);
        }
    }
}
