package glassay.catalogue.vertex;

import static glassay.api.Gles.*;
import static glassay.catalogue.vertex.ShownArray.CORNERS;

import glassay.api.TokenNames;
import glassay.catalogue.kit.ArrayLayout;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.DrawForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.model.vertex.VertexPictureRules;
import glassay.rule.Rule;
import glassay.state.Attribute;
import java.nio.Buffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Each array in each of its types and sizes, from each kind of memory and by each form of draw. The other arrays of the
 * scene differ from it in type, offset and stride, and in half of the tiles in their kind of memory.
 */
public final class ArrayLayoutPictures {
    private static final int FIRST = 3;

    /** An array with more formats than this gets one kind of indices for each placement, and they take turns. */
    private static final int FEW_FORMATS = 4;

    private enum Placement {
        PACKED_IN_CLIENT_MEMORY,
        PACKED_IN_A_BUFFER_OBJECT,
        PADDED_IN_CLIENT_MEMORY,
        PADDED_IN_A_BUFFER_OBJECT,
        INTERLEAVED_IN_CLIENT_MEMORY,
        INTERLEAVED_IN_A_BUFFER_OBJECT;

        boolean isStored() {
            return ordinal() % 2 == 1;
        }

        boolean isPadded() {
            return this == PADDED_IN_CLIENT_MEMORY || this == PADDED_IN_A_BUFFER_OBJECT;
        }

        boolean isInterleaved() {
            return this == INTERLEAVED_IN_CLIENT_MEMORY || this == INTERLEAVED_IN_A_BUFFER_OBJECT;
        }
    }

    private ArrayLayoutPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.arrays");
        for (ShownArray array : ShownArray.values()) {
            Rule rule = array.isOfPalette() ? TransformPictureRules.PALETTE : VertexPictureRules.ARRAYS;
            cases.about(array.extension())
                    .addPicture("layouts." + TokenNames.slug(array.name()), rule, grid -> layouts(grid, array, rule));
        }
        cases.addPicture(
                "either-target",
                VertexPictureRules.ARRAYS,
                grid -> grid.tile("filled as an array buffer", bothTargets(GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER))
                        .same(
                                "filled as an element array buffer",
                                bothTargets(GL_ELEMENT_ARRAY_BUFFER, GL_ARRAY_BUFFER))
                        .notBlank());
    }

    private static void layouts(TileGrid grid, ShownArray array, Rule rule) {
        grid.setUp(array::setUp);
        List<ArrayLayout> formats = array.formats(grid.device());
        DrawForm[] forms = DrawForm.values();
        int turn = 0;
        for (ArrayLayout format : formats) {
            boolean projective = array.attribute == Attribute.TEXTURE_COORD && format.size() == 4;
            grid.about(projective ? TexturePictureRules.PROJECTIVE_TEXTURE : rule);
            Drawing plain = (gl, box) -> separate(gl, array, format, Placement.PACKED_IN_CLIENT_MEMORY, false);
            Drawing early = plain.then((gl, box) -> {
                array.supply(gl, format, false, FIRST + 1);
                gl.glDrawArrays(array.mode(), FIRST, CORNERS);
            });
            TileVariants tiles = grid.variants(format + ", ", TileGrid.NO_CALLS, TileGrid.NO_CALLS)
                    .fault("it is read an element early", early)
                    .tile("plain", plain.then((gl, box) -> gl.glDrawArrays(array.mode(), FIRST, CORNERS)));
            for (Placement placement : Placement.values()) {
                DrawForm inTurn = forms[1 + (turn + placement.ordinal()) % (forms.length - 1)];
                for (DrawForm form : formats.size() > FEW_FORMATS ? List.of(DrawForm.ARRAYS, inTurn) : List.of(forms)) {
                    boolean mixed = (turn + form.ordinal()) % 2 == 1;
                    String label = placement.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ", by " + form;
                    tiles.same(label, (gl, box) -> {
                        if (placement.isInterleaved()) {
                            interleave(gl, array, format, placement.isStored());
                        } else {
                            separate(gl, array, format, placement, mixed);
                        }
                        form.draw(gl, array.mode(), FIRST, CORNERS);
                    });
                }
            }
            turn++;
        }
    }

    private static void separate(
            ScriptBuilder gl, ShownArray subject, ArrayLayout format, Placement placement, boolean mixed) {
        for (ShownArray array : subject.scene()) {
            ArrayLayout own = array.beside(subject, format);
            boolean other = array != subject;
            // Bytes and shorts get offsets and strides that are no multiples of 4.
            int bytes = own.type().bytes();
            int stride = placement.isPadded() != other ? (own.size() + 3) * bytes : 0;
            array.supply(
                    gl, own.at((1 + array.ordinal()) * bytes, stride), placement.isStored() != (other && mixed), FIRST);
        }
    }

    private static void interleave(ScriptBuilder gl, ShownArray subject, ArrayLayout format, boolean stored) {
        int stride = subject.scene().stream()
                .mapToInt(array -> array.beside(subject, format).alignedBytes())
                .sum();
        byte[] bytes = new byte[stride * (FIRST + CORNERS + 1)];
        Map<ShownArray, ArrayLayout> layouts = new EnumMap<>(ShownArray.class);
        int offset = 0;
        for (ShownArray array : subject.scene()) {
            ArrayLayout layout = array.beside(subject, format).at(offset, stride);
            array.put(bytes, layout, FIRST);
            layouts.put(array, layout);
            offset += layout.alignedBytes();
        }
        if (stored) {
            gl.newBuffer(GL_ARRAY_BUFFER, bytes);
            layouts.forEach((array, layout) -> array.point(gl, layout, layout.offset()));
            gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
        } else {
            Buffer shared = gl.live(ScriptBuilder.direct(bytes));
            layouts.forEach((array, layout) -> array.point(gl, layout, shared.position(layout.offset())));
        }
    }

    /** One buffer object holds three indices and then three positions. */
    private static Drawing bothTargets(int first, int second) {
        return (gl, box) -> {
            gl.glBindBuffer(second, gl.newBuffer(first, new short[] {2, 0, 1, 0, -1, -1, 1, -1, -1, 1}));
            gl.glEnableClientState(GL_VERTEX_ARRAY);
            gl.glVertexPointer(2, GL_SHORT, 0, 8);
            gl.glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, 0);
            gl.glBindBuffer(first, 0);
            gl.glBindBuffer(second, 0);
        };
    }
}
