package glassay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
    private static final String HEADER =
            "{\"format\":1,\"backend\":\"b\",\"started\":\"\",\"surface\":\"8888\",\"images\":\"envelope\",\"filters\":[],"
                    + "\"selected\":1,\"catalogue\":1,\"problem\":\"\",\"implementation\":{\"vendor\":\"\",\"renderer\":\"\",\"version\":\"\",\"extensions\":[],\"limits\":{}}}";

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{\"format\":2}|Use a later glassay",
                "<html>|is damaged at line 1",
                "{\"format\":1}|is damaged at line 1",
                "[]|is not a glassay results file",
                "HEADER;null|is damaged at line 2",
                "HEADER;{\"id\":\"a\",\"status\":\"pass\",\"subject\":\"\",\"findings\":[null],\"choices\":[],\"note\":\"\",\"output\":\"\",\"reproducer\":\"\"}|is damaged at line 2",
                "HEADER;{\"id\":\"a\",\"status\":\"fine\"}|is damaged at line 2"
            })
    void aDamagedOrNewerFileGetsAMessage(String content, String message) throws IOException {
        Files.writeString(folder.resolve("results.jsonl"), content.replace("HEADER;", HEADER + "\n") + "\n");

        assertThat(compare(folder)).isEqualTo(2);
        assertThat(err.toString()).contains("results.jsonl", message).doesNotContain("\tat ");
    }

    @Test
    void aFolderWithoutResultsIsNamed() {
        assertThat(compare(folder)).isEqualTo(2);
        assertThat(err.toString()).contains(folder + " holds no results.jsonl");
    }

    @Test
    void aKilledRunIsComparedAsUnfinished() throws IOException {
        Path file = Files.writeString(folder.resolve("results.jsonl"), HEADER + "\n{\"id\":\"cut sh");

        assertThat(compare(file)).isZero();
        assertThat(out.toString()).contains("it stopped after 0 of 1 cases");
    }

    private int compare(Path run) {
        return Glassay.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute("compare", run.toString());
    }
}
