package glassay.catalogue.generated.program.writer;

import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;

import glassay.catalogue.kit.Colors;
import glassay.state.Attribute;
import glassay.state.token.ComponentType;
import glassay.state.value.Box;
import glassay.state.value.Vec4;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The vertex arrays of a program, with their data. */
public final class VertexStreams {
    /** Unit vectors that no light of a program grazes, however they are turned or mirrored. */
    public static final List<Vec4> NORMALS = List.of(
            new Vec4(0, 0, 1, 0), new Vec4(0.6f, 0, 0.8f, 0), new Vec4(0, 0.6f, 0.8f, 0), new Vec4(-0.6f, 0, 0.8f, 0));

    public final VertexStream positions;
    public final VertexStream colors;
    public final VertexStream normals;
    public final List<VertexStream> coordinates;
    public final VertexStream pointSizes;
    public final VertexStream matrixIndices;
    public final VertexStream weights;

    /** The first of the cells that the positions are for. */
    int firstCell;

    private final ProgramWriter program;
    private final List<VertexStream> all;
    private final Map<VertexStream.Storage, DataStore> interleaved = new EnumMap<>(VertexStream.Storage.class);

    VertexStreams(ProgramWriter program) {
        this.program = program;
        positions = stream(Attribute.VERTEX, 0, 3, (vertex, version) -> {
            Box cell = Shape.cell(firstCell + vertex / Shape.VERTICES);
            return new Vec4(cell.x() + Shape.x(vertex), cell.y() + Shape.y(vertex), Shape.z(vertex), 1);
        });
        colors = stream(Attribute.COLOR, 0, 4, (vertex, version) -> {
            float[] rgba = Colors.components(Colors.tint(Shape.corner(vertex) + turn(vertex, version)));
            return new Vec4(rgba[0], rgba[1], rgba[2], rgba[3]);
        });
        normals = stream(
                Attribute.NORMAL,
                0,
                3,
                (vertex, version) -> NORMALS.get((Shape.corner(vertex) + turn(vertex, version)) % NORMALS.size()));
        coordinates = IntStream.range(0, ProgramWriter.UNITS)
                .mapToObj(unit -> stream(
                        Attribute.TEXTURE_COORD,
                        unit,
                        2,
                        (vertex, version) -> coordinates(vertex, unit + turn(vertex, version))))
                .toList();
        pointSizes = stream(
                Attribute.POINT_SIZE,
                0,
                1,
                (vertex, version) ->
                        new Vec4((Shape.corner(vertex) + turn(vertex, version)) % 3 == 0 ? 4 : 2, 0, 0, 0));
        matrixIndices =
                stream(Attribute.MATRIX_INDEX, 0, 1, (vertex, version) -> new Vec4(turn(vertex, version) % 2, 0, 0, 0));
        weights = stream(Attribute.WEIGHT, 0, 1, (vertex, version) -> Vec4.ONE);
        all = List.of(positions, colors, normals, coordinates.get(0), coordinates.get(1), matrixIndices, weights);
    }

    /** Those that a buffer object can hold. */
    public List<VertexStream> all() {
        return all;
    }

    int interleavedStride() {
        return all.size() * VertexStream.SLOT;
    }

    DataStore interleaved(VertexStream.Storage storage) {
        return interleaved.computeIfAbsent(
                storage,
                unused -> new DataStore(
                        program,
                        GL_ARRAY_BUFFER,
                        storage.isStored(),
                        (VertexStream.VERTICES + 1) * interleavedStride()));
    }

    private VertexStream stream(Attribute attribute, int unit, int size, VertexStream.Data data) {
        ComponentType type = attribute.types().get(attribute.types().size() - 1);
        return new VertexStream(program, attribute, unit, new VertexStream.Format(type, size, 0), data);
    }

    /** Differs between cells too, so that it shows if an array is read from its start. */
    private static int turn(int vertex, int version) {
        return version + vertex / Shape.VERTICES;
    }

    /** Three mappings, two of which leave the texture. Points and lines stay off the edges of texels. */
    private static Vec4 coordinates(int vertex, int turn) {
        float inset = Shape.corner(vertex) < 4 ? 0 : 0.5f;
        float across = (Shape.x(vertex) + inset) / Shape.CELL;
        float up = (Shape.y(vertex) + inset) / Shape.CELL;
        return switch (turn % 3) {
            case 0 -> new Vec4(across, up, 0.5f, 2);
            case 1 -> new Vec4(2 * across, 2 * up - 1, 0.5f, 2);
            default -> new Vec4(1 - 2 * up, 2 * across, -0.5f, 2);
        };
    }
}
