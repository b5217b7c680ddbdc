package glassay.catalogue.binding;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.FramebufferSteps.COLOR;
import static glassay.catalogue.kit.Operand.color;
import static glassay.catalogue.kit.Operand.numbers;
import static glassay.catalogue.kit.Operand.room;
import static glassay.catalogue.kit.Operand.token;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.state.SampleCall.call;

import glassay.api.Command;
import glassay.catalogue.kit.ObjectKind;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.SampleCall;
import glassay.state.image.PixelFormat;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A legal call of each command that takes numbers in memory, or that an extension guards. */
final class BindingSamples {
    /** An object that a deletion does not name. */
    static final int SPARED_NAME = 24;

    private static final Operand MATRIX =
            numbers(IntStream.rangeClosed(1, 16).asDoubleStream().toArray());
    private static final Operand RGBA = color(0.25, 0.5, 0.75, 1);

    private static final Map<Command, SampleCall> TABLE = Stream.of(core(), names(), guarded())
            .flatMap(each -> each)
            .collect(Collectors.toMap(SampleCall::command, sample -> sample));

    private BindingSamples() {}

    static SampleCall of(Command command) {
        return Objects.requireNonNull(TABLE.get(command), () -> "no sample call of " + command);
    }

    private static Stream<SampleCall> core() {
        return Stream.of(
                call(Command.GET, GL_COLOR_WRITEMASK, room(4)).after(gl -> gl.glColorMask(true, false, false, true)),
                call(Command.LOAD_MATRIX, MATRIX).seenBy(Command.GET, GL_MODELVIEW_MATRIX, room(16)),
                call(Command.MULT_MATRIX, MATRIX).seenBy(Command.GET, GL_MODELVIEW_MATRIX, room(16)),
                call(Command.CLIP_PLANE, GL_CLIP_PLANE0, numbers(1, 2, 3, 4))
                        .seenBy(Command.GET_CLIP_PLANE, GL_CLIP_PLANE0, room(4)),
                call(Command.GET_CLIP_PLANE, GL_CLIP_PLANE0, room(4)),
                call(Command.LIGHT, GL_LIGHT1, GL_SPOT_DIRECTION, numbers(1, 2, 3))
                        .seenBy(Command.GET_LIGHT, GL_LIGHT1, GL_SPOT_DIRECTION, room(3)),
                call(Command.GET_LIGHT, GL_LIGHT1, GL_SPOT_DIRECTION, room(3)),
                call(Command.MATERIAL, GL_FRONT_AND_BACK, GL_EMISSION, RGBA)
                        .seenBy(Command.GET_MATERIAL, GL_FRONT, GL_EMISSION, room(4)),
                call(Command.GET_MATERIAL, GL_FRONT, GL_EMISSION, room(4)),
                call(Command.LIGHT_MODEL, GL_LIGHT_MODEL_AMBIENT, RGBA)
                        .seenBy(Command.GET, GL_LIGHT_MODEL_AMBIENT, room(4)),
                call(Command.POINT_PARAMETER, GL_POINT_DISTANCE_ATTENUATION, numbers(2, 3, 4))
                        .seenBy(Command.GET, GL_POINT_DISTANCE_ATTENUATION, room(3)),
                call(Command.FOG, GL_FOG_COLOR, RGBA).seenBy(Command.GET, GL_FOG_COLOR, room(4)),
                call(Command.TEX_PARAMETER, GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, token(GL_NEAREST))
                        .seenBy(Command.GET_TEX_PARAMETER, GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, room(1)),
                call(Command.GET_TEX_PARAMETER, GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, room(1)),
                call(Command.TEX_ENV, GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, RGBA)
                        .seenBy(Command.GET_TEX_ENV, GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, room(4)),
                call(Command.GET_TEX_ENV, GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, room(4)),
                call(Command.GET_BUFFER_PARAMETER, GL_ARRAY_BUFFER, GL_BUFFER_SIZE, room(1))
                        .after(BindingSamples::bindBufferObject));
    }

    private static Stream<SampleCall> names() {
        return Stream.of(ObjectKind.values())
                .flatMap(kind -> Stream.of(call(kind.generate, 3, room(3)), deletion(kind)));
    }

    private static Stream<SampleCall> guarded() {
        int type = GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES;
        return Stream.of(
                call(Command.TEX_GEN, GL_STR, GL_TEXTURE_GEN_MODE, token(GL_NORMAL_MAP))
                        .seenBy(Command.GET_TEX_GEN, GL_STR, GL_TEXTURE_GEN_MODE, room(1)),
                call(Command.GET_TEX_GEN, GL_STR, GL_TEXTURE_GEN_MODE, room(1)),
                call(Command.BLEND_EQUATION, GL_FUNC_SUBTRACT),
                call(Command.BLEND_EQUATION_SEPARATE, GL_FUNC_SUBTRACT, GL_FUNC_ADD),
                call(Command.BLEND_FUNC_SEPARATE, GL_SRC_ALPHA, GL_ONE, GL_ZERO, GL_DST_ALPHA),
                call(Command.IS_RENDERBUFFER, 7),
                call(Command.IS_FRAMEBUFFER, 7),
                call(Command.BIND_RENDERBUFFER, GL_RENDERBUFFER_OES, 7),
                call(Command.BIND_FRAMEBUFFER, GL_FRAMEBUFFER_OES, 7),
                call(Command.RENDERBUFFER_STORAGE, GL_RENDERBUFFER_OES, GL_RGBA4, 1, 1)
                        .after(ScriptBuilder::newRenderbuffer),
                call(Command.GET_RENDERBUFFER_PARAMETER, GL_RENDERBUFFER_OES, GL_RENDERBUFFER_WIDTH_OES, room(1))
                        .after(ScriptBuilder::newRenderbuffer),
                call(Command.CHECK_FRAMEBUFFER_STATUS, GL_FRAMEBUFFER_OES),
                call(Command.FRAMEBUFFER_TEXTURE, GL_FRAMEBUFFER_OES, COLOR, GL_TEXTURE_2D, 0, 0)
                        .after(ScriptBuilder::newFramebuffer),
                call(Command.FRAMEBUFFER_RENDERBUFFER, GL_FRAMEBUFFER_OES, COLOR, GL_RENDERBUFFER_OES, 0)
                        .after(ScriptBuilder::newFramebuffer),
                call(Command.GET_ATTACHMENT_PARAMETER, GL_FRAMEBUFFER_OES, COLOR, type, room(1))
                        .after(ScriptBuilder::newFramebuffer),
                call(Command.GENERATE_MIPMAP, GL_TEXTURE_2D).after(gl -> gl.newTexture(PixelFormat.RGBA_8888, 2, 2)),
                call(Command.CURRENT_PALETTE_MATRIX, 1),
                call(Command.LOAD_PALETTE_FROM_MODEL_VIEW),
                call(Command.MATRIX_INDEX_POINTER, 2, GL_UNSIGNED_BYTE, 0, new byte[8]),
                call(Command.WEIGHT_POINTER, 2, GL_FLOAT, 0, new float[8]),
                call(Command.DRAW_TEX, numbers(1, 2, 0, 3, 4)),
                call(Command.QUERY_CURRENT_MATRIX, room(16), room(16)));
    }

    /** Binds a buffer object of 32 bytes. */
    static void bindBufferObject(ScriptBuilder gl) {
        gl.glBindBuffer(GL_ARRAY_BUFFER, 7);
        gl.glBufferData(GL_ARRAY_BUFFER, 32, direct(new byte[32]), GL_STATIC_DRAW);
    }

    private static SampleCall deletion(ObjectKind kind) {
        int[] names = {21, 22, 23, SPARED_NAME};
        return call(kind.delete, 3, token(Arrays.copyOf(names, 3)))
                .after(gl -> kind.bind(gl, names))
                .seenBy(gl -> kind.ask(gl, names));
    }
}
