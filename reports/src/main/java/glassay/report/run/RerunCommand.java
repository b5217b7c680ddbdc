package glassay.report.run;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How a run was started, as far as that decides what a case does.
 *
 * @param launcher the words before the options
 * @param options each as {@code name=value}
 */
public record RerunCommand(List<String> launcher, List<String> options) {
    public static final List<String> JAR = List.of("java", "-jar", "glassay.jar", "certify");
    public static final List<String> MAVEN = List.of("mvn", "verify");

    /** A rerun has a folder of its own, or it would replace the report that it was copied from. */
    private static final String RERUN_FOLDER = "target/rerun";

    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+=:,./-]+");

    /** The command for a POSIX shell that runs one case. */
    String rerun(String caseId) {
        String prefix = launcher.containsAll(MAVEN) ? "-Dglassay." : "--";
        Stream<String> all = Stream.concat(options.stream(), Stream.of("include=" + caseId, "out=" + RERUN_FOLDER));
        return Stream.concat(launcher.stream(), all.map(option -> prefix + option))
                .map(word -> PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
