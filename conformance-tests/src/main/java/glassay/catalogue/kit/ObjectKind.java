package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.Command;

/** The four kinds of object that have names, with their commands. */
public enum ObjectKind {
    TEXTURE(Command.GEN_TEXTURES, Command.BIND_TEXTURE, Command.IS_TEXTURE, Command.DELETE_TEXTURES, GL_TEXTURE_2D),
    BUFFER(Command.GEN_BUFFERS, Command.BIND_BUFFER, Command.IS_BUFFER, Command.DELETE_BUFFERS, GL_ARRAY_BUFFER),
    RENDERBUFFER(
            Command.GEN_RENDERBUFFERS,
            Command.BIND_RENDERBUFFER,
            Command.IS_RENDERBUFFER,
            Command.DELETE_RENDERBUFFERS,
            GL_RENDERBUFFER_OES),
    FRAMEBUFFER(
            Command.GEN_FRAMEBUFFERS,
            Command.BIND_FRAMEBUFFER,
            Command.IS_FRAMEBUFFER,
            Command.DELETE_FRAMEBUFFERS,
            GL_FRAMEBUFFER_OES);

    public final Command generate;
    public final Command bind;
    public final Command exists;
    public final Command delete;

    /** The usual one, where there are two. */
    public final int target;

    ObjectKind(Command generate, Command bind, Command exists, Command delete, int target) {
        this.generate = generate;
        this.bind = bind;
        this.exists = exists;
        this.delete = delete;
        this.target = target;
    }
}
