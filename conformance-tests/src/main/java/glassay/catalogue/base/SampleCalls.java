package glassay.catalogue.base;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.FramebufferSteps.COLOR;
import static glassay.catalogue.kit.Operand.numbers;
import static glassay.catalogue.kit.Operand.room;
import static glassay.catalogue.kit.Operand.token;
import static glassay.catalogue.kit.state.SampleCall.call;

import glassay.api.Command;
import glassay.catalogue.fragment.FragmentSetters;
import glassay.catalogue.kit.ObjectKind;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.PointerCommand;
import glassay.catalogue.kit.state.SampleCall;
import glassay.catalogue.kit.state.StateQuery;
import glassay.catalogue.kit.state.StateSetter;
import glassay.catalogue.lighting.LightingCases;
import glassay.catalogue.pixel.ReadCases;
import glassay.catalogue.primitive.PrimitiveSetters;
import glassay.catalogue.texture.TextureSetters;
import glassay.catalogue.transform.TransformSetters;
import glassay.catalogue.vertex.ArrayCases;
import glassay.state.StateTable;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.variable.Variable;
import java.nio.Buffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** At least one legal call of every command, by the part of the state that it is about. */
final class SampleCalls {
    /** Every setter of the core. Their order is that of the calls in some scripts. */
    static final List<StateSetter> STATE_SETTERS = Stream.of(
                    FragmentSetters.masksAndClearValues(),
                    PrimitiveSetters.fog(),
                    FragmentSetters.operations(),
                    PrimitiveSetters.hints(),
                    LightingCases.light(1),
                    LightingCases.model(),
                    LightingCases.material(),
                    TransformSetters.matrices(),
                    ReadCases.pixelStorage(),
                    PrimitiveSetters.shapes(),
                    TextureSetters.environment(),
                    TextureSetters.parameters(),
                    TransformSetters.transformation(),
                    ArrayCases.currentValues())
            .flatMap(List::stream)
            .toList();

    private static final int SIDE = 4;

    /** Enough zeros for the three vertices of a draw, in any array. */
    private static final byte[] ZEROS = new byte[64];

    private SampleCalls() {}

    /** The calls that set a variable of the state tables: the first of each setter, and those of the extensions. */
    static List<SampleCall> setters() {
        Stream<SampleCall> further = Stream.of(
                call(Command.BLEND_FUNC_SEPARATE, GL_DST_COLOR, GL_SRC_COLOR, GL_DST_ALPHA, GL_ONE)
                        .seenBy(asking(GL_BLEND_SRC_RGB, GL_BLEND_DST_ALPHA)),
                call(Command.BLEND_EQUATION, GL_FUNC_SUBTRACT).seenBy(asking(GL_BLEND_EQUATION)),
                call(Command.BLEND_EQUATION_SEPARATE, GL_FUNC_REVERSE_SUBTRACT, GL_FUNC_SUBTRACT)
                        .seenBy(asking(GL_BLEND_EQUATION_ALPHA)),
                call(Command.CURRENT_PALETTE_MATRIX, 1),
                call(Command.TEX_GEN, GL_STR, GL_TEXTURE_GEN_MODE, token(GL_NORMAL_MAP))
                        .after(gl -> gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, GL_REFLECTION_MAP))
                        .seenBy(StateQuery.of(StateTable.TEX_GEN_MODE)::ask),
                turning(Command.ENABLE, GL_TEXTURE_2D),
                turning(Command.DISABLE, GL_TEXTURE_2D),
                turning(Command.ENABLE_CLIENT_STATE, GL_TEXTURE_COORD_ARRAY),
                turning(Command.DISABLE_CLIENT_STATE, GL_TEXTURE_COORD_ARRAY));
        return join(
                STATE_SETTERS.stream().filter(setter -> !changesMatrix(setter)).map(SampleCall::of), further);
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

    /** Gives each array room for a draw. */
    static void pointAll(ScriptBuilder gl) {
        PointerCommand.present(gl).forEach(array -> array.point(gl, 0, ZEROS));
    }

    private static boolean changesMatrix(StateSetter setter) {
        return setter.queries().get(0).variable().equals(StateTable.MODELVIEW);
    }

    private static SampleCall turning(Command command, int capability) {
        return call(command, capability).seenBy(asking(capability));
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
                .map(query -> call(query.command(), query.operands()));
        Stream<SampleCall> others = Stream.of(
                call(Command.GET_ERROR), call(Command.GET_STRING, GL_VENDOR), call(Command.IS_ENABLED, GL_FOG));
        return join(ofVariables, others, Stream.of(call(Command.FLUSH), call(Command.FINISH)));
    }

    /** On the texture matrix, of which each unit has its own. */
    private static List<SampleCall> matrices() {
        Consumer<ScriptBuilder> begin = gl -> {
            gl.glMatrixMode(GL_TEXTURE);
            TransformSetters.loadGeneral(gl);
        };
        Consumer<ScriptBuilder> witness = asking(GL_TEXTURE_MATRIX, GL_TEXTURE_STACK_DEPTH);
        Stream<SampleCall> changes =
                STATE_SETTERS.stream().filter(SampleCalls::changesMatrix).map(SampleCall::of);
        Stream<SampleCall> stack = Stream.of(
                call(Command.PUSH_MATRIX).after(begin).seenBy(witness.andThen(ScriptBuilder::glPopMatrix)),
                call(Command.POP_MATRIX)
                        .after(begin.andThen(ScriptBuilder::glPushMatrix))
                        .seenBy(witness),
                call(Command.QUERY_CURRENT_MATRIX, room(16), room(16))
                        .after(begin)
                        .seenBy(witness),
                call(Command.LOAD_PALETTE_FROM_MODEL_VIEW).after(begin).seenBy(witness));
        return join(changes.map(change -> change.after(begin).seenBy(witness)), stack);
    }

    private static List<SampleCall> arrays() {
        Stream<SampleCall> pointers = PointerCommand.ALL.stream()
                .map(array -> call(array.command(), array.operands(16, ZEROS))
                        .after(gl -> array.point(gl, 0, ZEROS))
                        .seenBy(array::ask));
        // The second place shows a write past the first.
        SampleCall query = call(Command.GET_POINTER, GL_TEXTURE_COORD_ARRAY_POINTER, new Buffer[2])
                .after(SampleCalls::pointAll);
        return join(pointers, Stream.of(query));
    }

    /** The read is of a pixel that the clear defines and no draw comes near. */
    private static List<SampleCall> draws() {
        return List.of(
                call(Command.CLEAR, GL_COLOR_BUFFER_BIT),
                call(Command.READ_PIXELS, 2, 3, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, new byte[4])
                        .after(gl -> gl.glClear(GL_COLOR_BUFFER_BIT)),
                call(Command.DRAW_ARRAYS, GL_TRIANGLES, 0, 3).after(SampleCalls::pointAll),
                call(Command.DRAW_ELEMENTS, GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, new byte[] {0, 1, 2})
                        .after(SampleCalls::pointAll),
                call(Command.DRAW_TEX, numbers(50, 50, 0, 2, 2))
                        .refusing(numbers(50, 50, 0, 0, 2))
                        .refusing(numbers(50, 50, 0, 2, -2)));
    }

    private static List<SampleCall> buffers() {
        Consumer<ScriptBuilder> bound = gl -> gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, ZEROS);
        Stream<SampleCall> contents = Stream.of(
                call(Command.BUFFER_DATA, GL_ELEMENT_ARRAY_BUFFER, 8, ZEROS, GL_DYNAMIC_DRAW),
                call(Command.BUFFER_SUB_DATA, GL_ELEMENT_ARRAY_BUFFER, 4, 8, ZEROS),
                call(Command.GET_BUFFER_PARAMETER, GL_ELEMENT_ARRAY_BUFFER, GL_BUFFER_SIZE, room(1)));
        return join(names(ObjectKind.BUFFER, GL_ELEMENT_ARRAY_BUFFER), contents.map(sample -> sample.after(bound)));
    }

    private static List<SampleCall> textures() {
        PixelFormat rgb = PixelFormat.RGB_888;
        int half = SIDE / 2;
        int paletted = PalettedFormat.PALETTE4_RGB8.code();
        int bytes = (int) PalettedFormat.PALETTE4_RGB8.byteSize(half, half, 1);
        Stream<SampleCall> images = Stream.of(
                call(Command.TEX_IMAGE, GL_TEXTURE_2D, 0, GL_RGB, half, half, 0, GL_RGB, rgb.type(), ZEROS),
                call(Command.TEX_SUB_IMAGE, GL_TEXTURE_2D, 0, 1, 1, half, half, GL_RGB, rgb.type(), ZEROS),
                call(Command.COPY_TEX_IMAGE, GL_TEXTURE_2D, 0, GL_RGB, 0, 0, half, half, 0),
                call(Command.COPY_TEX_SUB_IMAGE, GL_TEXTURE_2D, 0, 1, 1, 0, 0, half, half),
                call(Command.COMPRESSED_TEX_IMAGE, GL_TEXTURE_2D, 0, paletted, half, half, 0, bytes, ZEROS),
                // It has no legal call.
                call(Command.COMPRESSED_TEX_SUB_IMAGE, GL_TEXTURE_2D, 0, 0, 0, half, half, paletted, bytes, ZEROS));
        Consumer<ScriptBuilder> begin = gl -> gl.newTexture(rgb, SIDE, SIDE);
        Consumer<ScriptBuilder> witness = gl -> gl.blankSubImage(GL_TEXTURE_2D, 0, rgb, SIDE, SIDE);
        SampleCall mipmaps = call(Command.GENERATE_MIPMAP, GL_TEXTURE_2D)
                .after(begin)
                .seenBy(gl -> gl.blankSubImage(GL_TEXTURE_2D, 1, rgb, half, half));
        return join(
                names(ObjectKind.TEXTURE, GL_TEXTURE_2D),
                images.map(sample -> sample.after(begin).seenBy(witness)),
                Stream.of(mipmaps));
    }

    private static List<SampleCall> framebuffers() {
        int type = GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES;
        Stream<SampleCall> ofRenderbuffer = Stream.of(
                call(Command.RENDERBUFFER_STORAGE, GL_RENDERBUFFER_OES, GL_RGBA4, 1, 1),
                call(Command.GET_RENDERBUFFER_PARAMETER, GL_RENDERBUFFER_OES, GL_RENDERBUFFER_WIDTH_OES, room(1)));
        Stream<SampleCall> ofFramebuffer = Stream.of(
                call(Command.FRAMEBUFFER_TEXTURE, GL_FRAMEBUFFER_OES, COLOR, GL_TEXTURE_2D, 0, 0),
                call(Command.FRAMEBUFFER_RENDERBUFFER, GL_FRAMEBUFFER_OES, COLOR, GL_RENDERBUFFER_OES, 0),
                call(Command.GET_ATTACHMENT_PARAMETER, GL_FRAMEBUFFER_OES, COLOR, type, room(1)),
                call(Command.CHECK_FRAMEBUFFER_STATUS, GL_FRAMEBUFFER_OES));
        return join(
                names(ObjectKind.RENDERBUFFER, GL_RENDERBUFFER_OES),
                ofRenderbuffer.map(sample -> sample.after(ScriptBuilder::newRenderbuffer)),
                ofFramebuffer.map(sample -> sample.after(ScriptBuilder::newFramebuffer)),
                // The deletion binds the surface again.
                names(ObjectKind.FRAMEBUFFER, GL_FRAMEBUFFER_OES));
    }

    private static Stream<SampleCall> names(ObjectKind kind, int target) {
        int name = 700;
        return Stream.of(
                call(kind.generate, 1, room(1)),
                call(kind.bind, target, name),
                call(kind.exists, name),
                call(kind.delete, 1, token(name)).after(gl -> gl.send(kind.bind, target, name)));
    }

    @SafeVarargs
    private static List<SampleCall> join(Stream<SampleCall>... parts) {
        List<SampleCall> all = new ArrayList<>();
        for (Stream<SampleCall> part : parts) {
            part.forEach(all::add);
        }
        return all;
    }
}
