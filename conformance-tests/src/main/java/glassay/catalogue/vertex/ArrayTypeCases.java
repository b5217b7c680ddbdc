package glassay.catalogue.vertex;

import static glassay.api.Gles.*;

import glassay.api.ElementType;
import glassay.catalogue.kit.ArrayLayout;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.PointerCommand;
import glassay.model.vertex.VertexPictureRules;
import glassay.state.Attribute;
import glassay.state.Limit;
import glassay.state.token.ComponentType;

/** A picture for each type of each core array, in every size, from client memory and from a buffer object. */
public final class ArrayTypeCases {
    private static final int OFFSET = 8;
    private static final int STRIDE = 20;

    private ArrayTypeCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("draw.array").showing(VertexPictureRules.ARRAYS);
        for (PointerCommand array : PointerCommand.ALL) {
            if (array.extension().isEmpty()) {
                ComponentType[] types = array.attribute().types().toArray(ComponentType[]::new);
                cases.addEach(array.name(), types, (gl, type) -> draw(gl, array, type));
            }
        }
    }

    private static void draw(ScriptBuilder gl, PointerCommand array, ComponentType type) {
        Attribute attribute = array.attribute();
        int mode = attribute == Attribute.POINT_SIZE ? GL_POINTS : GL_TRIANGLE_STRIP;
        prepare(gl, attribute);
        array.enable(gl);
        for (int size = attribute.minimumSize(); size <= attribute.maximumSize(gl.capabilities()); size++) {
            ArrayLayout packed = new ArrayLayout(type, size, 0, 0);
            ArrayLayout padded = packed.at(OFFSET, STRIDE);
            array.point(gl, packed, encode(attribute, packed));
            gl.glDrawArrays(mode, 0, 4);
            gl.glTranslatef(30, 0, 0);
            gl.newBuffer(GL_ARRAY_BUFFER, encode(attribute, padded));
            array.point(gl, padded, OFFSET);
            gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
            gl.glDrawArrays(mode, 0, 4);
            gl.glTranslatef(-30, 20, 0);
        }
        gl.readScene();
    }

    private static void prepare(ScriptBuilder gl, Attribute attribute) {
        if (attribute == Attribute.TEXTURE_COORD) {
            gl.beginTexturedScene();
            gl.patternImage(0);
        } else {
            gl.beginScene();
        }
        if (attribute == Attribute.NORMAL) {
            // So bright that any normal towards the light saturates, however its integers are converted.
            gl.enable(GL_LIGHTING, GL_LIGHT0, GL_NORMALIZE);
            gl.glLightModelfv(GL_LIGHT_MODEL_AMBIENT, new float[4], 0);
            gl.glMaterialfv(GL_FRONT_AND_BACK, GL_DIFFUSE, new float[] {4, 0, 4, 1}, 0);
            gl.glNormal3f(0, 0, -1);
        } else if (attribute == Attribute.POINT_SIZE) {
            gl.needs(gl.largest(Limit.ALIASED_POINT_SIZE_RANGE) >= 8, "points cannot be 8 pixels wide");
        }
        gl.pointAtBox(5, 4, 16, 16);
    }

    /** Four components for each of four vertices. The last two vertices colour the flat triangles. */
    private static int[] components(Attribute attribute, int size) {
        // Where there is a w or a q it is 2, and the other coordinates are doubled to match.
        int w = size == 4 ? 2 : 1;
        return switch (attribute) {
            case VERTEX -> new int[] {w, 2 * w, 0, w, 11 * w, 2 * w, 0, w, w, 9 * w, 0, w, 11 * w, 9 * w, 0, w};
            case TEXTURE_COORD -> new int[] {0, 0, 0, w, w, 0, 0, w, 0, -w, 0, w, w, -w, 0, w};
            case COLOR -> new int[] {0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1};
            case NORMAL -> new int[] {0, 0, -9, 0, 0, 0, -9, 0, 0, 0, 9, 0, 0, 0, 9, 0};
            default -> new int[] {2, 0, 0, 0, 4, 0, 0, 0, 6, 0, 0, 0, 8, 0, 0, 0};
        };
    }

    /** Four elements, from the first few of each four components. The result is aligned for any type. */
    private static Object encode(Attribute attribute, ArrayLayout layout) {
        int[] components = components(attribute, layout.size());
        byte[] bytes =
                layout.encode(4, (vertex, i) -> layout.word(components[4 * vertex + i], attribute == Attribute.COLOR));
        return ScriptBuilder.elements(ElementType.INT, bytes);
    }
}
