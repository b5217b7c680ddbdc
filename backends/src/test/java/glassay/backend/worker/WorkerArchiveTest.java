package glassay.backend.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkerArchiveTest {
    private static final List<String> JAVA =
            List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString());

    private final WorkerArchive archive = new WorkerArchive();

    private List<String> next(String... jvmArguments) {
        return archive.nextOptions(BackendOptions.of("reference", jvmArguments), JAVA, List.of());
    }

    private static Path listOf(List<String> listing) {
        return Path.of(listing.get(listing.size() - 1).split("=", 2)[1]);
    }

    private static String output(List<String> options) throws IOException, InterruptedException {
        List<String> command = Stream.of(JAVA, options, List.of("-Xlog:class+load", "--list-modules"))
                .flatMap(List::stream)
                .toList();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Test
    @Timeout(120)
    void laterWorkersGetTheClassesThatEarlierOnesListed() throws Exception {
        assertThat(next()).isEmpty();
        List<String> listing = next();
        assertThat(output(listing)).doesNotContain("java.net.IDN ");
        Files.writeString(listOf(listing), "java/net/IDN id: 1\n@lambda-proxy cut/Sho", StandardOpenOption.APPEND);
        List<String> later = next();
        while (!later.contains("-Xshare:auto")) {
            archive.noteEnding();
            Thread.sleep(20);
            later = next();
        }

        assertThat(output(Stream.concat(later.stream(), Stream.of("-XX:+PrintSharedArchiveAndExit"))
                        .toList()))
                .contains("java.net.IDN ", "archive is valid");
    }

    @Test
    void workersStartWithoutAnArchiveThatCannotBeMade() {
        next();
        List<String> listing = next();
        WorkerFolder.remove(listOf(listing).getParent());

        assertThat(next()).isEmpty();
        IntStream.range(0, 100).forEach(unused -> archive.noteEnding());
        assertThat(next()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-Xshare:off",
                "-XX:SharedArchiveFile=a",
                "-XX:AOTCache=a",
                "-javaagent:a.jar",
                "-Xrunjdwp",
                "@options"
            })
    void theUsersOwnChoiceStands(String chosen) {
        next(chosen);

        assertThat(next(chosen)).isEmpty();
    }
}
