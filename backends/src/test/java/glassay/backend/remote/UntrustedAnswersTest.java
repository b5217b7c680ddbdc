package glassay.backend.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.backend.worker.Replay;
import glassay.backend.worker.ReplayCollector;
import glassay.script.Memory;
import glassay.script.MemoryState;
import glassay.script.Script;
import glassay.script.ScriptCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

/** Whatever bytes come, the decoder gives observations that fit the script, or an {@link IOException}. */
class UntrustedAnswersTest {
    private static final Script SCRIPT = Harness.script("""
            glGenTextures(2, new int[] {0, 0, 0}, 1)
            glEnable(GL_NEAREST)
            glReadPixels(0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[16]))
            glGetString(GL_VENDOR)
            """);

    private static final byte[] HONEST = honest();

    private static byte[] honest() {
        try {
            List<Message> answers = PlayedAgent.answers(ScriptCodec.message(SCRIPT));
            // The real declarations would take nearly all of the damage.
            answers.set(0, new Message(Protocol.OPENED).putText("GL10.GL_FOG").putInt(1));
            return bytes(answers);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private static byte[] bytes(List<Message> messages) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (Message message : messages) {
            message.writeTo(out);
        }
        return out.toByteArray();
    }

    private static Replay decode(byte[] bytes) throws IOException {
        InputStream in = new ByteArrayInputStream(bytes);
        ReplayCollector collector = new ReplayCollector(SCRIPT, new HashMap<>());
        while (!collector.isComplete()) {
            assertThat(collector.longestMessage()).isLessThan(2 << 20);
            collector.receive(Message.readFrom(in, collector.longestMessage()));
        }
        return collector.complete("");
    }

    private static void assertFitsOrIsRefused(byte[] bytes) {
        Replay replay;
        try {
            replay = decode(bytes);
        } catch (IOException refused) {
            return;
        }
        for (int step = 0; step < replay.observations().size(); step++) {
            var arguments = SCRIPT.calls().get(step).arguments();
            var memories = replay.observations().get(step).memories();
            assertThat(memories).hasSize((int)
                    arguments.stream().filter(Memory.class::isInstance).count());
            memories.forEach((Integer place, MemoryState state) -> {
                Memory sent = (Memory) arguments.get(place);
                assertThat(state.content()).hasSameSizeAs(sent.state().content());
                assertThat(List.of(0, state.position(), state.limit(), sent.length()))
                        .isSorted();
            });
        }
    }

    @Test
    void theHonestAnswerIsDecoded() throws IOException {
        assertThat(decode(HONEST).observations()).hasSize(4);
    }

    @Property(seed = "239", tries = 3000)
    void damagedBytes(@ForAll @Size(min = 1, max = 3) List<@IntRange(max = 9999) Integer> places, @ForAll byte value) {
        byte[] damaged = HONEST.clone();
        places.forEach(place -> damaged[place % damaged.length] = value);

        assertFitsOrIsRefused(damaged);
    }

    @Property(seed = "239", tries = 500)
    void anyFieldsInAWellFramedObservation(@ForAll @Size(max = 16) List<@IntRange(min = -2, max = 80) Integer> fields)
            throws IOException {
        Message observed = new Message(Protocol.OBSERVED);
        fields.forEach(observed::putInt);

        assertThatThrownBy(() -> decode(bytes(List.of(new Message(Protocol.OPENED), observed))))
                .isInstanceOf(ReplayCollector.MalformedException.class);
    }

    @Property(seed = "239", tries = 300)
    void anAnswerThatIsCutShortIsNeverTakenForWhole(@ForAll @IntRange(max = 9999) int length) {
        assertThatThrownBy(() -> decode(Arrays.copyOf(HONEST, length % HONEST.length)))
                .isInstanceOf(EOFException.class);
    }

    @Test
    void manyLargeTextsRunOutOfRoom() throws IOException {
        ReplayCollector collector = new ReplayCollector(Harness.script("glFlush();".repeat(100)), new HashMap<>());
        collector.receive(new Message(Protocol.OPENED));
        String[] lines = new String[15];
        Arrays.fill(lines, "x".repeat(1 << 16));
        Message verbose = new Message(Protocol.OBSERVED).putInt(0).putText("").putTexts(lines);
        byte[] one = bytes(List.of(verbose.putInt(0).putInt(0).putInt(0)));

        assertThatThrownBy(() -> {
                    while (collector.step() < 10) {
                        collector.receive(Message.readFrom(new ByteArrayInputStream(one), collector.longestMessage()));
                    }
                })
                .isInstanceOf(Message.OversizedException.class);
    }
}
