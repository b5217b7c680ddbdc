package glassay.catalogue.picture;

import static glassay.api.Gles.*;

import glassay.api.Signature;
import glassay.backend.worker.Replay;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Easel;
import glassay.catalogue.kit.Sheet;
import glassay.harness.Bench;
import glassay.harness.Trial;
import glassay.judge.Finding;
import glassay.judge.Judgement;
import glassay.judge.Status;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.Script;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Cases in which two drawings must give the same pixels, whichever legal pixels those are. No range can say that. */
final class Twins {
    private static final Box BOX = new Box(0, 0, 32, 32);

    /** One of the two drawings. Each is drawn in the same place, and read at once. */
    record Twin(String label, Sheet.Drawing drawing) {}

    private Twins() {}

    static void add(Cases cases, String name, Rule rule, Consumer<Easel> setUp, Twin first, Twin second) {
        cases.addCheck(name, bench -> {
            Trial trial = bench.run(bench.surface(), Easel.class, gl -> {
                gl.glDisable(GL_DITHER);
                gl.glEnable(GL_SCISSOR_TEST);
                setUp.accept(gl);
                for (Twin twin : List.of(first, second)) {
                    gl.enter(BOX);
                    gl.clear(Sheet.BACKGROUND);
                    twin.drawing.draw(gl, BOX);
                    gl.readPixels(BOX.x(), BOX.y(), BOX.width(), BOX.height());
                }
            });
            Status status = trial.judgement().status();
            return status == Status.PASS || status == Status.WARN ? compare(bench, trial, rule, first, second) : trial;
        });
    }

    /** A trial keeps no pixels, so its script is replayed for them. */
    private static Trial compare(Bench bench, Trial trial, Rule rule, Twin first, Twin second) {
        Script script = trial.script().orElseThrow();
        Replay replay = bench.host().replay(new Script(bench.surface(), script.errors(), script.calls()));
        if (replay.ending() != Replay.Ending.FINISHED) {
            return Trial.of(
                    Judgement.of(Status.INCONCLUSIVE, "the script did not run a second time: " + replay.detail()));
        }
        int last = script.calls().size() - 1;
        Call read = script.calls().get(last);
        List<IntBuffer> pictures = IntStream.rangeClosed(0, last)
                .filter(step -> script.calls().get(step).signature().equals(read.signature()))
                .mapToObj(step -> replay.observations()
                        .get(step)
                        .memories()
                        .values()
                        .iterator()
                        .next())
                .map(memory -> ByteBuffer.wrap(memory.content()).asIntBuffer())
                .toList();
        Judgement judged = trial.judgement();
        List<Finding> findings = new ArrayList<>(judged.findings());
        int place = pictures.get(0).mismatch(pictures.get(1));
        if (place >= 0) {
            findings.add(Finding.of(
                    Finding.Kind.FAILURE,
                    rule,
                    last,
                    read,
                    pixel(pictures.get(0), place, first),
                    pixel(pictures.get(1), place, second)));
        }
        Map<Signature, Set<Rule>> exercised = new HashMap<>(judged.exercised());
        Set<Rule> rules = new HashSet<>(exercised.getOrDefault(read.signature(), Set.of()));
        rules.add(rule);
        exercised.put(read.signature(), rules);
        return new Trial(Judgement.of(findings, Status.PASS, "", exercised), trial.script(), trial.output());
    }

    private static String pixel(IntBuffer picture, int place, Twin twin) {
        String color = IntStream.of(24, 16, 8, 0)
                .mapToObj(shift -> Integer.toString((picture.get(place) >> shift) & 0xFF))
                .collect(Collectors.joining(", "));
        return "pixel (" + place % BOX.width() + ", " + place / BOX.width() + ") as (" + color + ") " + twin.label;
    }
}
