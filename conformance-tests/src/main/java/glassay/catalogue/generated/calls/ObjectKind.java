package glassay.catalogue.generated.calls;

import glassay.api.Command;
import java.util.Arrays;
import java.util.List;

/** The four kinds of object that have names, with their commands. */
enum ObjectKind {
    TEXTURE(Command.GEN_TEXTURES, Command.DELETE_TEXTURES, Command.IS_TEXTURE),
    BUFFER(Command.GEN_BUFFERS, Command.DELETE_BUFFERS, Command.IS_BUFFER),
    RENDERBUFFER(Command.GEN_RENDERBUFFERS, Command.DELETE_RENDERBUFFERS, Command.IS_RENDERBUFFER),
    FRAMEBUFFER(Command.GEN_FRAMEBUFFERS, Command.DELETE_FRAMEBUFFERS, Command.IS_FRAMEBUFFER);

    final Command generate;
    final Command delete;
    final Command exists;

    ObjectKind(Command generate, Command delete, Command exists) {
        this.generate = generate;
        this.delete = delete;
        this.exists = exists;
    }

    static ObjectKind of(Command command) {
        return Arrays.stream(values())
                .filter(kind -> List.of(kind.generate, kind.delete, kind.exists).contains(command))
                .findFirst()
                .orElseThrow();
    }
}
