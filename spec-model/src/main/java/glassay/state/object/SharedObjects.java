package glassay.state.object;

/** The objects that contexts share when one is created to share with another. */
public record SharedObjects(
        Namespace<BufferObject> buffers,
        Namespace<Texture> textures,
        Namespace<Renderbuffer> renderbuffers,
        Namespace<Framebuffer> framebuffers) {
    public SharedObjects() {
        this(new Namespace<>(), new Namespace<>(), new Namespace<>(), new Namespace<>());
    }
}
