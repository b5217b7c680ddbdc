package glassay.script.trace;

import static glassay.script.trace.Session.calls;
import static glassay.script.trace.Session.only;
import static javax.microedition.khronos.opengles.GL10.GL_INVALID_ENUM;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import glassay.agent.record.RecordingFormat;
import glassay.script.Call;
import glassay.script.text.ScriptText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stored recording of format 1, whole, cut off and damaged. It must stay readable, so it is never made again. */
class RecordingFileTest {
    @TempDir
    Path folder;

    private final Random random = new Random(17);
    private byte[] whole;

    @BeforeEach
    void load() throws IOException {
        try (InputStream in = new GZIPInputStream(getClass().getResourceAsStream("format-1.glt.gz"))) {
            whole = in.readAllBytes();
        }
    }

    @Test
    void aRecordingOfFormatOneOpens() throws IOException {
        List<Event> events = read(whole);

        assertThat(only(Event.Context.class, events)
                        .get(0)
                        .capabilities()
                        .orElseThrow()
                        .renderer())
                .isEqualTo("glassay reference");
        assertThat(calls("glEnable", events).get(0).seen().orElseThrow().errors())
                .containsExactly(GL_INVALID_ENUM);
        assertThat(calls("glLoadMatrixf", events).get(0).seen().orElseThrow().threw(IllegalArgumentException.class))
                .isTrue();
        assertThat(calls("glDrawElements", events))
                .extracting(made -> made.call().writes().size())
                .containsExactly(0, 1);
        assertThat(ScriptText.of(calls("glColor4f", events).get(0).call())).isEqualTo("glColor4f(1, 0.5f, 0, 1)");
        assertThat(only(Event.Picture.class, events))
                .extracting(picture -> picture.rgba()[0])
                .containsExactly((byte) -1, (byte) 0);
    }

    @Test
    void aFileThatIsCutOffAnywhereGivesTheCallsBeforeTheCut() throws IOException {
        List<Call> all = glCalls(read(whole));
        int unreturned = 0;
        for (int trial = 0; trial < 150; trial++) {
            byte[] start = Arrays.copyOf(whole, whole.length - 4 - random.nextInt(3000));
            // A mapped file has zeros after what was written.
            List<Event> events = read(trial % 2 == 0 ? start : Arrays.copyOf(start, whole.length + 20_000));
            List<Call> calls = glCalls(events);

            assertThat(calls).isEqualTo(all.subList(0, calls.size()));
            unreturned += only(Event.Made.class, events).stream()
                            .anyMatch(made -> made.seen().isEmpty())
                    ? 1
                    : 0;
        }
        assertThat(unreturned).isPositive();
    }

    @Test
    void aFlippedBitIsToldAndNeverReadAsAnotherCall() throws IOException {
        List<Call> all = glCalls(read(whole));
        int refused = 0;
        for (int trial = 0; trial < 200; trial++) {
            byte[] bytes = whole.clone();
            bytes[bytes.length - 1 - random.nextInt(trial % 4 == 0 ? bytes.length : 3000)] ^=
                    (byte) (1 << random.nextInt(8));
            try {
                List<Call> calls = glCalls(read(bytes));
                assertThat(calls).isEqualTo(all.subList(0, calls.size()));
            } catch (IOException e) {
                assertThat(e).hasMessageContaining("is damaged at byte");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(190);
    }

    @Test
    void nonsenseUnderRightChecksumsIsReadOrRefused() throws IOException {
        int[] words = new int[whole.length / 4];
        ByteBuffer.wrap(whole).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(words);
        List<Integer> places = new ArrayList<>();
        for (int at = RecordingFormat.HEADER_WORDS; at < words.length; ) {
            places.add(at);
            boolean isData = RecordingFormat.kindOf(words[at]) == RecordingFormat.DATA;
            at += 1 + RecordingFormat.lengthOf(words[at]) + (isData ? RecordingFormat.words(words[at + 1]) : 0);
        }
        int[] awkward = {
            0, 1, 2, -1, -2, 65, 1 << 16, Integer.MAX_VALUE, Integer.MIN_VALUE, 'V', 'E', 'C', 'P', '0', '?'
        };
        int refused = 0;
        for (int trial = 0; trial < Integer.getInteger("trials", 400); trial++) {
            int[] changed = words.clone();
            int at = places.get(random.nextInt(places.size()));
            int length = RecordingFormat.lengthOf(words[at]);
            int field = random.nextInt(length + 1);
            changed[at + field] = random.nextBoolean()
                    ? awkward[random.nextInt(awkward.length)]
                    : words[at + field] + random.nextInt(-4, 5);
            changed[at] = RecordingFormat.head(at, RecordingFormat.kindOf(changed[at]), changed, at + 1, length);
            ByteBuffer bytes = ByteBuffer.allocate(whole.length).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asIntBuffer().put(changed);
            try {
                read(bytes.array());
            } catch (IOException e) {
                assertThat(e).hasMessageMatching(".*(is damaged at byte|needs \\d+ MB).*");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    @Test
    void otherFilesAreNamedForWhatTheyAre() {
        byte[] later = whole.clone();
        later[8] = 2;

        assertThatIOException().isThrownBy(() -> read(later)).withMessageContaining("in format 2");
        assertThatIOException().isThrownBy(() -> read(new byte[0])).withMessageContaining("is empty");
        assertThatIOException().isThrownBy(() -> read(new byte[100])).withMessageContaining("is neither a recording");
        assertThatIOException().isThrownBy(() -> Traces.open(folder)).withMessageContaining("is not a file");
    }

    private List<Event> read(byte[] bytes) throws IOException {
        return Session.read(Files.write(folder.resolve("a.glt"), bytes));
    }

    private static List<Call> glCalls(List<Event> events) {
        return only(Event.Made.class, events).stream()
                .map(Event.Made::call)
                .filter(call -> !call.isEgl())
                .toList();
    }
}
