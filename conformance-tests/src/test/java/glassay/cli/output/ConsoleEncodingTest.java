package glassay.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleEncodingTest {
    @ParameterizedTest
    @CsvSource({"ANSI_X3.4-1968, UTF-8, see §2.5", "ISO-8859-1, ISO-8859-1, see §2.5", "IBM437, IBM437, see section 2.5"
    })
    void aCitationCanBeReadInAnyLocale(String claimed, Charset written, String expected) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        System.setProperty("sample.encoding", claimed);
        try {
            ConsoleEncoding.writer(bytes, "sample").println("see §2.5");
        } finally {
            System.clearProperty("sample.encoding");
        }

        assertThat(bytes.toString(written)).isEqualTo(expected + System.lineSeparator());
    }
}
