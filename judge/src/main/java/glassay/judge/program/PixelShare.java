package glassay.judge.program;

import glassay.model.pixel.Readout;
import glassay.raster.pixel.Rgba;
import glassay.state.value.Box;
import java.util.BitSet;
import java.util.OptionalInt;

/**
 * How many pixels of some pictures were really judged: held to a range of at most {@value #WIDEST} steps in each component.
 *
 * @param drawn those in which the reference has not the colour of the last clear, or which the model has lost
 * @param judged of all, and {@code drawnAndJudged} of the drawn ones
 */
public record PixelShare(long pixels, long judged, long drawn, long drawnAndJudged) {
    public static final int WIDEST = 32;
    public static final PixelShare NONE = new PixelShare(0, 0, 0, 0);

    /**
     * Of one read.
     *
     * @param unknown the pixels of the framebuffer that may have any colour, whatever their limits
     * @param background the colour of the last clear, if there was one
     */
    static PixelShare of(Readout read, BitSet unknown, int framebufferWidth, OptionalInt background) {
        Box area = read.area();
        int[] low = read.low();
        int[] high = read.high();
        long judged = 0;
        long drawn = 0;
        long both = 0;
        for (int y = 0, index = 0; y < area.height(); y++) {
            for (int x = 0; x < area.width(); x++, index++) {
                boolean isKnown = !unknown.get((area.y() + y) * framebufferWidth + area.x() + x);
                boolean isJudged = isKnown && width(low[index], high[index]) <= WIDEST;
                boolean isDrawn = !isKnown || background.isEmpty() || read.reference()[index] != background.getAsInt();
                judged += isJudged ? 1 : 0;
                drawn += isDrawn ? 1 : 0;
                both += isJudged && isDrawn ? 1 : 0;
            }
        }
        return new PixelShare(low.length, judged, drawn, both);
    }

    private static int width(int low, int high) {
        int widest = 0;
        for (int channel = 0; channel < 4; channel++) {
            widest = Math.max(widest, Rgba.component(high, channel) - Rgba.component(low, channel));
        }
        return widest;
    }

    public PixelShare plus(PixelShare other) {
        return new PixelShare(
                pixels + other.pixels,
                judged + other.judged,
                drawn + other.drawn,
                drawnAndJudged + other.drawnAndJudged);
    }

    /** Whether a picture that keeps to its limits shows anything: half of what was drawn is judged, and a tenth of it all. */
    public boolean suffices() {
        return judged > 0 && 10 * judged >= pixels && 2 * drawnAndJudged >= drawn;
    }

    /** Such as "97.1% of the drawn pixels (99.0% of all)". Shares are rounded down. */
    @Override
    public String toString() {
        return drawn == 0
                ? percent(judged, pixels) + " of the pixels, of which none was drawn to,"
                : percent(drawnAndJudged, drawn) + " of the drawn pixels (" + percent(judged, pixels) + " of all)";
    }

    private static String percent(long part, long whole) {
        long thousandths = whole == 0 ? 0 : 1000 * part / whole;
        return thousandths / 10 + "." + thousandths % 10 + "%";
    }
}
