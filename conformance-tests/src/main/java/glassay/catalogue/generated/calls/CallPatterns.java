package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.object.GlObject;
import glassay.state.object.Texture;
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.TextureKind;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Runs of calls that reach a state which single random calls seldom would. */
record CallPatterns(SequenceBuilder author) {
    void any() {
        author.draws
                .dice
                .<Runnable>pick(List.of(
                        this::texture,
                        this::texture,
                        this::framebuffer,
                        this::framebuffer,
                        this::deleteAttached,
                        this::respecifyAttached,
                        this::fillStack,
                        this::storedArray,
                        this::draw,
                        this::clearAndRead))
                .run();
    }

    /** A 2D texture or a cube map, complete in its base level and perhaps in all. */
    private void texture() {
        TextureKind kind = kind();
        int side = new ImageArguments(author.draws).side();
        int levels = dice().oneIn(2) ? 1 : Image.log2(side) + 1;
        texture(kind, dice().pick(List.of(PixelFormat.values())), side, levels);
        if (levels == 1 && dice().oneIn(2)) {
            author.call(Command.GENERATE_MIPMAP, kind.code());
        }
    }

    private int texture(TextureKind kind, PixelFormat format, int side, int levels) {
        int name = author.draws.remember(ObjectKind.TEXTURE, gl().genTexture());
        gl().glBindTexture(kind.code(), name);
        if (dice().oneIn(4)) {
            author.call(Command.TEX_PARAMETER, kind.code(), GL_GENERATE_MIPMAP, Operand.token(GL_TRUE));
        }
        for (ImageTarget target : author.draws.state().texture(kind).targets()) {
            for (int level = 0; level < levels; level++) {
                int size = Image.levelSize(side, level);
                int code = format.base().code();
                author.call(
                        Command.TEX_IMAGE,
                        target.code(),
                        level,
                        code,
                        size,
                        size,
                        0,
                        code,
                        format.type(),
                        new ImageArguments(author.draws).pixels(format, size, size));
            }
        }
        return name;
    }

    private void framebuffer() {
        if (!gl().has(Extension.FRAMEBUFFER_OBJECT)) {
            return;
        }
        int side = new ImageArguments(author.draws).side();
        author.draws.remember(ObjectKind.FRAMEBUFFER, gl().newFramebuffer());
        if (dice().oneIn(2)) {
            TextureKind kind = kind();
            int name = texture(
                    kind,
                    dice().pick(List.of(PixelFormat.values()).subList(0, PixelFormat.RGB_565.ordinal() + 1)),
                    side,
                    1);
            ImageTarget face = dice().pick(author.draws.state().texture(kind).targets());
            gl().attachTexture(GL_COLOR_ATTACHMENT0_OES, face.code(), name);
        } else {
            attachRenderbuffer(GL_COLOR_ATTACHMENT0_OES, dice().pick(GL_RGB565_OES, GL_RGBA4, GL_RGB5_A1), side);
        }
        if (dice().oneIn(2)) {
            attachRenderbuffer(GL_DEPTH_ATTACHMENT_OES, GL_DEPTH_COMPONENT16, side);
        }
        gl().checkStatus();
        clearAndRead();
    }

    private void attachRenderbuffer(int point, int format, int side) {
        int name = author.draws.remember(ObjectKind.RENDERBUFFER, gl().newRenderbuffer());
        author.call(Command.RENDERBUFFER_STORAGE, GL_RENDERBUFFER_OES, format, side, side);
        gl().attachRenderbuffer(point, name);
    }

    /** Deletes an attached object, while its framebuffer is bound or while another is. */
    private void deleteAttached() {
        attached().ifPresent(object -> {
            int framebuffer = author.draws
                    .state()
                    .get(StateTable.FRAMEBUFFER)
                    .orElseThrow()
                    .name();
            boolean away = dice().oneIn(2);
            if (away) {
                gl().glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
            }
            author.call(
                    object instanceof Texture ? Command.DELETE_TEXTURES : Command.DELETE_RENDERBUFFERS,
                    1,
                    Operand.token(object.name()));
            if (away) {
                gl().glBindFramebufferOES(GL_FRAMEBUFFER_OES, framebuffer);
            }
            gl().getAttachedTypes();
            gl().checkStatus();
        });
    }

    private void respecifyAttached() {
        attached().filter(object -> !object.isDeleted()).ifPresent(object -> {
            if (object instanceof Texture texture) {
                gl().glBindTexture(texture.kind().code(), texture.name());
                author.call(dice().oneIn(2) ? Command.TEX_IMAGE : Command.TEX_SUB_IMAGE);
            } else {
                gl().glBindRenderbufferOES(GL_RENDERBUFFER_OES, object.name());
                author.call(Command.RENDERBUFFER_STORAGE);
            }
            gl().checkStatus();
            author.venture(Command.READ_PIXELS);
        });
    }

    private Optional<GlObject> attached() {
        if (author.draws.state().get(StateTable.FRAMEBUFFER).isEmpty()) {
            framebuffer();
        }
        return author.draws
                .state()
                .get(StateTable.FRAMEBUFFER)
                .map(framebuffer -> List.copyOf(framebuffer.attachments().values()))
                .filter(attachments -> !attachments.isEmpty())
                .map(attachments -> dice().pick(attachments).object());
    }

    /** Runs into one end of a stack, or towards it. */
    private void fillStack() {
        author.call(Command.MATRIX_MODE);
        Command command = dice().oneIn(3) ? Command.POP_MATRIX : Command.PUSH_MATRIX;
        IntStream.range(0, dice().pick(2, 5, 11, 33)).forEach(unused -> author.venture(command));
    }

    private void storedArray() {
        author.call(Command.GEN_BUFFERS);
        author.call(Command.BIND_BUFFER);
        author.call(Command.BUFFER_DATA);
        author.call(dice().pick(List.copyOf(EnumSet.range(Command.VERTEX_POINTER, Command.WEIGHT_POINTER))));
        if (dice().oneIn(3)) {
            author.call(Command.DELETE_BUFFERS);
        }
    }

    private void draw() {
        author.call(Command.VERTEX_POINTER);
        gl().glEnableClientState(GL_VERTEX_ARRAY);
        author.venture(dice().oneIn(2) ? Command.DRAW_ARRAYS : Command.DRAW_ELEMENTS);
    }

    private void clearAndRead() {
        if (dice().oneIn(2)) {
            author.call(Command.CLEAR_COLOR);
            author.venture(Command.CLEAR);
        }
        author.venture(Command.READ_PIXELS);
    }

    private TextureKind kind() {
        return gl().has(Extension.TEXTURE_CUBE_MAP) && dice().oneIn(3) ? TextureKind.CUBE_MAP : TextureKind.TEXTURE_2D;
    }

    private ScriptBuilder gl() {
        return author.gl;
    }

    private RandomSource dice() {
        return author.draws.dice;
    }
}
