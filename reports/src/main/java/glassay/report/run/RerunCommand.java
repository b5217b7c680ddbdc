package glassay.report.run;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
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

    private static final Set<String> FIELDS_OF_A_RUN = Set.of("backend", "surface", "images", "seed");
    private static final Pattern BETWEEN_JVM_ARGUMENTS = Pattern.compile("\\s+(?=-)");
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+=:,./-]+");

    /** From the values of each option. A property can be given only once, so under Maven it holds them all. */
    public static RerunCommand of(List<String> launcher, Map<String, List<String>> given) {
        List<String> options = new ArrayList<>();
        given.forEach((name, values) -> (launcher.containsAll(MAVEN)
                        ? List.of(String.join(name.equals("classpath") ? File.pathSeparator : " ", values))
                        : values)
                .forEach(value -> options.add(name + "=" + value)));
        return new RerunCommand(launcher, options);
    }

    /** The options that one property of Maven stands for, each as {@code name=value}. */
    public static Stream<String> ofProperty(String name, String value) {
        return (name.equals("jvm-arg") ? BETWEEN_JVM_ARGUMENTS.splitAsStream(value.strip()) : Stream.of(value))
                .map(each -> name + "=" + each);
    }

    /** The options for which a {@link Run} has no field of its own, as a command line has them. */
    public List<String> workerOptions() {
        return options.stream()
                .map(option -> option.split("=", 2))
                .filter(parts -> parts.length == 2 && !FIELDS_OF_A_RUN.contains(parts[0]))
                .flatMap(parts -> isMaven() ? ofProperty(parts[0], parts[1]) : Stream.of(String.join("=", parts)))
                .toList();
    }

    public boolean isMaven() {
        return launcher.containsAll(MAVEN);
    }

    /** The command for a POSIX shell that runs one case. */
    String rerun(String caseId) {
        return with(List.of("include=" + caseId));
    }

    /** The command for a POSIX shell, with more options. */
    String with(List<String> more) {
        String prefix = isMaven() ? "-Dglassay." : "--";
        Stream<String> all =
                Stream.of(options, more, List.of("out=" + RERUN_FOLDER)).flatMap(List::stream);
        return quoted(Stream.concat(launcher.stream(), all.map(option -> prefix + option)));
    }

    /** Words as a POSIX shell takes them. */
    public static String quoted(Stream<String> words) {
        return words.map(word -> PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
    }
}
