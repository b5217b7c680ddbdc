package glassay.catalogue.generated.scene;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.NumberFormat;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.state.Attribute;
import glassay.state.token.ComponentType;
import glassay.state.value.Vec4;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Puts the data of a mesh's vertices into arrays, and draws it. */
public final class VertexArrays {
    private static final Map<Attribute, Command> POINTERS = Map.of(
            Attribute.VERTEX, Command.VERTEX_POINTER,
            Attribute.NORMAL, Command.NORMAL_POINTER,
            Attribute.COLOR, Command.COLOR_POINTER,
            Attribute.POINT_SIZE, Command.POINT_SIZE_POINTER,
            Attribute.TEXTURE_COORD, Command.TEX_COORD_POINTER,
            Attribute.MATRIX_INDEX, Command.MATRIX_INDEX_POINTER,
            Attribute.WEIGHT, Command.WEIGHT_POINTER);
    private static final Map<Attribute, Integer> ARRAYS = Map.of(
            Attribute.VERTEX, GL_VERTEX_ARRAY,
            Attribute.NORMAL, GL_NORMAL_ARRAY,
            Attribute.COLOR, GL_COLOR_ARRAY,
            Attribute.POINT_SIZE, GL_POINT_SIZE_ARRAY_OES,
            Attribute.TEXTURE_COORD, GL_TEXTURE_COORD_ARRAY,
            Attribute.MATRIX_INDEX, GL_MATRIX_INDEX_ARRAY_OES,
            Attribute.WEIGHT, GL_WEIGHT_ARRAY_OES);

    /** The first {@code size} components of a value for each vertex. Only texture coordinates have a unit. */
    public record Column(Attribute attribute, int unit, int size, List<Vec4> values) {
        public Column(Attribute attribute, int size, List<Vec4> values) {
            this(attribute, 0, size, values);
        }
    }

    /**
     * How an array lies in memory.
     *
     * @param padding elements between one vertex and the next
     * @param lead elements before the first vertex
     */
    record Layout(ComponentType type, int padding, int lead, boolean inBufferObject) {}

    private VertexArrays() {}

    /** Tightly packed client arrays, of floats where those are allowed. */
    static void plain(ScriptBuilder gl, int mode, List<Column> columns) {
        int count = columns.get(0).values.size();
        for (Column column : columns) {
            List<ComponentType> types = column.attribute.types();
            point(
                    gl,
                    column,
                    new Layout(types.get(types.size() - 1), 0, 0, false),
                    IntStream.range(0, count).boxed().toList());
        }
        gl.glDrawArrays(mode, 0, count);
    }

    /** Any layout for each array, and either indices or a first vertex. Positions must be whole numbers that fit a byte. */
    public static void varied(ScriptBuilder gl, RandomSource dice, int mode, List<Column> columns) {
        int count = columns.get(0).values.size();
        int first = dice.between(0, 3);
        boolean indexed = dice.oneIn(2);
        List<Integer> rows = new ArrayList<>(Collections.nCopies(first, count - 1));
        IntStream.range(0, count)
                .forEach(vertex -> rows.add(indexed ? dice.between(0, rows.size()) : rows.size(), vertex));
        for (Column column : columns) {
            boolean fractions = column.attribute == Attribute.TEXTURE_COORD;
            ComponentType type = dice.pick(column.attribute.types().stream()
                    .filter(each -> !fractions || each.bytes() == Float.BYTES)
                    .toList());
            point(gl, column, new Layout(type, dice.pick(0, 0, 1, 4), dice.pick(0, 4, 8), dice.oneIn(2)), rows);
        }
        if (!indexed) {
            gl.glDrawArrays(mode, first, count);
            return;
        }
        ComponentType type = dice.oneIn(2) ? ComponentType.UNSIGNED_BYTE : ComponentType.UNSIGNED_SHORT;
        Layout layout = new Layout(type, 0, dice.between(0, 3), dice.oneIn(2));
        Object indices = place(
                gl,
                GL_ELEMENT_ARRAY_BUFFER,
                layout,
                IntStream.range(0, count).map(rows::indexOf).toArray());
        gl.call(entry(Command.DRAW_ELEMENTS, indices), mode, count, type.code(), indices);
    }

    static void disable(ScriptBuilder gl, List<Column> columns) {
        for (Column column : columns) {
            select(gl, column);
            gl.glDisableClientState(token(column));
        }
    }

    /** Sets and enables an array whose rows hold the data of the given vertices. */
    private static void point(ScriptBuilder gl, Column column, Layout layout, List<Integer> rows) {
        int width = column.size + layout.padding;
        int[] words = new int[width * rows.size()];
        Arrays.setAll(
                words,
                i -> i % width < column.size
                        ? word(
                                column,
                                layout.type,
                                column.values.get(rows.get(i / width)).get(i % width))
                        : CallForm.GUARD);
        select(gl, column);
        Command command = Objects.requireNonNull(POINTERS.get(column.attribute));
        Object pointer = place(gl, GL_ARRAY_BUFFER, layout, words);
        List<Object> arguments = List.of(
                column.size, layout.type.code(), layout.padding == 0 ? 0 : width * layout.type.bytes(), pointer);
        gl.call(
                entry(command, pointer),
                arguments
                        .subList(arguments.size() - command.parameters().size(), arguments.size())
                        .toArray());
        if (layout.inBufferObject) {
            gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
        }
        gl.glEnableClientState(token(column));
    }

    /** Gives a direct buffer, or an offset into a new buffer object, which stays bound. */
    private static Object place(ScriptBuilder gl, int target, Layout layout, int[] words) {
        ElementType type = switch (layout.type) {
            case BYTE, UNSIGNED_BYTE -> ElementType.BYTE;
            case SHORT, UNSIGNED_SHORT -> ElementType.SHORT;
            case FIXED -> ElementType.INT;
            case FLOAT -> ElementType.FLOAT;
        };
        int end = layout.lead + words.length;
        byte[] bytes = new byte[end * type.bytes()];
        ByteBuffer memory = ElementType.memory(bytes);
        IntStream.range(0, words.length).forEach(i -> type.put(memory, layout.lead + i, words[i]));
        if (!layout.inBufferObject) {
            return Memory.Carrier.DIRECT_BUFFER.create(type, new MemoryState(bytes, layout.lead, end));
        }
        gl.glBindBuffer(target, gl.genBuffer());
        gl.glBufferData(target, bytes.length, ScriptBuilder.direct(bytes), GL_STATIC_DRAW);
        return layout.lead * type.bytes();
    }

    /** Integer normals and colours stand for fractions (ES 1.1 table 2.7). */
    private static int word(Column column, ComponentType type, float value) {
        double largest = Math.scalb(1.0, Byte.SIZE * type.bytes()) - 1;
        if (type == ComponentType.FLOAT) {
            return NumberFormat.FLOAT.word(value);
        } else if (type == ComponentType.FIXED) {
            return NumberFormat.FIXED.word(value * NumberFormat.FIXED_ONE);
        }
        return NumberFormat.INT.word(
                switch (column.attribute) {
                    case COLOR -> value * largest;
                    case NORMAL -> (value * largest - 1) / 2;
                    default -> value;
                });
    }

    private static EntryPoint entry(Command command, Object pointer) {
        return CallWriter.formsOf(command).stream()
                .filter(form -> form.isVector() == pointer instanceof Buffer)
                .findFirst()
                .orElseThrow()
                .entry();
    }

    private static void select(ScriptBuilder gl, Column column) {
        if (column.attribute == Attribute.TEXTURE_COORD) {
            gl.glClientActiveTexture(GL_TEXTURE0 + column.unit);
        }
    }

    private static int token(Column column) {
        return Objects.requireNonNull(ARRAYS.get(column.attribute));
    }
}
