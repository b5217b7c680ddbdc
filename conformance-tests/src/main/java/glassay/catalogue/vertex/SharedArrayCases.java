package glassay.catalogue.vertex;

import static javax.microedition.khronos.opengles.GL10.GL_SHORT;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_SHORT;
import static javax.microedition.khronos.opengles.GL10.GL_VERTEX_ARRAY;
import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11.GL_ELEMENT_ARRAY_BUFFER;

import glassay.api.TokenNames;
import glassay.catalogue.kit.ArrayLayout;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Cells;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.PointerCommand;
import glassay.model.vertex.VertexPictureRules;
import glassay.state.Attribute;
import glassay.state.token.ComponentType;
import java.util.function.Consumer;

/** One piece of memory that serves several arrays. A port that keeps a converted copy by its address can mix them up. */
public final class SharedArrayCases {
    private static final int SIDE = 16;

    /** The corners of a strip. As positions they fill a quarter of the viewport, and as colours they are corners of the colour cube. */
    private static final int[] CORNERS = {0, 0, 0, 1, 1, 0, 0, 1, 0, 1, 1, 1, 1, 1, 1, 1};

    private SharedArrayCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("draw.shared").showing(VertexPictureRules.ARRAYS);
        for (ComponentType type : Attribute.VERTEX.types()) {
            String name = TokenNames.slug(type.name());
            cases.add(
                    name + ".client-memory",
                    gl -> drawEachSharing(gl, type, gl.live(ScriptBuilder.direct(elements(type)))));
            cases.add(name + ".buffer-object", gl -> {
                gl.newBuffer(GL_ARRAY_BUFFER, elements(type));
                drawEachSharing(gl, type, 0);
            });
        }
        cases.add("indices-and-vertices", gl -> {
            Cells cells = new Cells(gl, SIDE, SIDE);
            int buffer = gl.newBuffer(GL_ARRAY_BUFFER, new short[] {3, 1, 0, 2, -1, -1, 1, -1, -1, 1, 1, 1});
            gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
            gl.glEnableClientState(GL_VERTEX_ARRAY);
            gl.glVertexPointer(2, GL_SHORT, 0, 8);
            for (int target : new int[] {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER, GL_ARRAY_BUFFER}) {
                int x = cells.next().x() / SIDE;
                // Each update goes through one target, and must reach what is read through the other.
                gl.glBufferSubData(target, 0, 10, ScriptBuilder.shorts(3, 1 + x % 2, 0, 2, x - 1));
                gl.glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, 0);
            }
            cells.read();
        });
    }

    /** The arrays join in one by one, each with a size of its own. */
    private static void drawEachSharing(ScriptBuilder gl, ComponentType type, Object pointer) {
        Cells cells = new Cells(gl, SIDE, SIDE);
        Consumer<Attribute> shareAndDraw = array -> {
            int size = array == Attribute.COLOR ? 4 : array == Attribute.TEXTURE_COORD ? 2 : 3;
            new PointerCommand(array).point(gl, size, type.code(), 4 * type.bytes(), pointer);
            gl.glEnableClientState(array.enabled().pname());
            cells.next();
            gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        };
        shareAndDraw.accept(Attribute.VERTEX);
        for (int unit = 0; unit < Math.min(2, gl.capabilities().textureUnits()); unit++) {
            gl.bindOnUnit(unit);
            int first = 3 * unit;
            gl.useTexture(2, Colors.image(2, 2, (x, y) -> Colors.tint(first + x + 2 * y)));
            gl.glClientActiveTexture(GL_TEXTURE0 + unit);
            shareAndDraw.accept(Attribute.TEXTURE_COORD);
        }
        if (Attribute.COLOR.types().contains(type)) {
            shareAndDraw.accept(Attribute.COLOR);
        }
        cells.read();
    }

    private static Object elements(ComponentType type) {
        ArrayLayout layout = new ArrayLayout(type, 4, 0, 0);
        byte[] bytes = layout.encode(4, (corner, i) -> layout.word(CORNERS[4 * corner + i], false));
        return ScriptBuilder.elements(ArrayLayout.elementType(type), bytes);
    }
}
