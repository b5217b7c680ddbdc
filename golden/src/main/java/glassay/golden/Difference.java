package glassay.golden;

import glassay.raster.pixel.Rgba;
import java.util.Locale;
import java.util.stream.IntStream;

/** Where two planes of one kind and size differ. Values are compared raw, with no tolerance. */
public record Difference(Plane expected, Plane observed) {
    private static final int MARK = Rgba.of(255, 0, 0, 255);

    public Difference {
        if (!shape(expected).equals(shape(observed))) {
            throw new IllegalArgumentException("Expected " + shape(expected) + ", but got " + shape(observed) + ".");
        }
    }

    /** How many pixels differ. */
    public int count() {
        return (int) places().count();
    }

    public boolean isEmpty() {
        return places().findAny().isEmpty();
    }

    /** Red where the planes differ. Elsewhere a dim grey copy of the expected colours, or black for other kinds. */
    public Plane picture() {
        int[] colors = IntStream.range(0, expected.values().length)
                .map(place -> differs(place) ? MARK : dimmed(expected.values()[place]))
                .toArray();
        return new Plane(Plane.Kind.COLOR, expected.width(), expected.height(), colors);
    }

    /** The number of differing pixels, and the first of them from the lower left. */
    public String summary() {
        return places().mapToObj(place -> count() + " of " + expected.values().length + " pixels differ; at ("
                        + place % expected.width() + ", " + place / expected.width() + ") expected "
                        + expected.kind().describe(expected.values()[place]) + ", observed "
                        + observed.kind().describe(observed.values()[place]))
                .findFirst()
                .orElse("no pixel differs");
    }

    private IntStream places() {
        return IntStream.range(0, expected.values().length).filter(this::differs);
    }

    private boolean differs(int place) {
        return expected.values()[place] != observed.values()[place];
    }

    private int dimmed(int value) {
        int grey = expected.kind() == Plane.Kind.COLOR
                ? (Rgba.component(value, 0) + Rgba.component(value, 1) + Rgba.component(value, 2)) / 9
                : 0;
        return Rgba.of(grey, grey, grey, 255);
    }

    private static String shape(Plane plane) {
        return plane.width() + " x " + plane.height() + " "
                + plane.kind().name().toLowerCase(Locale.ROOT) + " values";
    }
}
