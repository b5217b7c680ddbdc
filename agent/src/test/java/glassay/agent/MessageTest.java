package glassay.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import org.junit.jupiter.api.Test;

class MessageTest {
    @Test
    void theBytesAreTheSameOnEveryPlatform() throws IOException {
        Message message = new Message(Protocol.REFUSED).putInt(0x01020304).putText("é");

        assertThat(HexFormat.of().formatHex(bytes(message))).isEqualTo("52" + "0a000000" + "04030201" + "02000000c3a9");
    }

    @Property(seed = "239", tries = 300)
    void fieldsComeBackAsTheyWerePut(
            @ForAll int number, @ForAll byte[] content, @ForAll List<@CharRange(from = 0, to = 0xD7FF) String> texts)
            throws IOException {
        Message sent =
                new Message(Protocol.OBSERVED).putBytes(content).putInt(number).putTexts(texts.toArray(String[]::new));

        Message received = read(bytes(sent));

        assertThat(received.kind()).isEqualTo(Protocol.OBSERVED);
        assertThat(received.getBytes()).isEqualTo(content);
        assertThat(received.getInt()).isEqualTo(number);
        assertThat(received.getTexts()).containsExactlyElementsOf(texts);
        assertThat(received.hasMore()).isFalse();
    }

    @Property(seed = "239", tries = 300)
    void aMessageThatIsCutShortIsTheEndOfTheStream(@ForAll byte[] content, @ForAll int cut) throws IOException {
        byte[] whole = bytes(new Message(Protocol.SCRIPT).putBytes(content));

        assertThatThrownBy(() -> read(Arrays.copyOf(whole, Math.floorMod(cut, whole.length))))
                .isInstanceOf(EOFException.class);
    }

    @Property(seed = "239", tries = 300)
    void aCountBeyondTheMessageIsRefusedBeforeAnythingIsAllocated(@ForAll int count) {
        int wrong = count >= 0 && count <= Integer.BYTES ? Integer.MAX_VALUE : count;

        assertThatThrownBy(new Message(Protocol.OBSERVED).putInt(wrong).putInt(0)::getBytes)
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(new Message(Protocol.OBSERVED).putInt(wrong).putInt(0)::getTexts)
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aNegativeLengthIsRefused() {
        assertThatThrownBy(() -> read(new byte[] {'V', -1, -1, -1, -1})).hasMessageContaining("length of -1");
    }

    @Test
    void aBigEndianPlatformReversesEachElement() {
        Platform big = (Platform) Proxy.newProxyInstance(
                Platform.class.getClassLoader(), new Class<?>[] {Platform.class}, (proxy, isBigEndian, none) -> true);
        byte[] content = {1, 2, 3, 4, 5, 6, 7, 8};

        assertThat(ArgumentMemory.reorder(big, Protocol.BYTE, content)).isEqualTo(content);
        assertThat(ArgumentMemory.reorder(big, Protocol.SHORT, content)).containsExactly(2, 1, 4, 3, 6, 5, 8, 7);
        assertThat(ArgumentMemory.reorder(big, Protocol.FLOAT, content)).containsExactly(4, 3, 2, 1, 8, 7, 6, 5);
    }

    private static byte[] bytes(Message message) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        message.writeTo(out);
        return out.toByteArray();
    }

    private static Message read(byte[] bytes) throws IOException {
        return Message.readFrom(new ByteArrayInputStream(bytes));
    }
}
