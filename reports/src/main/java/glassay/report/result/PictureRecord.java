package glassay.report.result;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import glassay.judge.finding.PixelError;
import glassay.judge.finding.WrongPicture;
import glassay.model.pixel.Readout;
import glassay.raster.pixel.Rgba;
import glassay.state.value.Box;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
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
public record PictureRecord(
        Map<String, String> files,
        Box area,
        Map<String, Box> tiles,
        Pixel worst,

        @JsonSetter(nulls = Nulls.SET) @Nullable String values,

        @JsonSetter(nulls = Nulls.SET) @Nullable Integer tolerance) {
    /** One pixel. Each colour is red, green, blue and alpha, from 0 to 255. */
    public record Pixel(int x, int y, List<Integer> observed, List<Integer> low, List<Integer> high) {}

    public static PictureRecord of(WrongPicture picture, Map<String, String> files, @Nullable String values) {
        Readout pixels = picture.pixels();

        Box area = pixels.area();
        int at = picture.worst();
        Pixel worst = new Pixel(
                area.x() + at % area.width(),
                area.y() + at / area.width(),
                components(pixels.observed()[at]),
                components(pixels.low()[at]),
                components(pixels.high()[at]));
        return new PictureRecord(files, area, picture.tiles(), worst, values, pixels.tolerance());
    }

    /** As if every pixel were as wrong as the worst. */
    PixelError greatestExtent() {
        int steps = IntStream.range(0, worst.observed().size())
                .map(channel -> Math.max(
                        worst.low().get(channel) - worst.observed().get(channel),
                        worst.observed().get(channel) - worst.high().get(channel)))
                .reduce(0, Math::max);
        long pixels = (long) area.width() * area.height();
        return new PixelError(pixels, steps, pixels * steps, -1);
    }

    PictureRecord relinked(UnaryOperator<String> link) {
        Map<String, String> moved = new LinkedHashMap<>(files);
        moved.replaceAll((view, path) -> link.apply(path));
        return new PictureRecord(moved, area, tiles, worst, values == null ? null : link.apply(values), tolerance);
    }

    private static List<Integer> components(int color) {
        return IntStream.range(0, Rgba.CHANNELS.size())
                .mapToObj(channel -> Rgba.component(color, channel))
                .toList();
    }
}
