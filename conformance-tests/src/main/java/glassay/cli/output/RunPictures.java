package glassay.cli.output;

import glassay.golden.ImageFiles;
import glassay.harness.UsageException;
import glassay.harness.runner.ScriptRun;
import glassay.report.AtomicFile;
import glassay.report.folder.PictureView;
import glassay.script.parser.ParsedScript;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Saves what each implementation read, beside the reference's pixels and the difference. */
public final class RunPictures {
    private RunPictures() {}

    /** Gives the files by the index of the call. */
    public static Map<Integer, List<Path>> save(Path folder, ParsedScript parsed, Map<String, ScriptRun> runs) {
        String stem = Path.of(parsed.fileName()).getFileName().toString().replaceFirst("\\.gls$", "");
        Map<Integer, List<Path>> files = new HashMap<>();
        runs.forEach((label, run) -> run.callReports()
                .forEach((step, account) -> account.pixels()
                        .filter(pixels -> pixels.observed().length > 0)
                        .ifPresent(pixels -> PictureView.of(pixels).forEach(view -> {
                            Path file = folder.resolve(
                                    String.join(".", stem, place(parsed, step), label, view.label(), "png"));
                            write(file, ImageFiles.encode(view.draw(pixels)));
                            files.computeIfAbsent(step, unused -> new ArrayList<>())
                                    .add(file);
                        }))));
        return files;
    }

    /** The line of a call; and which call of the line it is, unless it is the first. */
    private static String place(ParsedScript parsed, int step) {
        int line = parsed.lines().get(step);
        int earlier = step - parsed.lines().indexOf(line);
        return "line" + line + (earlier == 0 ? "" : "-" + (earlier + 1));
    }

    private static void write(Path file, byte[] image) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            AtomicFile.write(file, out -> out.write(image));
        } catch (IOException e) {
            throw new UsageException(
                    "Cannot write " + file + " (" + e + "). Give --out a folder that can be written to.", e);
        }
    }
}
