package glassay.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import glassay.judge.WrongPicture;
import glassay.model.pixel.Readout;
import glassay.raster.pixel.Rgba;
import glassay.state.value.Box;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where the pictures of a finding are, and what to look at in them. It holds no pixels. Places are window coordinates.
 *
 * @param files the path of each picture within the output folder, by what it shows
 * @param area the pixels that the pictures show
 * @param tiles the wrong tiles, by their labels
 * @param values the path of every pixel's colours and range
 * @param tolerance how many steps beyond its range a pixel is a warning rather than a failure
 */
public record Figure(
        Map<String, String> files,
        Box area,
        Map<String, Box> tiles,
        Pixel worst,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET) @Nullable
        String values,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonSetter(nulls = Nulls.SET) @Nullable
        Integer tolerance) {
    private static final int CLOSE_UP_SIDE = 16;

    /** One pixel. Each colour is red, green, blue and alpha, from 0 to 255. */
    public record Pixel(int x, int y, List<Integer> observed, List<Integer> low, List<Integer> high) {
        /** Each component that is outside its range, in words. */
        public String faults() {
            return IntStream.range(0, Rgba.CHANNELS.size())
                    .filter(channel -> excess(channel) > 0)
                    .mapToObj(this::fault)
                    .collect(Collectors.joining("; "));
        }

        private int excess(int channel) {
            return Math.max(low.get(channel) - observed.get(channel), observed.get(channel) - high.get(channel));
        }

        private String fault(int channel) {
            int least = low.get(channel);
            int most = high.get(channel);
            return Rgba.CHANNELS.get(channel).name().toLowerCase(Locale.ROOT) + " is " + observed.get(channel)
                    + ", which is " + excess(channel) + (observed.get(channel) < least ? " below" : " above")
                    + " the allowed " + (least == most ? "value " + least : "range of " + least + " to " + most);
        }

        private boolean isIn(Box box) {
            return x >= box.x() && x < box.x() + box.width() && y >= box.y() && y < box.y() + box.height();
        }
    }

    static Figure of(WrongPicture picture, Map<String, String> files, @Nullable String values) {
        Readout pixels = picture.pixels();

        Box area = pixels.area();
        int at = picture.worst();
        Pixel worst = new Pixel(
                area.x() + at % area.width(),
                area.y() + at / area.width(),
                components(pixels.observed()[at]),
                components(pixels.low()[at]),
                components(pixels.high()[at]));
        return new Figure(files, area, picture.tiles(), worst, values, pixels.tolerance());
    }

    Figure relinked(UnaryOperator<String> link) {
        Map<String, String> moved = new LinkedHashMap<>(files);
        moved.replaceAll((view, path) -> link.apply(path));
        return new Figure(moved, area, tiles, worst, values == null ? null : link.apply(values), tolerance);
    }

    /** The tile of the worst pixel, or else the pixels around it. */
    public Box closeUp() {
        int width = Math.min(CLOSE_UP_SIDE, area.width());
        int height = Math.min(CLOSE_UP_SIDE, area.height());
        return tiles.values().stream()
                .filter(worst::isIn)
                .findFirst()
                .orElse(new Box(
                        Math.max(area.x(), Math.min(worst.x - width / 2, area.x() + area.width() - width)),
                        Math.max(area.y(), Math.min(worst.y - height / 2, area.y() + area.height() - height)),
                        width,
                        height));
    }

    private static List<Integer> components(int color) {
        return IntStream.range(0, Rgba.CHANNELS.size())
                .mapToObj(channel -> Rgba.component(color, channel))
                .toList();
    }
}
