package glassay.report.folder;

import glassay.golden.Plane;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.raster.pixel.Rgba;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.Script;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a result was made from, and its files are.
 *
 * @param isPicture whether the script's last call reads a picture of tiles
 * @param reductions of the findings that are the first of their cause in the run
 */
public record Exhibits(
        Judgement judgement,
        Optional<Script> script,
        List<Observation> observations,
        boolean isPicture,
        Map<Finding, Reduction> reductions) {
    /** Smaller reads are probes, with nothing to look at. */
    private static final int LEAST_SCENE_SIDE = 16;

    public Exhibits(Judgement judgement, Optional<Script> script) {
        this(judgement, script, List.of(), false, Map.of());
    }

    /** The script up to its last failure or warning. What follows cannot have caused one. */
    Optional<Script> reproducer() {
        int last = judgement.findings().stream()
                .filter(finding -> finding.kind() != Finding.Kind.CHOICE)
                .mapToInt(Finding::shownAt)
                .max()
                .orElse(0);
        return script.map(whole -> whole.upTo(last));
    }

    /** What the last call of a case that draws read, made opaque. There is none if the case did not get that far. */
    Optional<Plane> scene() {
        List<Call> calls = script.map(Script::calls).orElse(List.of());
        if (calls.isEmpty() || observations.size() != calls.size()) {
            return Optional.empty();
        }
        Call read = calls.get(calls.size() - 1);
        Observation seen = observations.get(calls.size() - 1);
        if (!read.signature().name().equals("glReadPixels")
                || seen.thrown().isPresent()
                || !seen.errors().isEmpty()) {
            return Optional.empty();
        }
        int width = ((Argument.Scalar) read.arguments().get(2)).word();
        int height = ((Argument.Scalar) read.arguments().get(3)).word();
        boolean draws = calls.stream().anyMatch(call -> call.signature().name().startsWith("glDraw"));
        if (!isPicture && !(draws && Math.min(width, height) >= LEAST_SCENE_SIDE)) {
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
