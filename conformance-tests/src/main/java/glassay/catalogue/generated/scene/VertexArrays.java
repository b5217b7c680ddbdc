package glassay.catalogue.generated.scene;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.between;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11.GL_ELEMENT_ARRAY_BUFFER;

import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.ArrayLayout;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.PointerCommand;
import glassay.state.Attribute;
import glassay.state.token.ComponentType;
import glassay.state.value.Vec4;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Puts the data of a mesh's vertices into arrays, and draws it. */
public final class VertexArrays {

    /**
     * How an array lies in memory.
     *
     * @param padding elements between one vertex and the next
     * @param lead elements before the first vertex
     */
    record Layout(ComponentType type, int padding, int lead, boolean inBufferObject) {}

    private VertexArrays() {}

    /** Tightly packed client arrays, of floats where those are allowed. */
    static void plain(ScriptBuilder gl, int mode, List<VertexData> arrays) {
        int count = arrays.get(0).values().size();
        List<Integer> rows = IntStream.range(0, count).boxed().toList();
        for (VertexData data : arrays) {
            List<ComponentType> types = data.attribute().types();
            point(gl, data, new Layout(types.get(types.size() - 1), 0, 0, false), rows);
        }
        gl.glDrawArrays(mode, 0, count);
    }

    /** Any layout for each array, and either indices or a first vertex. Positions must be whole numbers that fit a byte. */
    public static void varied(ScriptBuilder gl, RandomSource random, int mode, List<VertexData> arrays) {
        int count = arrays.get(0).values().size();
        int first = random.next(between(0, 3));
        boolean indexed = random.next(FLAG);
        List<Integer> rows = new ArrayList<>(Collections.nCopies(first, count - 1));
        IntStream.range(0, count)
                .forEach(vertex -> rows.add(indexed ? random.next(between(0, rows.size())) : rows.size(), vertex));
        for (VertexData data : arrays) {
            boolean fractions = data.attribute() == Attribute.TEXTURE_COORD;
            ComponentType type = random.next(Arbitraries.of(data.attribute().types().stream()
                    .filter(each -> !fractions || each.bytes() == Float.BYTES)
                    .toList()));
            point(gl, data, random.next(layout(type)), rows);
        }
        if (!indexed) {
            gl.glDrawArrays(mode, first, count);
            return;
        }
        ComponentType type = random.next(FLAG) ? ComponentType.UNSIGNED_BYTE : ComponentType.UNSIGNED_SHORT;
        ArrayLayout layout = new ArrayLayout(type, 1, random.next(between(0, 3)) * type.bytes(), 0);
        byte[] indices = layout.encode(count, (vertex, unused) -> rows.indexOf(vertex));
        gl.drawElements(mode, count, type, layout.pointer(gl, GL_ELEMENT_ARRAY_BUFFER, indices, random.next(FLAG)));
    }

    private static Arbitrary<Layout> layout(ComponentType type) {
        return Combinators.combine(Arbitraries.just(type), Arbitraries.of(0, 0, 1, 4), Arbitraries.of(0, 4, 8), FLAG)
                .as(Layout::new);
    }

    static void disable(ScriptBuilder gl, List<VertexData> arrays) {
        for (VertexData data : arrays) {
            select(gl, data);
            gl.glDisableClientState(data.attribute().enabled().pname());
        }
    }

    /** Sets and enables an array whose rows hold the data of the given vertices. */
    private static void point(ScriptBuilder gl, VertexData data, Layout layout, List<Integer> rows) {
        int bytes = layout.type.bytes();
        ArrayLayout padded = new ArrayLayout(layout.type, data.size() + layout.padding, layout.lead * bytes, 0);
        List<Vec4> values = rows.stream().map(data.values()::get).toList();
        byte[] memory = padded.encode(
                rows.size(),
                (row, i) -> i < data.size()
                        ? padded.word(data.attribute(), values.get(row).get(i))
                        : CallForm.GUARD);
        select(gl, data);
        Object pointer = padded.pointer(gl, GL_ARRAY_BUFFER, memory, layout.inBufferObject);
        int stride = layout.padding == 0 ? 0 : padded.size() * bytes;
        new PointerCommand(data.attribute()).point(gl, data.size(), layout.type.code(), stride, pointer);
        if (layout.inBufferObject) {
            gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
        }
        gl.glEnableClientState(data.attribute().enabled().pname());
    }

    private static void select(ScriptBuilder gl, VertexData data) {
        if (data.attribute() == Attribute.TEXTURE_COORD) {
            gl.glClientActiveTexture(GL_TEXTURE0 + data.unit());
        }
    }
}
