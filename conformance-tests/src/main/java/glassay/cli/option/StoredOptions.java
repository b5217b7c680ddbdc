package glassay.cli.option;

import glassay.catalogue.generated.GeneratedCases;
import glassay.harness.UsageException;
import glassay.report.run.RerunCommand;
import glassay.report.run.Run;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The options that an earlier run's results record, each as {@code name=value}. A report may have been downloaded, so they
 * may name code that is on this machine, but may neither bring code along nor make the JVM start something.
 *
 * @param report the output folder that they came in
 */
record StoredOptions(Path report, Run run) {
    private static final Set<String> PLAIN =
            Set.of("bootstrap", "timeout", "egl-platform", "reference-extensions", "serial");
    private static final Set<String> PATHS = Set.of("classpath", "egl-library", "working-directory");
    private static final Pattern OF_ONE_BACKEND =
            Pattern.compile("(egl-|reference-|listen=|token-file=|serial=|adb=).*");
    private static final Pattern ON_LOOPBACK = Pattern.compile("(localhost:|127\\.0\\.0\\.1:)?\\d+");
    private static final Pattern DRIVER_NAME = Pattern.compile("[\\w-]*");

    /** Sizes, checks and compilers. Of the {@code -XX} options only switches and numbers, and none that reads a file of more. */
    private static final Pattern HARMLESS_FOR_THE_JVM = Pattern.compile(
            "-X(mx|ms|mn|ss)\\d+[kmgKMG]?|-X(int|comp|batch|check:jni|share:\\w+|verify:\\w+)|-verbose(:\\w+)?|-(server|noverify)"
                    + "|-(ea|da|esa|dsa|enableassertions|disableassertions)(:[\\w.$]*)?"
                    + "|-XX:(?!\\+(ManagementServer|ReadVMOptionsFile))[+-]\\w+|-XX:\\w+(Size|Level|Count|Threads|Percentage)=[\\d.]+[kmgKMG]?"
                    + "|--(add-opens|add-exports|add-modules|enable-native-access)=[\\w./=,-]+|--enable-preview");

    /** The JDK's own properties can load classes and open ports. */
    private static final Pattern PROPERTY = Pattern.compile(
            "-D(?:(?!java\\.|javax\\.|jdk\\.|sun\\.|com\\.sun\\.)[\\w.-]+|java\\.(?:library\\.path|awt\\.headless|io\\.tmpdir))(?:=(.*))?");

    private static final Pattern REMOTE = Pattern.compile("^[/\\\\]{2}|://|\\bfile:");

    /**
     * Those that decide what a case does.
     *
     * @param given the options of this command, by name, which replace the stored ones
     * @throws UsageException if one is not safe to take from a file
     */
    List<String> forEachCase(Map<String, List<String>> given) {
        List<String> options = new ArrayList<>(List.of("backend=" + run.backend()));
        boolean sameBackend =
                given.getOrDefault("backend", List.of(run.backend())).contains(run.backend());
        for (String option : run.commandOrGuess().workerOptions()) {
            if (!given.containsKey(nameOf(option))
                    && (sameBackend || !OF_ONE_BACKEND.matcher(option).matches())) {
                requireSafe(option);
                options.add(option);
            }
        }
        options.addAll(List.of("surface=" + run.surface(), "images=" + run.images()));
        options.removeAll(List.of("surface=" + new SurfaceOption().surface, "images=" + new ImagesOption().images));
        if (run.seed() != null && run.seed() != GeneratedCases.DEFAULT_SEED) {
            options.add("seed=" + run.seed());
        }
        return options;
    }

    /** The variables that chose Mesa's driver, apart from those that this process has. */
    Map<String, String> environment() {
        Map<String, String> variables = new LinkedHashMap<>();
        for (String word : run.commandOrGuess().launcher()) {
            String name = nameOf(word);
            if (CurrentCommand.VARIABLES.contains(name) && System.getenv(name) == null) {
                if (!DRIVER_NAME.matcher(valueOf(word)).matches()) {
                    throw refusal(word, "is more than a name", "Set " + name + " yourself.");
                }
                variables.put(name, valueOf(word));
            }
        }
        return variables;
    }

    static String nameOf(String option) {
        return option.split("=", 2)[0];
    }

    private static String valueOf(String option) {
        return option.substring(Math.min(option.length(), nameOf(option).length() + 1));
    }

    private void requireSafe(String option) {
        String name = nameOf(option);
        String value = valueOf(option);
        Matcher property = PROPERTY.matcher(value);
        String reason;
        if (PLAIN.contains(name)
                || (name.equals("listen") && ON_LOOPBACK.matcher(value).matches())
                || (name.equals("jvm-arg")
                        && HARMLESS_FOR_THE_JVM.matcher(value).matches())) {
            return;
        } else if (PATHS.contains(name) || (name.equals("jvm-arg") && property.matches())) {
            String paths = PATHS.contains(name) ? value : property.group(1);
            if (paths == null || !leadsToForeignCode(paths, name.equals("classpath"))) {
                return;
            }
            reason = "points into that folder or to another machine";
        } else {
            reason = name.equals("jvm-arg") ? "could make the JVM run other code" : "is not one that results may set";
        }
        throw refusal(
                "--" + option,
                reason,
                "If you trust it, give it yourself: "
                        + RerunCommand.quoted(run.commandOrGuess().workerOptions().stream()
                                .filter(each -> nameOf(each).equals(name))
                                .map(each -> "--" + each)));
    }

    private UsageException refusal(String option, String reason, String remedy) {
        return new UsageException("The results in " + report + " have " + option + ", which " + reason + ". " + remedy);
    }

    /** A relative path may count from here, or from the workers' folder. */
    private boolean leadsToForeignCode(String paths, boolean isClasspath) {
        List<String> bases = Stream.concat(
                        Stream.of(""),
                        run.commandOrGuess().workerOptions().stream()
                                .filter(option -> nameOf(option).equals("working-directory"))
                                .map(StoredOptions::valueOf))
                .toList();
        return REMOTE.matcher(paths).find()
                || Pattern.compile(File.pathSeparator)
                        .splitAsStream(paths)
                        .anyMatch(path -> REMOTE.matcher(path).find()
                                || bases.stream()
                                        .anyMatch(base ->
                                                reachesReport(base, path.replaceFirst("\\*$", ""), isClasspath)));
    }

    /** A folder of classes also reaches those in the report, if that lies below it. */
    private boolean reachesReport(String base, String entry, boolean isClasspath) {
        try {
            Path path = Path.of(base).resolve(entry);
            if (!Files.exists(path)) {
                return false;
            }
            Path folder = report.toRealPath();
            if (path.toRealPath().startsWith(folder)) {
                return true;
            }
            try (Stream<Path> files =
                    isClasspath && folder.startsWith(path.toRealPath()) ? Files.walk(folder) : Stream.empty()) {
                return files.anyMatch(file -> file.toString().endsWith(".class"));
            }
        } catch (InvalidPathException noPath) {
            return false;
        } catch (IOException e) {
            throw UsageException.of(e);
        } catch (UncheckedIOException e) {
            throw UsageException.of(Objects.requireNonNull(e.getCause()));
        }
    }
}
