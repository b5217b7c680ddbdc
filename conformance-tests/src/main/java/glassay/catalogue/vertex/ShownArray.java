package glassay.catalogue.vertex;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_MATERIAL;
import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL10.GL_POINTS;
import static javax.microedition.khronos.opengles.GL10.GL_PROJECTION;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11Ext.GL_MATRIX_PALETTE_OES;

import glassay.api.ElementType;
import glassay.api.Extension;
import glassay.catalogue.kit.ArrayLayout;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.PointerCommand;
import glassay.catalogue.lighting.LightingPictures;
import glassay.state.Attribute;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.token.ComponentType;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Each vertex array, with a scene of four vertices in which every component of it shows, beside other arrays. */
enum ShownArray {
    POSITIONS(Attribute.VERTEX, new float[][] {{-4, -4, 1.4f, 2}, {4, -4, -1, 1}, {-4, 4, 2.4f, 1}, {4, 4, -2, 1}}),
    COLORS(Attribute.COLOR, new float[][] {{1, 0.3f, 1, 1}, {0.6f, 1, 1, 0}, {1, 1, 0.3f, 1}, {1, 1, 1, 0.5f}}),
    NORMALS(Attribute.NORMAL, new float[][] {{0.8f, 0.6f, 0}, {-0.6f, 0.8f, 0}, {0, -0.6f, 0.8f}, {0.6f, 0, 0.8f}}),
    POINT_SIZES(Attribute.POINT_SIZE, new float[][] {{2}, {4}, {4}, {2}}),
    FIRST_UNIT(Attribute.TEXTURE_COORD, new float[][] {{-4, -4, 2, 2}, {4, -4, 2, 2}, {-4, 4, 2, 2}, {4, 4, 2, 2}}),
    SECOND_UNIT(Attribute.TEXTURE_COORD, new float[][] {{-2, 6, 2, 2}, {-2, -2, 2, 2}, {6, 6, 2, 2}, {6, -2, 2, 2}}),
    LAST_UNIT(Attribute.TEXTURE_COORD, new float[][] {{6, 6, 2, 2}, {-2, 6, 2, 2}, {6, -2, 2, 2}, {-2, -2, 2, 2}}),
    MATRIX_INDICES(Attribute.MATRIX_INDEX, new float[][] {{1, 3, 8, 2}, {2, 7, 5, 6}, {6, 1, 3, 8}, {8, 5, 2, 3}}),
    /** Only as many as an element has are used, in these proportions. */
    WEIGHTS(Attribute.WEIGHT, new float[][] {{1, 3, 4, 8}, {3, 1, 4, 8}, {1, 1, 6, 8}, {1, 7, 8, 16}});

    static final int CORNERS = 4;

    private static final int LEAST_PALETTE = Limit.MAX_PALETTE_MATRICES.minimum();

    final Attribute attribute;
    private final float[][] corners;

    ShownArray(Attribute attribute, float[][] corners) {
        this.attribute = attribute;
        this.corners = corners;
    }

    boolean isOfPalette() {
        return this == MATRIX_INDICES || this == WEIGHTS;
    }

    Optional<Extension> extension() {
        return new PointerCommand(attribute).extension();
    }

    int mode() {
        return this == POINT_SIZES ? GL_POINTS : GL_TRIANGLE_STRIP;
    }

    /** The arrays of its scene, itself among them. */
    Set<ShownArray> scene() {
        Set<ShownArray> arrays = EnumSet.of(this, POSITIONS, COLORS, FIRST_UNIT);
        if (isOfPalette()) {
            arrays.addAll(List.of(MATRIX_INDICES, WEIGHTS));
        }
        return arrays;
    }

    /** Each of its types in each of its sizes, packed. */
    List<ArrayLayout> formats(DeviceCapabilities capabilities) {
        return attribute.types().stream()
                .flatMap(type -> IntStream.rangeClosed(
                                attribute.minimumSize(), Math.min(4, attribute.maximumSize(capabilities)))
                        .mapToObj(size -> new ArrayLayout(type, size, 0, 0)))
                .toList();
    }

    /** Its format in a scene about an array in a given format: another type where that can be. */
    ArrayLayout beside(ShownArray subject, ArrayLayout format) {
        if (this == subject) {
            return format;
        }
        List<ComponentType> types = attribute.types();
        ComponentType type = types.get((types.indexOf(format.type()) + 1) % types.size());
        return new ArrayLayout(type, isOfPalette() ? format.size() : attribute.minimumSize(), 0, 0);
    }

    /** Enables the arrays of its scene, and sets the state that shows them. */
    void setUp(ScriptBuilder gl) {
        // This adds z to x, and takes 4 to the edge of the viewport.
        gl.glMatrixMode(GL_PROJECTION);
        gl.glLoadMatrixf(new float[] {0.25f, 0, 0, 0, 0, 0.25f, 0, 0, 0.25f, 0, 0, 0, 0, 0, 0, 1}, 0);
        scene().forEach(array -> array.enable(gl));
    }

    private void enable(ScriptBuilder gl) {
        switch (this) {
            case NORMALS -> {
                LightingPictures.showNormals(gl);
                gl.glEnable(GL_COLOR_MATERIAL);
            }
            case POINT_SIZES -> {
                gl.needs(gl.largest(Limit.ALIASED_POINT_SIZE_RANGE) >= 4, "no point is 4 pixels wide");
                gl.glMatrixMode(GL_MODELVIEW);
                gl.glScalef(0.5f, 0.5f, 1);
            }
            case FIRST_UNIT -> texture(gl, WHITE, YELLOW, CYAN, WHITE);
            case SECOND_UNIT, LAST_UNIT -> {
                gl.needs(
                        gl.capabilities().textureUnits() > (this == LAST_UNIT ? 2 : 1),
                        "there are too few texture units");
                texture(gl, RED, WHITE, BLUE, MAGENTA);
            }
            case MATRIX_INDICES -> palette(gl);
            default -> {}
        }
        select(gl);
        new PointerCommand(attribute).enable(gl);
    }

    /** The texture matrix adds r to s. */
    private void texture(ScriptBuilder gl, int... texels) {
        gl.bindOnUnit(unit(gl));
        gl.useTexture(2, texels);
        gl.glMatrixMode(GL_TEXTURE);
        gl.glLoadMatrixf(new float[] {0.25f, 0, 0, 0, 0, 0.25f, 0, 0, 0.25f, 0, 0, 0, 0, 0, 0, 1}, 0);
    }

    /** The matrices halve the square, and move it to nine places. */
    private static void palette(ScriptBuilder gl) {
        gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
        for (int index = 0; index < LEAST_PALETTE; index++) {
            int row = index / 3;
            gl.glCurrentPaletteMatrixOES(index);
            gl.glTranslatef(2 * (index % 3 - 1), 2 * (row - 1), 0);
            gl.glScalef(0.5f, 0.5f, 1);
        }
        gl.glEnable(GL_MATRIX_PALETTE_OES);
    }

    /** Writes its four corners as the elements from a given one on. */
    void put(byte[] bytes, ArrayLayout layout, int first) {
        for (int corner = 0; corner < CORNERS; corner++) {
            float[] values = corners[corner].clone();
            if (this == WEIGHTS) {
                double sum = IntStream.range(0, layout.size())
                        .mapToDouble(i -> values[i])
                        .sum();
                IntStream.range(0, layout.size()).forEach(i -> values[i] = (float) (values[i] / sum));
            }
            layout.put(
                    ElementType.memory(bytes),
                    first + corner,
                    i -> layout.word(values[i], this == COLORS || this == NORMALS));
        }
    }

    /** Points at new memory or a new buffer object, which has its corners from each of some ascending elements on. */
    void supply(ScriptBuilder gl, ArrayLayout layout, boolean stored, int... firsts) {
        byte[] bytes = new byte[layout.start(firsts[firsts.length - 1] + CORNERS)];
        Arrays.stream(firsts).forEach(first -> put(bytes, layout, first));
        point(gl, layout, layout.pointer(gl, GL_ARRAY_BUFFER, bytes, stored));
        if (stored) {
            gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
        }
    }

    /** Points at a buffer or an offset. */
    void point(ScriptBuilder gl, ArrayLayout layout, Object data) {
        select(gl);
        new PointerCommand(attribute).point(gl, layout, data);
    }

    private void select(ScriptBuilder gl) {
        if (attribute == Attribute.TEXTURE_COORD) {
            gl.glClientActiveTexture(GL_TEXTURE0 + unit(gl));
        }
    }

    private int unit(ScriptBuilder gl) {
        return this == LAST_UNIT ? gl.capabilities().textureUnits() - 1 : this == SECOND_UNIT ? 1 : 0;
    }
}
