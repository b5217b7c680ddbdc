package glassay.judge.blame;

import static javax.microedition.khronos.opengles.GL11.GL_ELEMENT_ARRAY_BUFFER;

import glassay.api.ClientMemory;
import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.judge.reduction.ScriptEdits;
import glassay.raster.geometry.AttributeReader;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.Script;
import glassay.state.Attribute;
import glassay.state.DeviceCapabilities;
import glassay.state.object.Pointer;
import glassay.state.object.VertexArray;
import glassay.state.token.ComponentType;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Writes a call so that the same vertices come by a way that needs less of the implementation. */
final class VertexForms {
    private VertexForms() {}

    /** An array as floats, or a draw that has a first vertex as one with indices. */
    static Optional<Call> of(Call call, Script script, DeviceCapabilities gl) {
        return call.is(Command.DRAW_ARRAYS)
                ? withIndices(call, script)
                : call.command()
                        .flatMap(Attribute::setBy)
                        .filter(attribute -> attribute.types().contains(ComponentType.FLOAT) && !gl.isCommonLite())
                        .flatMap(attribute -> asFloats(call, attribute, script, gl));
    }

    private static Optional<Call> withIndices(Call draw, Script script) {
        int first = draw.word(1);
        int count = draw.word(2);
        if (first <= 0
                || count <= 0
                || count > (1 << Short.SIZE) - first
                || script.calls().stream()
                        .anyMatch(
                                call -> call.is(Command.BIND_BUFFER) && call.firstWord() == GL_ELEMENT_ARRAY_BUFFER)) {
            return Optional.empty();
        }
        ShortBuffer indices = ShortBuffer.allocate(count);
        IntStream.range(first, first + count).forEach(index -> indices.put((short) index));
        List<Argument> arguments = IntStream.of(draw.word(0), count, ComponentType.UNSIGNED_SHORT.code(), 0)
                .<Argument>mapToObj(Argument.Scalar::new)
                .toList();
        return Optional.of(ScriptEdits.pointingAt(
                direct(indices.flip()),
                new Call(
                        EntryPoint.of(Command.DRAW_ELEMENTS).get(0).signature(), arguments, List.of(), draw.writes())));
    }

    private static Optional<Call> asFloats(Call pointer, Attribute attribute, Script script, DeviceCapabilities gl) {
        int stride = attribute.pointerCommand().indexOf("stride");
        int type = attribute.pointerCommand().indexOf("type");
        int size = type == 0 ? attribute.minimumSize() : pointer.word(0);
        if (!(pointer.arguments().get(stride + 1) instanceof Memory memory)
                || memory.carrier() != Memory.Carrier.DIRECT_BUFFER
                || changes(memory, script)
                || pointer.word(stride) < 0
                || size < attribute.minimumSize()
                || size > attribute.maximumSize(gl)) {
            return Optional.empty();
        }
        Pointer data =
                new Pointer.Client(new ClientMemory((Buffer) memory.carrier().create(memory.type(), memory.state())));
        List<Argument> arguments = new ArrayList<>(pointer.arguments());
        arguments.set(type, new Argument.Scalar(ComponentType.FLOAT.code()));
        arguments.set(stride, new Argument.Scalar(0));
        return attribute.types().stream()
                .filter(given -> given.code() == pointer.word(type) && given != ComponentType.FLOAT)
                .findFirst()
                .map(given ->
                        AttributeReader.values(new VertexArray(size, given, pointer.word(stride), data), attribute))
                .map(values -> ScriptEdits.pointingAt(direct(FloatBuffer.wrap(values)), pointer.with(arguments)));
    }

    private static boolean changes(Memory memory, Script script) {
        return script.calls().stream()
                .flatMap(call -> call.variables().stream())
                .anyMatch(other -> other.variable().equals(memory.variable())
                        && !Arrays.equals(
                                other.state().content(), memory.state().content()));
    }

    private static Memory direct(Buffer buffer) {
        return new Memory(
                Memory.Carrier.DIRECT_BUFFER,
                ElementType.of(buffer.getClass()),
                Memory.of(buffer).state());
    }
}
