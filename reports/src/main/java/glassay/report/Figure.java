package glassay.report;

import glassay.judge.WrongPicture;
import glassay.model.pixel.Readout;
import glassay.raster.pixel.Rgba;
import glassay.state.value.Box;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where the pictures of a finding are, and what to look at in them. It holds no pixels. Places are window coordinates.
 *
 * @param files the path of each picture within the output folder, by what it shows
 * @param area the pixels that the pictures show
 * @param tiles the wrong tiles, by their labels
 */
public record Figure(Map<String, String> files, Box area, Map<String, Box> tiles, Pixel worst) {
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

    static Figure of(String id, int step, WrongPicture picture) {
        Readout pixels = picture.pixels();
        Map<String, String> files = new LinkedHashMap<>();
        View.of(pixels).forEach(view -> files.put(view.label(), view.path(id, step)));
        Box area = pixels.area();
        int at = picture.worst();
        Pixel worst = new Pixel(
                area.x() + at % area.width(),
                area.y() + at / area.width(),
                components(pixels.observed()[at]),
                components(pixels.low()[at]),
                components(pixels.high()[at]));
        return new Figure(files, area, picture.tiles(), worst);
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
