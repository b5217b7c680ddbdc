package glassay.report.folder;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import glassay.judge.execution.Execution;
import glassay.report.AtomicFile;
import glassay.report.LinkedFiles;
import glassay.report.html.ReportWriter;
import glassay.report.result.CaseResult;
import glassay.report.run.BoundedResults;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.ResultsReader;
import glassay.report.run.Run;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The output folder of one run, which no other may write to until this one is finished or closed. It replaces an
 * earlier run's files, and touches no others.
 */
public final class ReportFolder implements Closeable {

    private final Path folder;
    private final Run run;
    private final LinkedFiles files;
    private final AttachmentWriter attachments;
    private final BoundedResults bounded;
    private final FolderLock lock;
    private final RandomAccessFile lines;

    /** @param checksums of the linked files, by which the next run knows those that were edited */
    record Line(
            @JsonUnwrapped CaseResult result,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> checksums) {}

    /** Starts the results of a run. If that fails, those of the earlier one are as they were. */
    public ReportFolder(Path folder, Run run) throws IOException {
        this(folder, run, Optional.empty());
    }

    private ReportFolder(Path folder, Run wanted, Optional<List<String>> resumed) throws IOException {
        this.folder = folder;
        this.bounded = new BoundedResults(wanted);
        this.files = new LinkedFiles(folder);
        this.attachments = new AttachmentWriter(files, wanted.seed());
        this.lock = FolderLock.creating(folder);
        ReportWriter.loadAhead();
        try {
            Path results = folder.resolve(ResultsFile.NAME);
            this.run = resumed.isPresent() ? reopen(results, wanted, resumed.get()) : replace(results, wanted);
            this.lines = new RandomAccessFile(results.toFile(), "rw");
        } catch (IOException e) {
            lock.close();
            throw e;
        }
    }

    /**
     * Goes on with the run in a folder, after its last whole line.
     *
     * @param wanted the run as it would start now
     * @param schedule the ids of its selected cases
     * @throws IOException that says why it is not that run. The folder is then as it was.
     */
    public static ReportFolder resume(Path folder, Run wanted, List<String> schedule) throws IOException {
        return new ReportFolder(folder, wanted, Optional.of(schedule));
    }

    private Run replace(Path results, Run wanted) throws IOException {
        EarlierRun earlier = new EarlierRun(folder);
        AtomicFile.write(results, out -> {
            out.write(ResultsFile.line(wanted).getBytes(StandardCharsets.UTF_8));
            earlier.remove();
        });
        return wanted;
    }

    private Run reopen(Path results, Run wanted, List<String> schedule) throws IOException {
        EarlierRun.requireOwnMarks(folder);
        Run begun;
        try (ResultsReader reader = new ResultsReader(results)) {
            begun = reader.run();
            Optional<RunDifference> difference = RunDifference.onResuming(begun, wanted);
            if (difference.isPresent()) {
                throw new IOException("It differs in the " + difference.get().what() + ": it had "
                        + difference.get().one() + ", and this command has "
                        + difference.get().other() + ".");
            }
            int position = 0;
            for (CaseResult result = reader.next(); result != null; result = reader.next(), position++) {
                if (position < schedule.size() && !schedule.get(position).equals(result.id())) {
                    throw new IOException(
                            "It has the case " + result.id() + " where " + schedule.get(position) + " belongs.");
                }
                bounded.add(result, ResultsFile.line(result).length());
                attachments.count(result);
            }
        }
        Run resumed = begun.with(
                begun.fuzz() != null && begun.fuzz().finished() ? begun.fuzz() : wanted.fuzz(),
                wanted.baseline(),
                wanted.driver() == null ? begun.driver() : wanted.driver());
        ResultsFile.dropUnfinishedLine(results);
        ResultsFile.amend(results, resumed);
        EarlierRun.removeReports(folder);
        return resumed;
    }

    /** The first line of the results, as it stands until the run is finished. */
    public Run run() {
        return run;
    }

    /** The results so far, as far as {@link BoundedResults} keeps them. */
    public List<CaseResult> cases() {
        return bounded.cases();
    }

    /** Writes the reports of the results in a folder again, after giving them another first line if there is one. */
    @SuppressWarnings("try")
    static Results rewrite(Path folder, Optional<Run> amended) throws IOException {
        try (FolderLock lock = new FolderLock(folder)) {
            EarlierRun.requireOwnMarks(folder);
            Path file = folder.resolve(ResultsFile.NAME);
            if (amended.isPresent()) {
                ResultsFile.amend(file, amended.get());
            }
            Results results = ResultsFile.read(file);
            BugsFile.write(results, folder);
            ReportWriter.write(results, folder);
            StaleMark.remove(folder);
            return results;
        }
    }

    /** Adds a result, which is on disk when this returns, with the files that show it. */
    public CaseResult append(CaseResult result, Execution execution) throws IOException {
        return add(attachments.save(result, execution));
    }

    /** Adds a result from another output folder, with a copy of each file that it links to. */
    CaseResult adopt(CaseResult result, Path from) throws IOException {
        LinkedFiles source = new LinkedFiles(from);
        Map<String, String> copies = new HashMap<>();
        for (String link : result.links()) {
            copies.put(link, files.add(link, source.read(link).orElseThrow(() -> source.lacks(link))));
        }
        return add(result.relinked(link -> copies.getOrDefault(link, link)));
    }

    /** Writes the reports for the cases so far. The results of a large run come back as {@link BoundedResults} says. */
    public Results finish() throws IOException {
        return finish(run);
    }

    /** As {@link #finish()}, with the first line that the run has come to. */
    public Results finish(Run ended) throws IOException {
        try (lock) {
            lines.close();
            if (!ended.equals(run)) {
                ResultsFile.amend(folder.resolve(ResultsFile.NAME), ended);
            }
            Results results = new Results(ended, bounded.cases());
            BugsFile.write(results, folder);
            ReportWriter.write(results, folder);
            return results;
        }
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            lines.close();
        }
    }

    private CaseResult add(CaseResult result) throws IOException {
        Map<String, String> checksums = new TreeMap<>();
        for (String link : result.links()) {
            files.checksum(link).ifPresent(checksum -> checksums.put(link, checksum));
        }
        String line = ResultsFile.line(new Line(result, checksums));
        long end = lines.length();
        try {
            lines.seek(end);
            lines.write(line.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            // Half a line before a later whole one would make the file unreadable.
            lines.setLength(end);
            throw e;
        }
        bounded.add(result, line.length());
        return result;
    }
}
