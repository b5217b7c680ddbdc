package glassay.cli;

import glassay.api.Command;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.BackendOptions;
import glassay.backend.worker.Host;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Supervisor;
import glassay.catalogue.generated.GeneratedCases;
import glassay.cli.option.BackendChoice;
import glassay.cli.option.CaseOptions;
import glassay.cli.option.ImagesOption;
import glassay.cli.output.RunPictures;
import glassay.cli.output.Summary;
import glassay.cli.output.Transcript;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.harness.UsageException;
import glassay.harness.runner.CaseRunner;
import glassay.harness.runner.ScriptRun;
import glassay.report.folder.ScriptHeader;
import glassay.script.parser.ParsedScript;
import glassay.script.parser.ScriptException;
import glassay.script.parser.ScriptLimits;
import glassay.script.parser.ScriptParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glassay run}. */
@CommandLine.Command(
        name = "run",
        description = {
            "Prints what each call of a script may do, by which rule, and what the backends did. Without --backend, the reference answers.",
            "A backend's options hold for the --backend before them. Those before the first hold for all:",
            "  run a.gls --backend lwjgl --env GALLIUM_DRIVER=softpipe --backend reference"
        })
final class RunCommand extends Subcommand {
    private static final Path DEFAULT_OUT = Path.of("target", "run");

    @Parameters(index = "0", paramLabel = "FILE", description = "The script, or - for standard input.")
    Path file = Path.of("");

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            parameterConsumer = BackendChoice.Taker.class,
            description =
                    "reference, lwjgl, jsr239 or the name of a class that implements Backend. Give several to compare them.")
    List<BackendChoice> backends = new ArrayList<>();

    @Mixin
    BackendChoice.Options shared = new BackendChoice.Options();

    @Mixin
    ImagesOption images = new ImagesOption();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where the pictures go. Default: target/run with a backend, and none without.")
    @Nullable
    Path out;

    @Override
    public Integer call() {

        List<String> common = BackendChoice.Options.givenTo(spec());
        if (backends.isEmpty()) {
            BackendChoice.Options.requireNone(common);
        }
        List<BackendOptions> workers =
                backends.stream().map(backend -> backend.options(common)).toList();
        String text = text();
        ParsedScript parsed = parse(text);
        List<ScriptRun> runs = workers.isEmpty()
                ? List.of(ScriptRun.on(
                        new CaseRunner(
                                new LocalHost(new ReferenceBackend()), images.images(), DefaultSurface.RGBA_8888),
                        parsed))
                : workers.stream().map(worker -> run(worker, parsed, text)).toList();
        Map<String, ScriptRun> labelled = labelled(runs);
        Optional<Path> folder =
                Optional.ofNullable(out).or(() -> Optional.of(DEFAULT_OUT).filter(unused -> !workers.isEmpty()));
        Map<Integer, List<Path>> pictures =
                folder.map(path -> RunPictures.save(path, parsed, labelled)).orElse(Map.of());
        new Transcript(parsed, labelled, pictures, out()).print();
        if (out != null && pictures.isEmpty()) {
            out().println("No picture was saved. There is one for each glReadPixels that succeeds and is judged.");
        }
        if (runs.stream().anyMatch(run -> !run.failed() && run.callReports().isEmpty())) {
            return Summary.NO_VERDICT;
        }
        return runs.stream().anyMatch(ScriptRun::failed) ? Summary.FAILURES : Summary.NO_FAILURE;
    }

    private boolean readsStandardInput() {
        return file.toString().equals("-");
    }

    /** Bytes that are not UTF-8 do no harm in a comment, and elsewhere the parser names their place. */
    private String text() {
        try (InputStream in = readsStandardInput() ? System.in : Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(ScriptLimits.SIZE + 1);
            return new String(
                    bytes, bytes.length > ScriptLimits.SIZE ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UsageException(
                    "Cannot read the script " + file + ": "
                            + (e instanceof NoSuchFileException
                                    ? "there is no such file"
                                    : Files.isDirectory(file) ? "it is a folder" : e.toString())
                            + ". Give a .gls file.",
                    e);
        }
    }

    private ParsedScript parse(String text) {
        String name = readsStandardInput() ? "stdin" : file.toString();
        try {
            ParsedScript parsed = ScriptParser.parse(name, text);
            if (parsed.script().calls().isEmpty()) {
                throw new UsageException(name + " makes no call. Write one to a line, such as glGetError().");
            }
            return parsed;
        } catch (ScriptException e) {
            throw new UsageException(e.getMessage() + "\n" + e.excerpt(), e);
        }
    }

    private ScriptRun run(BackendOptions worker, ParsedScript parsed, String text) {
        try (Host host = new Supervisor(worker)) {
            // A device with only a shallow surface must not be asked for a deep one.
            boolean shallow = parsed.script()
                    .surface()
                    .bits()
                    .equals(DefaultSurface.RGB_565.surface().bits());
            CaseRunner runner =
                    new CaseRunner(host, images.images(), shallow ? DefaultSurface.RGB_565 : DefaultSurface.RGBA_8888);
            ScriptRun run = ScriptRun.on(runner, parsed);
            return origin(parsed, text)
                    .map(origin -> run.judgedAs(origin, runner))
                    .orElse(run);
        }
    }

    /** The case that a script with pixels says that it comes from. */
    private Optional<Case> origin(ParsedScript parsed, String text) {
        if (parsed.script().isAboutEgl()
                || parsed.script().calls().stream().noneMatch(call -> call.is(Command.READ_PIXELS))) {
            return Optional.empty();
        }
        return ScriptHeader.in(text)
                .flatMap(header -> CaseOptions.source(header.seed().orElse(GeneratedCases.DEFAULT_SEED))
                        .find(header.id()));
    }

    /** By the backend's name; where that is given twice, by the first word of the renderer; failing that, by number. */
    private Map<String, ScriptRun> labelled(List<ScriptRun> runs) {
        List<String> names = backends.isEmpty()
                ? List.of("reference")
                : backends.stream()
                        .map(backend -> backend.name().replaceFirst(".*[.$]", ""))
                        .toList();
        List<String> labels = IntStream.range(0, runs.size())
                .mapToObj(i -> runs.get(i)
                        .capabilities()
                        .filter(unused -> Collections.frequency(names, names.get(i)) > 1
                                && !names.get(i).equals("reference"))
                        .flatMap(capabilities -> Pattern.compile("\\w{1,16}")
                                .matcher(capabilities.renderer())
                                .results()
                                .findFirst())
                        .map(MatchResult::group)
                        .orElse(names.get(i).replaceAll("[^\\w-]", "_")))
                .toList();
        Map<String, ScriptRun> labelled = new LinkedHashMap<>();
        for (int i = 0; i < runs.size(); i++) {
            labelled.put(
                    labels.get(i) + (Collections.frequency(labels, labels.get(i)) > 1 ? "-" + (i + 1) : ""),
                    runs.get(i));
        }
        return labelled;
    }
}
