package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.Command;
import java.util.Arrays;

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

    /** Generates names into an array that has no guards. */
    public int[] generate(CommandSteps gl, int count) {
        int[] names = new int[count];
        gl.call(CallForm.plain(generate).get(0).entry(), count, names, 0);
        return names;
    }

    /** Binds each of some names in turn. */
    public void bind(CommandSteps gl, int... names) {
        Arrays.stream(names).forEach(name -> gl.send(bind, target, name));
    }

    /** Asks of each name whether it is that of an object. */
    public void ask(CommandSteps gl, int... names) {
        Arrays.stream(names).forEach(name -> gl.send(exists, name));
    }

    /** Deletes names from an array that has no guards. */
    public void delete(CommandSteps gl, int... names) {
        gl.call(CallForm.plain(delete).get(0).entry(), names.length, names, 0);
    }
}
