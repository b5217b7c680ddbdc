package glassay.catalogue.kit;

import static glassay.api.Command.*;
import static glassay.api.Gles.*;

import glassay.api.Command;

/** The four kinds of object that have names, with their commands. */
public enum ObjectKind {
    TEXTURE(GEN_TEXTURES, BIND_TEXTURE, IS_TEXTURE, DELETE_TEXTURES, GL_TEXTURE_2D),
    BUFFER(GEN_BUFFERS, BIND_BUFFER, IS_BUFFER, DELETE_BUFFERS, GL_ARRAY_BUFFER),
    RENDERBUFFER(GEN_RENDERBUFFERS, BIND_RENDERBUFFER, IS_RENDERBUFFER, DELETE_RENDERBUFFERS, GL_RENDERBUFFER_OES),
    FRAMEBUFFER(GEN_FRAMEBUFFERS, BIND_FRAMEBUFFER, IS_FRAMEBUFFER, DELETE_FRAMEBUFFERS, GL_FRAMEBUFFER_OES);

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
