package glassay.report;

import glassay.golden.ImageFiles;
import glassay.golden.Plane;
import glassay.judge.Finding;
import glassay.judge.WrongPicture;
import glassay.model.pixel.Readout;
import glassay.script.JavaPlatform;
import glassay.script.JavaText;
import glassay.script.Script;
import glassay.script.ScriptText;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Saves the exhibits of cases as files, and links their results to them. */
final class Exhibitor {
    /** A long run of generated scenes would fill the disk with pictures that nobody looks at. */
    private static final int MOST_SCENES = 2000;

    private final LinkedFiles files;
    private final @Nullable Long seed;
    private int scenes;

    Exhibitor(LinkedFiles files, @Nullable Long seed) {
        this.seed = seed;
        this.files = files;
    }

    CaseResult save(CaseResult result, Exhibits exhibits) throws IOException {
        String id = result.id();
        List<CaseResult.Entry> entries = new ArrayList<>();
        Map<Integer, Figure> reads = new HashMap<>();
        for (CaseResult.Entry entry : result.findings()) {
            Optional<Finding> finding =
                    exhibits.judgement().findings().stream().filter(entry::is).findFirst();
            if (finding.isEmpty()) {
                entries.add(entry);
                continue;
            }
            Reduction reduction = exhibits.reductions().get(finding.get());
            entries.add(
                    entry.showing(figure(id, finding.get(), reads), reduction == null ? null : minimal(id, reduction)));
        }
        Optional<Script> script = exhibits.reproducer().filter(unused -> !entries.isEmpty());
        String reproducer = script.isEmpty()
                ? ""
                : files.add(
                        LinkedFiles.REPRODUCERS + "/" + id + ".gls",
                        "// " + Heading.of(id, seed) + "\n" + ScriptText.of(script.get()));
        return result.with(entries, reproducer, scene(id, exhibits));
    }

    private Minimal minimal(String id, Reduction reduction) throws IOException {
        Finding finding = reduction.finding();
        String comment = Printable.of(String.join(
                "\n",
                Heading.REDUCED + Heading.of(id, seed),
                finding.rule().id() + ": " + finding.rule().statement() + " ("
                        + finding.rule().source() + ")",
                "Allowed: " + finding.expected(),
                "Observed: " + finding.observed()));
        String stem = LinkedFiles.REPRODUCERS + "/" + id + ".minimal";
        return new Minimal(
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
    private @Nullable Figure figure(String name, Finding finding, Map<Integer, Figure> reads) throws IOException {
        if (finding.picture().isEmpty()) {
            return null;
        }
        WrongPicture picture = finding.picture().get();
        Figure drawn = reads.get(finding.step());
        if (drawn != null) {
            return Figure.of(picture, drawn.files(), drawn.values());
        }
        String stem = LinkedFiles.PICTURES + "/" + name + "." + (finding.step() + 1) + ".";
        Map<String, String> views = new LinkedHashMap<>();
        for (View view : View.of(picture.pixels())) {
            views.put(
                    view.label(),
                    files.add(stem + view.label() + ".png", ImageFiles.encode(view.draw(picture.pixels()))));
        }
        Figure figure = Figure.of(picture, views, files.add(stem + "values.gz", values(picture.pixels())));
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

    private @Nullable String scene(String id, Exhibits exhibits) throws IOException {
        Optional<Plane> scene = scenes < MOST_SCENES ? exhibits.scene() : Optional.empty();
        if (scene.isEmpty()) {
            return null;
        }
        scenes++;
        return files.add(LinkedFiles.PICTURES + "/" + id + ".scene.png", ImageFiles.encode(scene.get()));
    }
}
