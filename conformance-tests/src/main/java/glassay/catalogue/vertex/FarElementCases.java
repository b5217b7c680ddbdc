package glassay.catalogue.vertex;

import static glassay.api.Gles.*;
import static glassay.catalogue.vertex.ShownArray.CORNERS;

import glassay.api.TokenNames;
import glassay.catalogue.kit.ArrayLayout;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Cells;
import glassay.catalogue.kit.DrawForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.base.SizeRules;
import glassay.state.token.ComponentType;
import java.util.EnumSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** First vertices, indices, offsets and strides on both sides of the powers of two at which a narrow number wraps. */
public final class FarElementCases {
    /** Between them, their scenes have every kind of array. */
    private static final List<ShownArray> SCENES = List.of(
            ShownArray.POSITIONS,
            ShownArray.NORMALS,
            ShownArray.POINT_SIZES,
            ShownArray.SECOND_UNIT,
            ShownArray.WEIGHTS);

    /** Four vertices from each lie around a power of two, or end with the highest index of a type. */
    private static final int[] FIRSTS = {126, 252, 256, 1022, 4094, 32_766, 65_532, 65_536};

    private static final int[] OFFSETS = {124, 128, 252, 256, 4096, 32_764, 32_768, 65_532, 65_536, 65_540};
    private static final int[] STRIDES = {60, 64, 124, 128, 252, 256, 260, 1024, 2044, 2048};

    private FarElementCases() {}

    public static void addTo(Cases all) {
        for (ShownArray subject : SCENES) {
            for (boolean stored : List.of(false, true)) {
                Cases cases = all.under("size.arrays." + TokenNames.slug(subject.name()))
                        .under(stored ? "buffer-object" : "client")
                        .about(subject.extension())
                        .showing(SizeRules.FAR_ELEMENTS)
                        .before(subject::setUp);
                cases.add("index", gl -> indices(gl, subject, stored));
                cases.add(
                        "offset", gl -> sweep(gl, subject, stored, OFFSETS, (format, offset) -> format.at(offset, 0)));
                cases.add(
                        "stride", gl -> sweep(gl, subject, stored, STRIDES, (format, stride) -> format.at(0, stride)));
            }
        }
        Cases positions = all.under("size.arrays.positions")
                .showing(SizeRules.FAR_ELEMENTS)
                .before(ShownArray.POSITIONS::setUp);
        // These stand apart because drivers have limits here that ES 1.1 lacks.
        positions.add(
                "client.wide-stride",
                gl -> sweep(
                        gl,
                        ShownArray.POSITIONS,
                        false,
                        new int[] {2052, 32_764, 65_552},
                        (format, stride) -> format.at(0, stride)));
        positions.add("index-offset", gl -> {
            Cells cells = new Cells(gl, 8, 8);
            supply(gl, ShownArray.POSITIONS, true, UnaryOperator.identity(), 1);
            for (DrawForm form : EnumSet.complementOf(EnumSet.of(DrawForm.ARRAYS))) {
                for (int lead : List.of(127, 255, 32_767, 65_535)) {
                    cells.next();
                    form.drawElements(gl, GL_TRIANGLE_STRIP, lead + 1, 1, 2, 3, 4);
                }
            }
            cells.read();
        });
    }

    private static void indices(ScriptBuilder gl, ShownArray subject, boolean stored) {
        Cells cells = new Cells(gl, 8, 8);
        supply(gl, subject, stored, UnaryOperator.identity(), FIRSTS);
        for (DrawForm form : stored
                ? List.of(DrawForm.ARRAYS, DrawForm.STORED_BYTE_INDICES, DrawForm.STORED_SHORT_INDICES)
                : List.of(DrawForm.ARRAYS, DrawForm.BYTE_INDICES, DrawForm.SHORT_INDICES)) {
            for (int first : FIRSTS) {
                if (first + CORNERS - 1 <= form.highest()) {
                    cells.next();
                    form.draw(gl, subject.mode(), first, CORNERS);
                }
            }
        }
        // One draw whose vertices span all that a short can name.
        cells.next();
        DrawForm.SHORT_INDICES.drawElements(gl, subject.mode(), 0, 65_532, 127, 32_768, 4097);
        cells.read();
    }

    private static void sweep(
            ScriptBuilder gl,
            ShownArray subject,
            boolean stored,
            int[] values,
            BiFunction<ArrayLayout, Integer, ArrayLayout> placed) {
        Cells cells = new Cells(gl, 8, 8);
        for (int value : values) {
            supply(gl, subject, stored, format -> placed.apply(format, value), 1);
            for (DrawForm form : List.of(DrawForm.ARRAYS, DrawForm.SHORT_INDICES)) {
                cells.next();
                form.draw(gl, subject.mode(), 1, CORNERS);
            }
        }
        cells.read();
    }

    /** Normals are floats, which leaves their conversion to other cases. The other arrays are as small as can be. */
    private static void supply(
            ScriptBuilder gl, ShownArray subject, boolean stored, UnaryOperator<ArrayLayout> placed, int... firsts) {
        for (ShownArray array : subject.scene()) {
            ComponentType type = array == ShownArray.NORMALS
                    ? ComponentType.FLOAT
                    : array.attribute.types().get(0);
            ArrayLayout format = new ArrayLayout(type, array.attribute.minimumSize(), 0, 0);
            array.supply(gl, placed.apply(format), stored, firsts);
        }
    }
}
