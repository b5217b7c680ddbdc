package glassay.report.folder;

import glassay.report.AtomicFile;
import glassay.report.bug.Bug;
import glassay.report.result.Cause;
import glassay.report.run.Results;
import glassay.report.run.ResultsReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code bugs.json}: the bugs of a run for other programs to read, worst first. */
public final class BugsFile {
    public static final String NAME = "bugs.json";

    private BugsFile() {}

    /** {@code docs/reference/output-folder.md} describes the fields. */
    record Entry(
            String title,
            List<String> methods,
            List<String> rules,
            List<String> cases,
            String kind,
            String evidence,
            String reproducer,
            List<String> causes,
            List<String> blocked,
            List<String> avoidedBy,
            List<String> subjects,
            List<String> holdsBack,
            @Nullable Boolean driver) {
        static Entry of(Bug bug, Results results) {
            return new Entry(
                    bug.title(),
                    bug.methods(),
                    bug.rules(),
                    bug.cases(),
                    bug.kind(),
                    bug.evidence().explanation(),
                    bug.reproducer(),
                    bug.causes().stream().map(Cause::id).toList(),
                    bug.blocks(),
                    bug.avoidedBy(),
                    bug.subjects(),
                    bug.holdsBack(),
                    results.run().driver() == null ? null : results.isDrivers(bug));
        }
    }

    static void write(Results results, Path folder) throws IOException {
        byte[] text = ResultsReader.JSON
                .writerWithDefaultPrettyPrinter()
                .writeValueAsBytes(results.bugs().stream()
                        .map(bug -> Entry.of(bug, results))
                        .toList());
        AtomicFile.write(folder.resolve(NAME), out -> out.write(text));
    }
}
