package glassay.report.folder;

import glassay.api.Command;
import glassay.golden.ImageFiles;
import glassay.golden.Plane;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Finding;
import glassay.judge.finding.WrongPicture;
import glassay.model.pixel.Readout;
import glassay.raster.pixel.Rgba;
import glassay.report.LinkedFiles;
import glassay.report.Printable;
import glassay.report.result.CallRecord;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import glassay.report.result.PictureRecord;
import glassay.report.result.ReducedScript;
import glassay.rule.dispute.Dispute;
import glassay.script.Call;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.text.JavaPlatform;
import glassay.script.text.JavaText;
import glassay.script.text.ScriptText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Saves the scripts, pictures and logs of cases as files, and links their results to them. */
final class AttachmentWriter {
    /** A long run of generated scenes would fill the disk with pictures that nobody looks at. */
    private static final int MOST_SCENES = 2000;

    /** A crash log has some 70 kB, and a port may crash in every case. A finding that is reduced always keeps its log. */
    private static final int MOST_LOGS = 1000;

    /** Smaller reads are probes, with nothing to look at. */
    private static final int LEAST_SCENE_SIDE = 16;

    private final LinkedFiles files;
    private final @Nullable Long seed;
    private int scenes;
    private int logs;

    AttachmentWriter(LinkedFiles files, @Nullable Long seed) {
        this.seed = seed;
        this.files = files;
    }

    /** Takes note of a result that was saved before the run was resumed. */
    void count(CaseResult saved) {
        scenes += saved.scene() == null ? 0 : 1;
    }

    CaseResult save(CaseResult result, Execution execution) throws IOException {
        String id = result.id();
        List<FindingRecord> entries = new ArrayList<>();
        Map<Integer, PictureRecord> reads = new HashMap<>();
        for (FindingRecord entry : result.findings()) {
            Optional<Finding> finding =
                    execution.judgement().findings().stream().filter(entry::is).findFirst();
            if (finding.isEmpty()) {
                entries.add(entry);
                continue;
            }
            Reduction reduction = execution.reductions().get(finding.get());
            entries.add(
                    entry.withFiles(figure(id, finding.get(), reads), reduction == null ? null : minimal(id, reduction))
                            .withLog(reduction != null || logs < MOST_LOGS ? log(id, finding.get()) : ""));
        }
        // What follows the last finding cannot have caused one.
        int last = execution.judgement().faults().stream()
                .mapToInt(Finding::shownAt)
                .max()
                .orElse(0);
        Optional<Script> script =
                execution.script().filter(unused -> !entries.isEmpty()).map(whole -> whole.upTo(last));
        String reproducer = script.isEmpty()
                ? ""
                : files.add(
                        LinkedFiles.REPRODUCERS + "/" + id + ".gls",
                        "// " + ScriptHeader.of(id, seed) + "\n" + ScriptText.of(script.get()));
        return result.with(entries, reproducer, scene(id, execution))
                .withTranscript(id.startsWith(Dispute.CASE_PREFIX) ? CallRecord.of(execution) : List.of());
    }

    private String log(String id, Finding finding) throws IOException {
        if (finding.diagnostic().isEmpty()) {
            return "";
        }
        logs++;
        return files.add(
                LinkedFiles.LOGS + "/" + id + "." + (finding.step() + 1) + ".log",
                Printable.of(finding.diagnostic().get().log().strip().replace("\r\n", "\n") + "\n"));
    }

    private ReducedScript minimal(String id, Reduction reduction) throws IOException {
        Finding finding = reduction.finding();
        String comment = Printable.of(String.join(
                "\n",
                ScriptHeader.REDUCED + ScriptHeader.of(id, seed),
                finding.rule().id() + ": " + finding.rule().statement() + " ("
                        + finding.rule().source() + ")",
                "Allowed: " + finding.expected(),
                "Observed: " + finding.observed()));
        String stem = LinkedFiles.REPRODUCERS + "/" + id + ".minimal";
        return new ReducedScript(
                files.add(stem + ".gls", comment.replaceAll("(?m)^", "// ") + "\n" + ScriptText.of(reduction.script())),
                files.add(stem + ".java", JavaText.of(reduction.script(), finding.step(), comment, JavaPlatform.SE)),
                files.add(stem + ".me.java", JavaText.of(reduction.script(), finding.step(), comment, JavaPlatform.ME)),
                reduction.script().calls().size(),
                finding.step() + 1,
                finding.call(),
                finding.expected(),
                finding.observed(),
                reduction.isMinimal(),
                figure(id + ".minimal", finding, new HashMap<>()));
    }

    /** The findings about one call share its files, which {@code reads} remembers by step. */
    private @Nullable PictureRecord figure(String name, Finding finding, Map<Integer, PictureRecord> reads)
            throws IOException {
        if (finding.picture().isEmpty()) {
            return null;
        }
        WrongPicture picture = finding.picture().get();
        PictureRecord drawn = reads.get(finding.step());
        if (drawn != null) {
            return PictureRecord.of(picture, drawn.files(), drawn.values());
        }
        String stem = LinkedFiles.PICTURES + "/" + name + "." + (finding.step() + 1) + ".";
        Map<String, String> views = new LinkedHashMap<>();
        for (PictureView view : PictureView.of(picture.pixels())) {
            views.put(
                    view.label(),
                    files.add(stem + view.label() + ".png", ImageFiles.encode(view.draw(picture.pixels()))));
        }
        PictureRecord figure =
                PictureRecord.of(picture, views, files.add(stem + "values.gz", values(picture.pixels())));
        reads.put(finding.step(), figure);
        return figure;
    }

    private static byte[] values(Readout pixels) throws IOException {
        List<int[]> planes = List.of(pixels.reference(), pixels.observed(), pixels.low(), pixels.high());
        ByteBuffer bytes = ByteBuffer.allocate(planes.size() * Integer.BYTES * pixels.observed().length)
                .order(ByteOrder.LITTLE_ENDIAN);
        planes.forEach(bytes.asIntBuffer()::put);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(bytes.array());
        }
        return packed.toByteArray();
    }

    private @Nullable String scene(String id, Execution execution) throws IOException {
        Optional<Plane> scene = scenes < MOST_SCENES ? lastRead(execution) : Optional.empty();
        if (scene.isEmpty()) {
            return null;
        }
        scenes++;
        return files.add(LinkedFiles.PICTURES + "/" + id + ".scene.png", ImageFiles.encode(scene.get()));
    }

    /** What the last call of a case that draws read, made opaque. There is none if the case did not get that far. */
    private static Optional<Plane> lastRead(Execution execution) {
        List<Observation> observations = execution.observations();
        List<Call> calls = execution.script().map(Script::calls).orElse(List.of());
        if (calls.isEmpty() || observations.size() != calls.size()) {
            return Optional.empty();
        }
        Call read = calls.get(calls.size() - 1);
        Observation seen = observations.get(calls.size() - 1);
        if (!read.is(Command.READ_PIXELS) || !seen.succeeded()) {
            return Optional.empty();
        }
        int width = read.word(2);
        int height = read.word(3);
        boolean draws = calls.stream().anyMatch(call -> call.isGl(Command::draws));
        if (execution.tiles().isEmpty() && !(draws && Math.min(width, height) >= LEAST_SCENE_SIDE)) {
            return Optional.empty();
        }
        return seen.memories().values().stream()
                .map(MemoryState::content)
                .filter(bytes -> bytes.length > 0 && bytes.length == Integer.BYTES * width * height)
                .findFirst()
                .map(bytes -> opaque(Plane.ofRgba(width, height, ByteBuffer.wrap(bytes))));
    }

    private static Plane opaque(Plane plane) {
        return new Plane(
                plane.kind(),
                plane.width(),
                plane.height(),
                Arrays.stream(plane.values()).map(color -> color | Rgba.OPAQUE).toArray());
    }
}
