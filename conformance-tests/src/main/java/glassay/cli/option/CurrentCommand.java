package glassay.cli.option;

import glassay.report.run.RerunCommand;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine.Model.CommandSpec;

/** Works out from the options of this process how to start it again for one case. */
final class CurrentCommand {
    /** The variables that choose among Mesa's drivers. */
    static final List<String> VARIABLES =
            List.of("GALLIUM_DRIVER", "LIBGL_ALWAYS_SOFTWARE", "MESA_LOADER_DRIVER_OVERRIDE");

    /** These say which cases run and what becomes of the results. All others bear on what a case does. */
    private static final Set<String> OF_THE_RUN = Set.of(
            "out",
            "include",
            "exclude",
            "jobs",
            "agent-wait",
            "fail-fast",
            "fuzz",
            "shard",
            "rerun",
            "resume",
            "driver-run",
            "baseline",
            "write-baseline",
            "baseline-by",
            "help");

    private CurrentCommand() {}

    /** The words before the options, for a process that was started by {@code java}. */
    static List<String> launcher(CommandSpec parsed) {
        String classpath = System.getProperty("java.class.path");
        return classpath.endsWith(".jar") && !classpath.contains(File.pathSeparator)
                ? List.of("java", "-jar", classpath, "certify")
                : List.of(
                        "java",
                        "-cp",
                        classpath,
                        parsed.root().userObject().getClass().getName(),
                        "certify");
    }

    /** The values of each option that was given, by its name without dashes. */
    static Map<String, List<String>> given(CommandSpec parsed) {
        Map<String, List<String>> given = new LinkedHashMap<>();
        parsed.options().stream()
                .filter(option -> !option.originalStringValues().isEmpty())
                .forEach(option -> given.put(
                        option.longestName().substring("--".length()),
                        option.typeInfo().isBoolean()
                                ? List.of(String.valueOf(option.<Object>getValue()))
                                : option.originalStringValues()));
        return given;
    }

    /** The workers have the variables of {@code environment} beside those of this process. */
    static RerunCommand of(List<String> launcher, CommandSpec parsed, Map<String, String> environment) {
        List<String> words = new ArrayList<>();
        for (String name : VARIABLES) {
            String value = environment.getOrDefault(name, System.getenv(name));
            if (value != null) {
                words.add(name + "=" + value);
            }
        }
        if (!words.isEmpty()) {
            words.add(0, "env");
        }
        words.addAll(launcher);
        Map<String, List<String>> options = given(parsed);
        options.keySet().removeAll(OF_THE_RUN);
        return RerunCommand.of(words, options);
    }
}
