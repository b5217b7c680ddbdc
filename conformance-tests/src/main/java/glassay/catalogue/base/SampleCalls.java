package glassay.catalogue.base;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.PointerCommand;
import glassay.catalogue.kit.state.SampleCall;
import glassay.catalogue.kit.state.StateQuery;
import glassay.catalogue.kit.state.StateSetter;
import glassay.catalogue.kit.state.StateSetterCases;
import glassay.catalogue.transform.TransformSetters;
import glassay.state.StateTable;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.variable.Variable;
import java.nio.Buffer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** At least one legal call of every command, by the part of the state that it is about. */
final class SampleCalls {
    private static final int SIDE = 4;
    private static final int COLOR_POINT = GL_COLOR_ATTACHMENT0_OES;

    /** Enough zeros for the three vertices of a draw, in any array. */
    private static final byte[] ZEROS = new byte[64];

    private SampleCalls() {}

    /** The calls that set a variable of the state tables: the first of each setting, and those of the extensions. */
    static List<SampleCall> setters() {
        return Stream.concat(
                        settings().filter(setting -> !changesMatrix(setting)).map(SampleCall::of),
                        Stream.of(
                                SampleCall.of(
                                                Command.BLEND_FUNC_SEPARATE,
                                                GL_DST_COLOR,
                                                GL_SRC_COLOR,
                                                GL_DST_ALPHA,
                                                GL_ONE)
                                        .seenBy(asking(GL_BLEND_SRC_RGB, GL_BLEND_DST_ALPHA)),
                                SampleCall.of(Command.BLEND_EQUATION, GL_FUNC_SUBTRACT)
                                        .seenBy(asking(GL_BLEND_EQUATION)),
                                SampleCall.of(
                                                Command.BLEND_EQUATION_SEPARATE,
                                                GL_FUNC_REVERSE_SUBTRACT,
                                                GL_FUNC_SUBTRACT)
                                        .seenBy(asking(GL_BLEND_EQUATION_ALPHA)),
                                SampleCall.of(Command.CURRENT_PALETTE_MATRIX, 1),
                                SampleCall.of(
                                                Command.TEX_GEN,
                                                GL_STR,
                                                GL_TEXTURE_GEN_MODE,
                                                Operand.token(GL_NORMAL_MAP))
                                        .after(gl -> gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, GL_REFLECTION_MAP))
                                        .seenBy(StateQuery.of(StateTable.TEX_GEN_MODE)::ask),
                                turning(Command.ENABLE, GL_TEXTURE_2D),
                                turning(Command.DISABLE, GL_TEXTURE_2D),
                                turning(Command.ENABLE_CLIENT_STATE, GL_TEXTURE_COORD_ARRAY),
                                turning(Command.DISABLE_CLIENT_STATE, GL_TEXTURE_COORD_ARRAY)))
                .toList();
    }

    /** The other calls, in groups whose members can follow one another in any state. */
    static Map<String, List<SampleCall>> others() {
        return Map.of(
                "getters", getters(),
                "matrices", matrices(),
                "arrays", arrays(),
                "draws", draws(),
                "buffers", buffers(),
                "textures", textures(),
                "framebuffers", framebuffers());
    }

    static Stream<StateSetter> settings() {
        return new TreeMap<>(StateSetterCases.areas()).values().stream().flatMap(List::stream);
    }

    /** Gives each array room for a draw. */
    static void pointAll(ScriptBuilder gl) {
        PointerCommand.ALL.stream()
                .filter(array -> gl.profile().meets(array.extension()))
                .forEach(array -> array.point(gl, 0, ZEROS));
    }

    private static boolean changesMatrix(StateSetter setting) {
        return setting.queries().get(0).variable().equals(StateTable.MODELVIEW);
    }

    private static SampleCall turning(Command command, int capability) {
        return SampleCall.of(command, capability).seenBy(asking(capability));
    }

    private static Consumer<ScriptBuilder> asking(int... pnames) {
        return gl -> StateQuery.ask(gl, pnames);
    }

    /** One variable for each getter. {@link OverloadCases} reads the rest. */
    private static List<SampleCall> getters() {
        Stream<SampleCall> ofVariables = Stream.<Variable<?>>of(
                        StateTable.VIEWPORT,
                        StateTable.CLIP_PLANE,
                        StateTable.LIGHT_AMBIENT,
                        StateTable.MATERIAL_EMISSION,
                        StateTable.WRAP_S,
                        StateTable.ENV_MODE,
                        StateTable.TEX_GEN_MODE)
                .map(StateQuery::of)
                .map(query -> SampleCall.of(query.command(), query.operands()));
        return Stream.concat(
                        ofVariables,
                        Stream.of(
                                SampleCall.of(Command.GET_ERROR),
                                SampleCall.of(Command.GET_STRING, GL_VENDOR),
                                SampleCall.of(Command.IS_ENABLED, GL_FOG),
                                SampleCall.of(Command.FLUSH),
                                SampleCall.of(Command.FINISH)))
                .toList();
    }

    /** On the texture matrix, of which each unit has its own. */
    private static List<SampleCall> matrices() {
        Consumer<ScriptBuilder> begin = gl -> {
            gl.glMatrixMode(GL_TEXTURE);
            TransformSetters.loadGeneral(gl);
        };
        Consumer<ScriptBuilder> witness = asking(GL_TEXTURE_MATRIX, GL_TEXTURE_STACK_DEPTH);
        Stream<SampleCall> changes = Stream.concat(
                settings().filter(SampleCalls::changesMatrix).map(SampleCall::of),
                Stream.of(
                        SampleCall.of(Command.PUSH_MATRIX),
                        SampleCall.of(Command.POP_MATRIX),
                        SampleCall.of(Command.QUERY_CURRENT_MATRIX, Operand.room(16), Operand.room(16)),
                        SampleCall.of(Command.LOAD_PALETTE_FROM_MODEL_VIEW)));
        return changes.map(usage -> usage.after(
                                usage.command() == Command.POP_MATRIX
                                        ? begin.andThen(ScriptBuilder::glPushMatrix)
                                        : begin)
                        .seenBy(
                                usage.command() == Command.PUSH_MATRIX
                                        ? witness.andThen(ScriptBuilder::glPopMatrix)
                                        : witness))
                .toList();
    }

    private static List<SampleCall> arrays() {
        Stream<SampleCall> pointers = PointerCommand.ALL.stream().map(array -> {
            int type = array.type().code();
            SampleCall usage = array.hasSize()
                    ? SampleCall.of(array.command(), array.attribute().minimumSize(), type, 16, ZEROS)
                    : SampleCall.of(array.command(), type, 16, ZEROS);
            return usage.after(gl -> array.point(gl, 0, ZEROS)).seenBy(array::ask);
        });
        // The second place shows a write past the first.
        SampleCall query = SampleCall.of(Command.GET_POINTER, GL_TEXTURE_COORD_ARRAY_POINTER, new Buffer[2])
                .after(SampleCalls::pointAll);
        return Stream.concat(pointers, Stream.of(query)).toList();
    }

    /** The read is of a pixel that the clear defines and no draw comes near. */
    private static List<SampleCall> draws() {
        return List.of(
                SampleCall.of(Command.CLEAR, GL_COLOR_BUFFER_BIT),
                SampleCall.of(Command.READ_PIXELS, 2, 3, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, new byte[4])
                        .after(gl -> gl.glClear(GL_COLOR_BUFFER_BIT)),
                SampleCall.of(Command.DRAW_ARRAYS, GL_TRIANGLES, 0, 3).after(SampleCalls::pointAll),
                SampleCall.of(Command.DRAW_ELEMENTS, GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, new byte[] {0, 1, 2})
                        .after(SampleCalls::pointAll),
                SampleCall.of(Command.DRAW_TEX, Operand.numbers(50, 50, 0, 2, 2))
                        .refusing(Operand.numbers(50, 50, 0, 0, 2))
                        .refusing(Operand.numbers(50, 50, 0, 2, -2)));
    }

    private static List<SampleCall> buffers() {
        Consumer<ScriptBuilder> bound = gl -> gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, ZEROS);
        Stream<SampleCall> contents = Stream.of(
                SampleCall.of(Command.BUFFER_DATA, GL_ELEMENT_ARRAY_BUFFER, 8, ZEROS, GL_DYNAMIC_DRAW),
                SampleCall.of(Command.BUFFER_SUB_DATA, GL_ELEMENT_ARRAY_BUFFER, 4, 8, ZEROS),
                SampleCall.of(Command.GET_BUFFER_PARAMETER, GL_ELEMENT_ARRAY_BUFFER, GL_BUFFER_SIZE, Operand.room(1)));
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

    private static List<SampleCall> textures() {
        PixelFormat rgb = PixelFormat.RGB_888;
        int half = SIDE / 2;
        int paletted = PalettedFormat.PALETTE4_RGB8.code();
        int bytes = (int) PalettedFormat.PALETTE4_RGB8.byteSize(half, half, 1);
        Stream<SampleCall> images = Stream.of(
                SampleCall.of(Command.TEX_IMAGE, GL_TEXTURE_2D, 0, GL_RGB, half, half, 0, GL_RGB, rgb.type(), ZEROS),
                SampleCall.of(Command.TEX_SUB_IMAGE, GL_TEXTURE_2D, 0, 1, 1, half, half, GL_RGB, rgb.type(), ZEROS),
                SampleCall.of(Command.COPY_TEX_IMAGE, GL_TEXTURE_2D, 0, GL_RGB, 0, 0, half, half, 0),
                SampleCall.of(Command.COPY_TEX_SUB_IMAGE, GL_TEXTURE_2D, 0, 1, 1, 0, 0, half, half),
                SampleCall.of(Command.COMPRESSED_TEX_IMAGE, GL_TEXTURE_2D, 0, paletted, half, half, 0, bytes, ZEROS),
                // It has no legal call.
                SampleCall.of(
                        Command.COMPRESSED_TEX_SUB_IMAGE, GL_TEXTURE_2D, 0, 0, 0, half, half, paletted, bytes, ZEROS));
        Consumer<ScriptBuilder> begin = gl -> gl.newTexture(rgb, SIDE, SIDE);
        return Stream.of(
                        names(
                                Command.GEN_TEXTURES,
                                Command.BIND_TEXTURE,
                                GL_TEXTURE_2D,
                                Command.IS_TEXTURE,
                                Command.DELETE_TEXTURES),
                        images.map(usage ->
                                usage.after(begin).seenBy(gl -> gl.blankSubImage(GL_TEXTURE_2D, 0, rgb, SIDE, SIDE))),
                        Stream.of(SampleCall.of(Command.GENERATE_MIPMAP, GL_TEXTURE_2D)
                                .after(begin)
                                .seenBy(gl -> gl.blankSubImage(GL_TEXTURE_2D, 1, rgb, half, half))))
                .flatMap(usages -> usages)
                .toList();
    }

    private static List<SampleCall> framebuffers() {
        int type = GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES;
        Stream<SampleCall> ofRenderbuffer = Stream.of(
                SampleCall.of(Command.RENDERBUFFER_STORAGE, GL_RENDERBUFFER_OES, GL_RGBA4, 1, 1),
                SampleCall.of(
                        Command.GET_RENDERBUFFER_PARAMETER,
                        GL_RENDERBUFFER_OES,
                        GL_RENDERBUFFER_WIDTH_OES,
                        Operand.room(1)));
        Stream<SampleCall> ofFramebuffer = Stream.of(
                SampleCall.of(Command.FRAMEBUFFER_TEXTURE, GL_FRAMEBUFFER_OES, COLOR_POINT, GL_TEXTURE_2D, 0, 0),
                SampleCall.of(
                        Command.FRAMEBUFFER_RENDERBUFFER, GL_FRAMEBUFFER_OES, COLOR_POINT, GL_RENDERBUFFER_OES, 0),
                SampleCall.of(Command.GET_ATTACHMENT_PARAMETER, GL_FRAMEBUFFER_OES, COLOR_POINT, type, Operand.room(1)),
                SampleCall.of(Command.CHECK_FRAMEBUFFER_STATUS, GL_FRAMEBUFFER_OES));
        return Stream.of(
                        names(
                                Command.GEN_RENDERBUFFERS,
                                Command.BIND_RENDERBUFFER,
                                GL_RENDERBUFFER_OES,
                                Command.IS_RENDERBUFFER,
                                Command.DELETE_RENDERBUFFERS),
                        ofRenderbuffer.map(usage -> usage.after(ScriptBuilder::newRenderbuffer)),
                        ofFramebuffer.map(usage -> usage.after(ScriptBuilder::newFramebuffer)),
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

    private static Stream<SampleCall> names(Command generate, Command bind, int target, Command is, Command delete) {
        int name = 700;
        return Stream.of(
                SampleCall.of(generate, 1, Operand.room(1)),
                SampleCall.of(bind, target, name),
                SampleCall.of(is, name),
                SampleCall.of(delete, 1, Operand.token(name)).after(gl -> gl.send(bind, target, name)));
    }
}
