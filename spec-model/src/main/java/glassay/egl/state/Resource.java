package glassay.egl.state;

/** A surface or a context. Once it is marked for deletion it lasts only while it is current (EGL 1.1 §3.5.4, §3.7.2). */
public abstract class Resource {
    private final int handle;
    private final Config config;
    private boolean markedForDeletion;

    Resource(int handle, Config config) {
        this.handle = handle;
        this.config = config;
    }

    public int handle() {
        return handle;
    }

    public Config config() {
        return config;
    }

    public boolean isMarkedForDeletion() {
        return markedForDeletion;
    }

    void markForDeletion() {
        markedForDeletion = true;
    }
}
