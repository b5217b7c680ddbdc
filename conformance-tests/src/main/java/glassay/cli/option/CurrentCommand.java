package glassay.cli.option;

import glassay.report.run.RerunCommand;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/** Works out from the options of this process how to start it again for one case. */
public final class CurrentCommand {
    /** These say which cases run and what becomes of the results. All others bear on what a case does. */
    private static final Set<String> OF_THE_RUN = Set.of(
            "out",
            "include",
            "exclude",
            "jobs",
            "fail-fast",
            "fuzz",
            "shard",
            "baseline",
            "write-baseline",
            "baseline-by",
            "help");

    /** The variables that choose among Mesa's drivers. */
    private static final List<String> VARIABLES =
            List.of("GALLIUM_DRIVER", "LIBGL_ALWAYS_SOFTWARE", "MESA_LOADER_DRIVER_OVERRIDE");

    private CurrentCommand() {}

    public static RerunCommand ofJar(CommandSpec parsed) {
        String classpath = System.getProperty("java.class.path");
        List<String> launcher = classpath.endsWith(".jar") && !classpath.contains(File.pathSeparator)
                ? List.of("java", "-jar", classpath, "certify")
                : List.of(
                        "java",
                        "-cp",
                        classpath,
                        parsed.root().userObject().getClass().getName(),
                        "certify");
        return of(launcher, parsed, List::stream);
    }

    /** A property can be given only once, so it holds all the values of its option. */
    static RerunCommand ofMaven(CommandSpec parsed) {
        return of(RerunCommand.MAVEN, parsed, values -> Stream.of(String.join(" ", values)));
    }

    private static RerunCommand of(
            List<String> launcher, CommandSpec parsed, Function<List<String>, Stream<String>> spread) {
        List<String> words = new ArrayList<>();
        VARIABLES.stream()
                .filter(System.getenv()::containsKey)
                .forEach(name -> words.add(name + "=" + System.getenv(name)));
        if (!words.isEmpty()) {
            words.add(0, "env");
        }
        words.addAll(launcher);
        List<String> options = new ArrayList<>();
        parsed.options().forEach(option -> {
            String name = option.longestName().substring("--".length());
            if (!OF_THE_RUN.contains(name) && !option.originalStringValues().isEmpty()) {
                spread.apply(option.originalStringValues()).forEach(value -> options.add(name + "=" + value));
            }
        });
        return new RerunCommand(words, options);
    }
}
