package glassay.harness.check;

import glassay.api.Command;
import glassay.judge.finding.WrongPicture;
import glassay.judge.program.ProgramListener;
import glassay.model.pixel.Readout;
import glassay.raster.PixelTransfer;
import glassay.script.Call;
import glassay.script.trace.Place;
import glassay.state.image.Image;
import glassay.state.value.Box;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the first wrong draw of a recorded picture: the earliest one that is the last to change one of its wrong pixels. */
final class LastDraws implements ProgramListener {
    private static final int MOST_PIXELS = 256;

    private final Place read;
    private final Box area;
    private final int[] positions;
    private final Map<Image, History> histories = new WeakHashMap<>();
    private @Nullable History ofRead;

    /** The colours of the wrong pixels in one buffer, and the draws that gave them. */
    private record History(int[] colors, @Nullable Draw[] draws) {}

    /** A draw or a clear. */
    record Draw(Place place, Call call) {}

    LastDraws(WrongPicture picture, Place read) {
        this.read = read;
        Readout pixels = picture.pixels();
        area = pixels.area();
        int[] wrong =
                pixels.within(area).filter(index -> pixels.excess(index) > 0).toArray();
        int count = Math.min(wrong.length, MOST_PIXELS);
        positions = IntStream.range(0, count)
                .map(i -> wrong[(int) ((long) i * wrong.length / count)])
                .toArray();
    }

    @Override
    public void read(Place place, Image color) {
        ofRead = place.equals(read) ? histories.get(color) : ofRead;
    }

    @Override
    public void drawn(Place place, Call call, Image color) {
        if (place.call() > read.call()
                || color.width() < area.x() + area.width()
                || color.height() < area.y() + area.height()) {
            return;
        }
        History history = histories.computeIfAbsent(
                color, unused -> new History(new int[positions.length], new Draw[positions.length]));
        Draw draw = new Draw(place, call);

        for (int i = 0; i < positions.length; i++) {
            int pixel = PixelTransfer.colorAt(
                    color, area.x() + positions[i] % area.width(), area.y() + positions[i] / area.width());
            if (history.draws[i] == null || pixel != history.colors[i]) {
                history.colors[i] = pixel;
                history.draws[i] = draw;
            }
        }
    }

    /** A clear is named only if no draw reaches a wrong pixel, since a misplaced draw leaves some on the background too. */
    Optional<Draw> first() {
        return Stream.ofNullable(ofRead)
                .flatMap(history -> Arrays.stream(history.draws))
                .filter(Objects::nonNull)
                .min(Comparator.comparing((Draw draw) -> draw.call.is(Command.CLEAR))
                        .thenComparing(draw -> draw.place.call()));
    }
}
