package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.oneIn;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ObjectKind;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.Attribute;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.object.GlObject;
import glassay.state.object.Texture;
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.TextureKind;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Runs of calls that reach a state which single random calls seldom would. */
record CallPatterns(SequenceBuilder sequence) {
    private static final Arbitrary<PixelFormat> RENDERABLE =
            Arbitraries.of(EnumSet.range(PixelFormat.RGBA_8888, PixelFormat.RGB_565));

    private static final int READ_SIDE = 8;

    void any() {
        sequence.next(Arbitraries.<Runnable>of(
                        this::texture,
                        this::texture,
                        this::framebuffer,
                        this::framebuffer,
                        this::deleteAttached,
                        this::respecifyAttached,
                        this::fillStack,
                        this::storedArray,
                        this::draw,
                        this::draw,
                        this::clearAndRead))
                .run();
    }

    /** A 2D texture or a cube map, complete in its base level and perhaps in all. */
    private void texture() {
        TextureKind kind = kind();
        int side = sequence.next(ImageArguments.SIDE);
        int levels = sequence.next(FLAG) ? 1 : Image.log2(side) + 1;
        texture(kind, sequence.next(Arbitraries.of(PixelFormat.class)), side, levels);
        if (levels == 1 && sequence.next(FLAG)) {
            sequence.call(Command.GENERATE_MIPMAP, kind.code());
        }
    }

    private int texture(TextureKind kind, PixelFormat format, int side, int levels) {
        int name = sequence.values.remember(ObjectKind.TEXTURE, gl().genTexture());
        gl().glBindTexture(kind.code(), name);
        if (sequence.next(oneIn(4))) {
            sequence.call(Command.TEX_PARAMETER, kind.code(), GL_GENERATE_MIPMAP, Operand.token(GL_TRUE));
        }
        for (ImageTarget target : sequence.state().texture(kind).targets()) {
            for (int level = 0; level < levels; level++) {
                int size = Image.levelSize(side, level);
                int base = format.base().code();
                byte[] pixels = sequence.next(new ImageArguments(sequence.state()).pixels(format, size, size));
                sequence.call(
                        Command.TEX_IMAGE, target.code(), level, base, size, size, 0, base, format.type(), pixels);
            }
        }
        return name;
    }

    private void framebuffer() {
        if (!gl().has(Extension.FRAMEBUFFER_OBJECT)) {
            return;
        }
        int side = sequence.next(ImageArguments.SIDE);
        sequence.values.remember(ObjectKind.FRAMEBUFFER, gl().newFramebuffer());
        if (sequence.next(FLAG)) {
            TextureKind kind = kind();
            int name = texture(kind, sequence.next(RENDERABLE), side, 1);
            ImageTarget face =
                    sequence.next(Arbitraries.of(sequence.state().texture(kind).targets()));
            gl().attachTexture(GL_COLOR_ATTACHMENT0_OES, face.code(), name);
        } else {
            attachRenderbuffer(
                    GL_COLOR_ATTACHMENT0_OES, sequence.next(Arbitraries.of(GL_RGB565_OES, GL_RGBA4, GL_RGB5_A1)), side);
        }
        if (sequence.next(FLAG)) {
            attachRenderbuffer(GL_DEPTH_ATTACHMENT_OES, GL_DEPTH_COMPONENT16, side);
        }
        gl().checkStatus();
        clearAndRead();
    }

    private void attachRenderbuffer(int point, int format, int side) {
        int name = sequence.values.remember(ObjectKind.RENDERBUFFER, gl().newRenderbuffer());
        sequence.call(Command.RENDERBUFFER_STORAGE, GL_RENDERBUFFER_OES, format, side, side);
        gl().attachRenderbuffer(point, name);
    }

    /** Deletes an attached object, while its framebuffer is bound or while another is. */
    private void deleteAttached() {
        attached().ifPresent(object -> {
            int framebuffer =
                    sequence.state().get(StateTable.FRAMEBUFFER).orElseThrow().name();
            boolean away = sequence.next(FLAG);
            if (away) {
                gl().bindFramebuffer(0);
            }
            sequence.call(
                    object instanceof Texture ? Command.DELETE_TEXTURES : Command.DELETE_RENDERBUFFERS,
                    1,
                    Operand.token(object.name()));
            if (away) {
                gl().bindFramebuffer(framebuffer);
            }
            gl().getAttachedTypes();
            gl().checkStatus();
        });
    }

    private void respecifyAttached() {
        attached().filter(object -> !object.isDeleted()).ifPresent(object -> {
            if (object instanceof Texture texture) {
                gl().glBindTexture(texture.kind().code(), texture.name());
                sequence.call(sequence.next(Arbitraries.of(Command.TEX_IMAGE, Command.TEX_SUB_IMAGE)));
            } else {
                gl().glBindRenderbufferOES(GL_RENDERBUFFER_OES, object.name());
                sequence.call(Command.RENDERBUFFER_STORAGE);
            }
            gl().checkStatus();
            sequence.callLikely(Command.READ_PIXELS);
        });
    }

    private Optional<GlObject> attached() {
        if (sequence.state().get(StateTable.FRAMEBUFFER).isEmpty()) {
            framebuffer();
        }
        return sequence.state()
                .get(StateTable.FRAMEBUFFER)
                .map(framebuffer -> List.copyOf(framebuffer.attachments().values()))
                .filter(attachments -> !attachments.isEmpty())
                .map(attachments -> sequence.next(Arbitraries.of(attachments)).object());
    }

    /** Runs into one end of a stack, or towards it. */
    private void fillStack() {
        sequence.call(Command.MATRIX_MODE);
        Command command = sequence.next(oneIn(3)) ? Command.POP_MATRIX : Command.PUSH_MATRIX;
        IntStream.range(0, sequence.next(Arbitraries.of(2, 5, 11, 33))).forEach(unused -> sequence.callLikely(command));
    }

    private void storedArray() {
        sequence.call(Command.GEN_BUFFERS);
        sequence.call(Command.BIND_BUFFER);
        sequence.call(Command.BUFFER_DATA);
        sequence.call(sequence.next(Arbitraries.of(EnumSet.range(Command.VERTEX_POINTER, Command.WEIGHT_POINTER))));
        if (sequence.next(oneIn(3))) {
            sequence.call(Command.DELETE_BUFFERS);
        }
    }

    private void draw() {
        if (sequence.reads()) {
            fillAndRead();
            return;
        }
        sequence.call(Command.VERTEX_POINTER);
        gl().glEnableClientState(GL_VERTEX_ARRAY);
        sequence.callLikely(sequence.next(Arbitraries.of(Command.DRAW_ARRAYS, Command.DRAW_ELEMENTS)));
    }

    /** Fills the viewport from plain vertices, and leaves texturing and the fragment operations as the sequence has set them. */
    private void fillAndRead() {
        ScriptBuilder gl = gl();

        gl.glDisable(GL_LIGHTING);
        for (int plane = 0; !sequence.state().enabledClipPlanes().isEmpty(); plane++) {
            gl.glDisable(GL_CLIP_PLANE0 + plane);
        }
        if (sequence.state().get(StateTable.MATRIX_PALETTE)) {
            gl.glDisable(GL_MATRIX_PALETTE_OES);
        }
        gl.onEachUnit(unit -> {
            gl.glClientActiveTexture(GL_TEXTURE0 + unit);
            Arrays.stream(Attribute.values())
                    .filter(array -> sequence.state().get(array.enabled()))
                    .forEach(array -> gl.glDisableClientState(array.enabled().pname()));
            if (sequence.state().get(StateTable.TEX_GEN)) {
                gl.glDisable(GL_TEXTURE_GEN_STR);
            }
            gl.resetMatrix(GL_TEXTURE);
            gl.glMultiTexCoord4f(GL_TEXTURE0 + unit, 0.3f, 0.6f, 0.1f, 1);
        });
        gl.resetMatrix(GL_PROJECTION);
        gl.resetMatrix(GL_MODELVIEW);
        gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
        gl.fill(Colors.tint(sequence.next(between(0, 6))));
        gl.readPixels(0, 0, READ_SIDE, READ_SIDE);
    }

    private void clearAndRead() {
        if (sequence.next(FLAG)) {
            sequence.call(Command.CLEAR_COLOR);
            sequence.callLikely(Command.CLEAR);
        }
        sequence.callLikely(Command.READ_PIXELS);
    }

    private TextureKind kind() {
        return gl().has(Extension.TEXTURE_CUBE_MAP) && sequence.next(oneIn(3))
                ? TextureKind.CUBE_MAP
                : TextureKind.TEXTURE_2D;
    }

    private ScriptBuilder gl() {
        return sequence.gl;
    }
}
