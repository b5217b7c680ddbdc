package glassay.cli.option;

import glassay.harness.UsageException;
import glassay.report.folder.StaleMark;
import glassay.report.run.RerunCommand;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.ResultsReader;
import glassay.report.run.Run;
import glassay.report.run.Standings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What {@code --rerun} or {@code --resume} takes over from an earlier run.
 *
 * @param options each as {@code name=value}, without those that are given now
 * @param notes what the user is told before anything starts
 */
record Continuation(
        Run earlier,
        Optional<Standings> rerunOf,
        List<String> options,
        Map<String, String> environment,
        List<String> notes) {

    static Continuation rerun(Path named, Map<String, List<String>> given) throws IOException {
        Path file = ResultsFile.locate(named);
        Path folder = ResultsFile.folderOf(file);
        Results results = ResultsFile.read(file);
        Run run = results.run();
        Standings standings = Standings.of(folder, results);
        requireCertification(run, folder, "rerun");
        if (!standings.hasFault() && !results.isFinished()) {
            throw new UsageException("The run in " + folder
                    + " is unfinished, and no case has failed so far. Go on with it: --resume --out " + folder);
        } else if (!standings.hasFault() && !results.judgedAnything() && run.rerunOf() == null) {
            throw new UsageException("No case came to a verdict in " + folder + ", so there is nothing to rerun.");
        }
        StoredOptions stored = new StoredOptions(reportAround(folder), run);
        List<String> options = new ArrayList<>(stored.forEachCase(given));
        List<String> notes = new ArrayList<>();
        StaleMark.notice(folder).ifPresent(notes::add);
        if (!results.isFinished() && run.rerunOf() == null) {
            notes.add("The run in " + folder + " is unfinished. The cases that it did not reach are left to --resume.");
        }
        if (run.baseline() != null && !given.containsKey("baseline")) {
            String baseline = run.baseline().file();
            if (new File(baseline).isFile()) {
                options.add("baseline=" + baseline);
            } else {
                notes.add("The baseline " + baseline + " of that run is not here, so the rerun has none.");
            }
        }
        return of(file, stored, Optional.of(standings), options, given, notes);
    }

    static Continuation resume(Path folder, Map<String, List<String>> given) throws IOException {
        Path file = folder.resolve(ResultsFile.NAME);
        if (!ResultsFile.isBegun(file)) {
            throw new UsageException(
                    "There is no run to resume in " + folder + ". Name its folder with --out, or leave --resume out.");
        }
        Run run = firstLine(file);
        requireCertification(run, folder, "resume");
        StoredOptions stored = new StoredOptions(reportAround(folder), run);
        List<String> options = new ArrayList<>(stored.forEachCase(given));
        options.addAll(run.selection());
        return of(file, stored, Optional.ofNullable(run.rerunOf()), options, given, new ArrayList<>());
    }

    private static Continuation of(
            Path file,
            StoredOptions stored,
            Optional<Standings> rerunOf,
            List<String> options,
            Map<String, List<String>> given,
            List<String> notes) {
        options.removeIf(option -> given.containsKey(StoredOptions.nameOf(option)));
        Map<String, String> environment = stored.environment();
        String taken = RerunCommand.quoted(Stream.concat(
                environment.entrySet().stream().map(String::valueOf),
                options.stream().map(option -> "--" + option)));
        if (!taken.isEmpty()) {
            notes.add("Taken from " + file + ": " + taken);
        }
        return new Continuation(stored.run(), rerunOf, options, environment, notes);
    }

    private static void requireCertification(Run run, Path folder, String verb) {
        if (run.checksAFrame()) {
            throw new UsageException(
                    folder + " holds a frame that was captured elsewhere, so there is nothing to " + verb + ".");
        } else if (run.program() != null) {
            throw new UsageException(
                    folder + " holds the check of a program, so there is nothing to " + verb + ". Run 'check' again.");
        } else if (!run.problem().isEmpty()) {
            throw new UsageException(
                    "The run in " + folder + " could not start, so there is nothing to " + verb + ". " + run.problem());
        }
    }

    /** A rerun's folder may have come inside that of the whole run. */
    private static Path reportAround(Path folder) {
        Path parent =
                Objects.requireNonNullElse(folder.toAbsolutePath().normalize().getParent(), folder);
        return Files.exists(parent.resolve(ResultsFile.NAME)) ? parent : folder;
    }

    /**
     * Where a rerun writes. It replaces an earlier rerun, but no other run unless the user names a folder that has nothing
     * to do with the one to rerun.
     */
    static Path folderOfRerun(Path named, Path out, boolean outIsGiven) {
        try {
            Path file = out.resolve(ResultsFile.NAME);
            boolean isMeant = outIsGiven
                    && Files.exists(named)
                    && Files.exists(out)
                    && !named.toRealPath().startsWith(out.toRealPath());
            return isMeant || !ResultsFile.isBegun(file) || firstLine(file).rerunOf() != null
                    ? out
                    : out.resolve(CertifyOptions.RERUN_FOLDER);
        } catch (IOException notKnownToBeARerun) {
            return out.resolve(CertifyOptions.RERUN_FOLDER);
        }
    }

    private static Run firstLine(Path file) throws IOException {
        try (ResultsReader lines = new ResultsReader(file)) {
            return lines.run();
        }
    }
}
