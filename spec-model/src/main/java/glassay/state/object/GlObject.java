package glassay.state.object;

/** An object with a name. It outlives its deletion where a framebuffer that is not bound still holds it. */
public abstract class GlObject {
    private final int name;
    private boolean deleted;

    GlObject(int name) {
        this.name = name;
    }

    public int name() {
        return name;
    }

    public boolean isDeleted() {
        return deleted;
    }

    void markDeleted() {
        deleted = true;
    }
}
