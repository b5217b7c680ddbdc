package glassay.report.folder;

import glassay.golden.Plane;
import glassay.model.pixel.Readout;
import glassay.raster.pixel.Rgba;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The pictures of a wrong read. All are opaque, since a viewer would hide the colours where alpha is low. */
public enum PictureView {
    REFERENCE((pixels, index) -> pixels.reference()[index]),
    OBSERVED((pixels, index) -> pixels.observed()[index]),
    DIFFERENCE(PictureView::difference),
    REFERENCE_ALPHA((pixels, index) -> grey(alpha(pixels.reference()[index]))),
    OBSERVED_ALPHA((pixels, index) -> grey(alpha(pixels.observed()[index])));

    private static final int FAILING = Rgba.of(255, 0, 0, 255);
    private static final int TOLERATED = Rgba.of(255, 192, 0, 255);

    private final Shader shader;

    private interface Shader {
        int color(Readout pixels, int index);
    }

    PictureView(Shader shader) {
        this.shader = shader;
    }

    /** Alpha gets pictures only if some of it is wrong. */
    public static List<PictureView> of(Readout pixels) {
        boolean wrongAlpha = pixels.within(pixels.area()).anyMatch(index -> {
            int seen = alpha(pixels.observed()[index]);
            return seen < alpha(pixels.low()[index]) || seen > alpha(pixels.high()[index]);
        });
        return wrongAlpha ? List.of(values()) : List.of(REFERENCE, OBSERVED, DIFFERENCE);
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public Plane draw(Readout pixels) {
        int[] colors = new int[pixels.observed().length];
        Arrays.setAll(colors, index -> shader.color(pixels, index) | Rgba.OPAQUE);
        return new Plane(Plane.Kind.COLOR, pixels.area().width(), pixels.area().height(), colors);
    }

    /** A legal pixel is a dim copy of the reference, however far it lies from it. */
    private static int difference(Readout pixels, int index) {
        int excess = pixels.excess(index);
        if (excess > 0) {
            return excess > pixels.tolerance() ? FAILING : TOLERATED;
        }
        int color = pixels.reference()[index];
        return grey(IntStream.range(0, Rgba.ALPHA)
                        .map(channel -> Rgba.component(color, channel))
                        .sum()
                / 9);
    }

    private static int alpha(int color) {
        return Rgba.component(color, Rgba.ALPHA);
    }

    private static int grey(int level) {
        return Rgba.of(level, level, level, 255);
    }
}
