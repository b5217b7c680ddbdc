package glassay.catalogue.core;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.kit.Form;
import glassay.catalogue.kit.FramebufferSteps;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.Scribe;
import glassay.catalogue.kit.TextureSteps;
import glassay.state.StateTable;
import glassay.state.Variable;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.nio.Buffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** At least one legal call of every command, by the part of the state that it is about. */
final class Usages {
    private static final int SIDE = 4;
    private static final int COLOR_POINT = GL_COLOR_ATTACHMENT0_OES;

    /** Enough zeros for the three vertices of a draw, in any array. */
    private static final byte[] ZEROS = new byte[64];

    private Usages() {}

    /** The calls that set a variable of the state tables: the first of each setting, and those of the extensions. */
    static List<Usage> setters() {
        return Stream.concat(
                        settings().filter(setting -> !changesMatrix(setting)).map(Usage::of),
                        Stream.of(
                                Usage.of(Command.BLEND_FUNC_SEPARATE, GL_DST_COLOR, GL_SRC_COLOR, GL_DST_ALPHA, GL_ONE)
                                        .seenBy(asking(GL_BLEND_SRC_RGB, GL_BLEND_DST_ALPHA)),
                                Usage.of(Command.BLEND_EQUATION, GL_FUNC_SUBTRACT)
                                        .seenBy(asking(GL_BLEND_EQUATION)),
                                Usage.of(Command.BLEND_EQUATION_SEPARATE, GL_FUNC_REVERSE_SUBTRACT, GL_FUNC_SUBTRACT)
                                        .seenBy(asking(GL_BLEND_EQUATION_ALPHA)),
                                Usage.of(Command.CURRENT_PALETTE_MATRIX, 1),
                                Usage.of(Command.TEX_GEN, GL_STR, GL_TEXTURE_GEN_MODE, Operand.token(GL_NORMAL_MAP))
                                        .after(gl -> gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, GL_REFLECTION_MAP))
                                        .seenBy(Query.of(StateTable.TEX_GEN_MODE)::ask),
                                turning(Command.ENABLE, GL_TEXTURE_2D),
                                turning(Command.DISABLE, GL_TEXTURE_2D),
                                turning(Command.ENABLE_CLIENT_STATE, GL_TEXTURE_COORD_ARRAY),
                                turning(Command.DISABLE_CLIENT_STATE, GL_TEXTURE_COORD_ARRAY)))
                .toList();
    }

    /** The other calls, in groups whose members can follow one another in any state. */
    static Map<String, List<Usage>> others() {
        return Map.of(
                "getters", getters(),
                "matrices", matrices(),
                "arrays", arrays(),
                "draws", draws(),
                "buffers", buffers(),
                "textures", textures(),
                "framebuffers", framebuffers());
    }

    static Stream<Setting> settings() {
        return new TreeMap<>(SettingCases.areas()).values().stream().flatMap(List::stream);
    }

    /** Gives each array room for a draw. */
    static void pointAll(Scribe gl) {
        ArrayCommand.ALL.stream()
                .filter(array -> gl.profile().meets(array.extension()))
                .forEach(array -> array.point(gl, 0, ZEROS));
    }

    private static boolean changesMatrix(Setting setting) {
        return setting.queries().get(0).variable().equals(StateTable.MODELVIEW);
    }

    private static Usage turning(Command command, int capability) {
        return Usage.of(command, capability).seenBy(asking(capability));
    }

    private static Consumer<Scribe> asking(int... pnames) {
        return gl -> Query.ask(gl, pnames);
    }

    /** One variable for each getter. {@link OverloadCases} reads the rest. */
    private static List<Usage> getters() {
        Stream<Usage> ofVariables = Stream.<Variable<?>>of(
                        StateTable.VIEWPORT,
                        StateTable.CLIP_PLANE,
                        StateTable.LIGHT_AMBIENT,
                        StateTable.MATERIAL_EMISSION,
                        StateTable.WRAP_S,
                        StateTable.ENV_MODE,
                        StateTable.TEX_GEN_MODE)
                .map(Query::of)
                .map(query -> Usage.of(query.command(), query.operands()));
        return Stream.concat(
                        ofVariables,
                        Stream.of(
                                Usage.of(Command.GET_ERROR),
                                Usage.of(Command.GET_STRING, GL_VENDOR),
                                Usage.of(Command.IS_ENABLED, GL_FOG),
                                Usage.of(Command.FLUSH),
                                Usage.of(Command.FINISH)))
                .toList();
    }

    /** On the texture matrix, of which each unit has its own. */
    private static List<Usage> matrices() {
        Consumer<Scribe> begin = gl -> {
            gl.glMatrixMode(GL_TEXTURE);
            GeometrySettings.loadGeneral(gl);
        };
        Consumer<Scribe> witness = asking(GL_TEXTURE_MATRIX, GL_TEXTURE_STACK_DEPTH);
        Stream<Usage> changes = Stream.concat(
                settings().filter(Usages::changesMatrix).map(Usage::of),
                Stream.of(
                        Usage.of(Command.PUSH_MATRIX),
                        Usage.of(Command.POP_MATRIX),
                        Usage.of(Command.QUERY_CURRENT_MATRIX, Operand.room(16), Operand.room(16)),
                        Usage.of(Command.LOAD_PALETTE_FROM_MODEL_VIEW)));
        return changes.map(usage -> usage.after(
                                usage.command() == Command.POP_MATRIX ? begin.andThen(Scribe::glPushMatrix) : begin)
                        .seenBy(
                                usage.command() == Command.PUSH_MATRIX
                                        ? witness.andThen(Scribe::glPopMatrix)
                                        : witness))
                .toList();
    }

    private static List<Usage> arrays() {
        Stream<Usage> pointers = ArrayCommand.ALL.stream().map(array -> {
            int type = array.type().code();
            Usage usage = array.hasSize()
                    ? Usage.of(array.command(), array.attribute().minimumSize(), type, 16, ZEROS)
                    : Usage.of(array.command(), type, 16, ZEROS);
            return usage.after(gl -> array.point(gl, 0, ZEROS)).seenBy(array::ask);
        });
        // The second place shows a write past the first.
        Usage query = Usage.of(Command.GET_POINTER, GL_TEXTURE_COORD_ARRAY_POINTER, new Buffer[2])
                .after(Usages::pointAll);
        return Stream.concat(pointers, Stream.of(query)).toList();
    }

    /** The read is of a pixel that the clear defines and no draw comes near. */
    private static List<Usage> draws() {
        return List.of(
                Usage.of(Command.CLEAR, GL_COLOR_BUFFER_BIT),
                Usage.of(Command.READ_PIXELS, 2, 3, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, new byte[4])
                        .after(gl -> gl.glClear(GL_COLOR_BUFFER_BIT)),
                Usage.of(Command.DRAW_ARRAYS, GL_TRIANGLES, 0, 3).after(Usages::pointAll),
                Usage.of(Command.DRAW_ELEMENTS, GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, new byte[] {0, 1, 2})
                        .after(Usages::pointAll),
                Usage.of(Command.DRAW_TEX, Operand.numbers(50, 50, 0, 2, 2))
                        .refusing(Operand.numbers(50, 50, 0, 0, 2))
                        .refusing(Operand.numbers(50, 50, 0, 2, -2)));
    }

    private static List<Usage> buffers() {
        Consumer<Scribe> bound = gl -> Steps.store(gl, GL_ELEMENT_ARRAY_BUFFER, ZEROS);
        Stream<Usage> contents = Stream.of(
                Usage.of(Command.BUFFER_DATA, GL_ELEMENT_ARRAY_BUFFER, 8, ZEROS, GL_DYNAMIC_DRAW),
                Usage.of(Command.BUFFER_SUB_DATA, GL_ELEMENT_ARRAY_BUFFER, 4, 8, ZEROS),
                Usage.of(Command.GET_BUFFER_PARAMETER, GL_ELEMENT_ARRAY_BUFFER, GL_BUFFER_SIZE, Operand.room(1)));
        return Stream.concat(
                        names(
                                Command.GEN_BUFFERS,
                                Command.BIND_BUFFER,
                                GL_ELEMENT_ARRAY_BUFFER,
                                Command.IS_BUFFER,
                                Command.DELETE_BUFFERS),
                        contents.map(usage -> usage.after(bound)))
                .toList();
    }

    private static List<Usage> textures() {
        PixelFormat rgb = PixelFormat.RGB_888;
        int half = SIDE / 2;
        int paletted = PalettedFormat.PALETTE4_RGB8.code();
        int bytes = (int) PalettedFormat.PALETTE4_RGB8.byteSize(half, half, 1);
        Stream<Usage> images = Stream.of(
                Usage.of(Command.TEX_IMAGE, GL_TEXTURE_2D, 0, GL_RGB, half, half, 0, GL_RGB, rgb.type(), ZEROS),
                Usage.of(Command.TEX_SUB_IMAGE, GL_TEXTURE_2D, 0, 1, 1, half, half, GL_RGB, rgb.type(), ZEROS),
                Usage.of(Command.COPY_TEX_IMAGE, GL_TEXTURE_2D, 0, GL_RGB, 0, 0, half, half, 0),
                Usage.of(Command.COPY_TEX_SUB_IMAGE, GL_TEXTURE_2D, 0, 1, 1, 0, 0, half, half),
                Usage.of(Command.COMPRESSED_TEX_IMAGE, GL_TEXTURE_2D, 0, paletted, half, half, 0, bytes, ZEROS),
                // It has no legal call.
                Usage.of(Command.COMPRESSED_TEX_SUB_IMAGE, GL_TEXTURE_2D, 0, 0, 0, half, half, paletted, bytes, ZEROS));
        Consumer<Scribe> begin = gl -> TextureSteps.texture(gl, rgb, SIDE, SIDE);
        return Stream.of(
                        names(
                                Command.GEN_TEXTURES,
                                Command.BIND_TEXTURE,
                                GL_TEXTURE_2D,
                                Command.IS_TEXTURE,
                                Command.DELETE_TEXTURES),
                        images.map(usage -> usage.after(begin)
                                .seenBy(gl -> TextureSteps.subImage(gl, GL_TEXTURE_2D, 0, rgb, SIDE, SIDE))),
                        Stream.of(Usage.of(Command.GENERATE_MIPMAP, GL_TEXTURE_2D)
                                .after(begin)
                                .seenBy(gl -> TextureSteps.subImage(gl, GL_TEXTURE_2D, 1, rgb, half, half))))
                .flatMap(usages -> usages)
                .toList();
    }

    private static List<Usage> framebuffers() {
        int type = GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES;
        Stream<Usage> ofRenderbuffer = Stream.of(
                Usage.of(Command.RENDERBUFFER_STORAGE, GL_RENDERBUFFER_OES, GL_RGBA4, 1, 1),
                Usage.of(
                        Command.GET_RENDERBUFFER_PARAMETER,
                        GL_RENDERBUFFER_OES,
                        GL_RENDERBUFFER_WIDTH_OES,
                        Operand.room(1)));
        Stream<Usage> ofFramebuffer = Stream.of(
                Usage.of(Command.FRAMEBUFFER_TEXTURE, GL_FRAMEBUFFER_OES, COLOR_POINT, GL_TEXTURE_2D, 0, 0),
                Usage.of(Command.FRAMEBUFFER_RENDERBUFFER, GL_FRAMEBUFFER_OES, COLOR_POINT, GL_RENDERBUFFER_OES, 0),
                Usage.of(Command.GET_ATTACHMENT_PARAMETER, GL_FRAMEBUFFER_OES, COLOR_POINT, type, Operand.room(1)),
                Usage.of(Command.CHECK_FRAMEBUFFER_STATUS, GL_FRAMEBUFFER_OES));
        return Stream.of(
                        names(
                                Command.GEN_RENDERBUFFERS,
                                Command.BIND_RENDERBUFFER,
                                GL_RENDERBUFFER_OES,
                                Command.IS_RENDERBUFFER,
                                Command.DELETE_RENDERBUFFERS),
                        ofRenderbuffer.map(usage -> usage.after(FramebufferSteps::renderbuffer)),
                        ofFramebuffer.map(usage -> usage.after(FramebufferSteps::framebuffer)),
                        // The deletion binds the surface again.
                        names(
                                Command.GEN_FRAMEBUFFERS,
                                Command.BIND_FRAMEBUFFER,
                                GL_FRAMEBUFFER_OES,
                                Command.IS_FRAMEBUFFER,
                                Command.DELETE_FRAMEBUFFERS))
                .flatMap(usages -> usages)
                .toList();
    }

    private static Stream<Usage> names(Command generate, Command bind, int target, Command is, Command delete) {
        int name = 700;
        return Stream.of(
                Usage.of(generate, 1, Operand.room(1)),
                Usage.of(bind, target, name),
                Usage.of(is, name),
                Usage.of(delete, 1, Operand.token(name))
                        .after(gl -> gl.send(Form.of(bind).get(0), target, name)));
    }
}
