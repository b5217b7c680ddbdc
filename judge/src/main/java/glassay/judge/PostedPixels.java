package glassay.judge;

import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;

import glassay.api.Command;
import glassay.api.EglCommand;
import glassay.egl.model.Windows;
import glassay.judge.envelope.range.Allowance;
import glassay.judge.finding.Status;
import glassay.outcome.Legality;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.Observation;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Holds a native window to the pixels that the implementation itself read from its surface just before the swap. */
final class PostedPixels {
    private Optional<Read> latest = Optional.empty();
    private Optional<Read> posted = Optional.empty();

    private record Read(Box area, ByteBuffer rgba) {}

    /** Follows any call. {@code readsWindow} is whether a read now would be of the window surface. */
    void follow(Call call, Observation seen, boolean readsWindow) {
        if (call.is(EglCommand.SWAP_BUFFERS)) {
            posted = latest;
        }
        latest = Optional.empty();
        if (readsWindow
                && call.is(Command.READ_PIXELS)
                && seen.succeeded()
                && call.word(4) == GL_RGBA
                && call.word(5) == GL_UNSIGNED_BYTE
                && (call.word(2) % 2 == 0 || call.word(3) == 1)) {
            // Rows of an even width have no padding under any alignment.
            Box area = new Box(call.word(0), call.word(1), call.word(2), call.word(3));
            Memory room = (Memory) call.arguments().get(6);
            latest = seen.memories().values().stream()
                    .findFirst()
                    .map(state -> new Read(
                            area,
                            ByteBuffer.wrap(state.content())
                                    .position(call.start(6) * room.type().bytes())
                                    .slice()));
        }
    }

    void judge(JudgeLog log, Observation seen) {
        OptionalInt expected = posted.stream()
                .flatMapToInt(
                        read -> colorAt(read, log.call().word(0), log.call().word(1)))
                .findFirst();
        if (expected.isEmpty()) {
            log.leaveOpen(
                    Status.INCONCLUSIVE, log.place() + " looks at a pixel that was not read just before the last swap");
            return;
        }
        String allowed = "#%06X, as the surface had".formatted(expected.getAsInt());
        String observed = seen.thrown().map(Object::toString).orElse("#%06X".formatted(seen.value()));
        log.exercise(Windows.SWAP);
        log.describe(() -> CallReport.only(allowed, Legality.LEGAL, Windows.SWAP, observed));
        // The window may have other colour depths, which JSR 239 allows for.
        boolean near = IntStream.of(0, 8, 16)
                .allMatch(shift -> Math.abs((expected.getAsInt() >> shift & 0xFF) - (seen.value() >> shift & 0xFF))
                        <= Allowance.BINDING_STEPS.value());
        if (!near || seen.thrown().isPresent()) {
            log.add(log.failure(Windows.SWAP, allowed, observed)
                    .blaming(EglCommand.SWAP_BUFFERS.signature().name()));
        }
    }

    private static IntStream colorAt(Read read, int x, int y) {
        long column = (long) x - read.area.x();
        long row = (long) y - read.area.y();
        return column < 0 || column >= read.area.width() || row < 0 || row >= read.area.height()
                ? IntStream.empty()
                : IntStream.of(
                        read.rgba.getInt((int) (row * read.area.width() + column) * Integer.BYTES) >>> Byte.SIZE);
    }
}
