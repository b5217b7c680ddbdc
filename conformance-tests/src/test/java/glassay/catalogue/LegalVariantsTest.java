package glassay.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.raster.variant.Deviation;
import glassay.raster.variant.Variant;
import glassay.script.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** No case may raise a false alarm on a rasterizer that is unusual but legal. {@code -Dglassay.cases=REGEX} picks cases by the start of their ids. */
@Tag("slow")
class LegalVariantsTest {
    /** Deviations can add up, so they are also taken together. */
    private static final Variant BOLDEST =
            new Variant(EnumSet.complementOf(EnumSet.of(Deviation.LOWEST_LEVEL_OF_DETAIL)));

    /** Each deviation alone gets every fixed picture on 8888, and one in so many of the other cases. */
    private static final int ONE_IN = 5;

    /** A variant on one surface. It keeps what came of those scripts of its last case that read pixels. */
    private static final class Candidate extends ForwardingHost {
        private final Map<Script, Replay> reads = new IdentityHashMap<>();
        private final String name;
        private final CaseRunner caseRunner;

        Candidate(Variant variant, DefaultSurface surface) {
            super(new LocalHost(variant.backend(EnumSet.allOf(Extension.class))));
            name = new TreeSet<>(variant.deviations()) + " on " + surface.label();
            caseRunner = new CaseRunner(this, ImageComparison.ENVELOPE, surface);
        }

        /** Runs a case, and says what is wrong with its verdict. */
        Optional<String> alarm(Case each) {
            reads.clear();
            Judgement verdict = caseRunner.run(each).judgement();
            if (verdict.status() == Status.PASS || verdict.status() == Status.UNSUPPORTED) {
                return Optional.empty();
            }
            String cause = verdict.findings().stream()
                    .filter(finding -> finding.kind() != Finding.Kind.CHOICE)
                    .map(finding -> "expected " + finding.expected() + ", saw " + finding.observed())
                    .findFirst()
                    .orElse(verdict.note());
            return Optional.of(each.id() + " with " + name + ": " + verdict.status() + ", " + cause);
        }

        /** The same claims and the same replies get the same verdict, and judging costs ten times a replay. */
        boolean repeats(Candidate judged) {
            return caseRunner
                            .capabilities()
                            .gl()
                            .limits()
                            .equals(judged.caseRunner.capabilities().gl().limits())
                    && judged.reads.entrySet().stream()
                            .allMatch(read -> super.replay(read.getKey()).equals(read.getValue()));
        }

        @Override
        public Replay replay(Script script) {
            Replay replay = super.replay(script);
            // Contexts that are made through EGL have the reference's rasterizer.
            if (!script.isAboutEgl()
                    && script.calls().stream()
                            .anyMatch(call -> call.signature().name().equals("glReadPixels"))) {
                reads.put(script, replay);
            }
            return replay;
        }
    }

    @Test
    void everyVariantPassesEveryCase() {
        String only = System.getProperty("glassay.cases", "");
        List<Case> cases = CatalogueSample.ofCatalogue().stream()
                .filter(each -> each.id().matches("(" + only + ").*"))
                .toList();
        int shards = Runtime.getRuntime().availableProcessors();
        List<String> alarms = Collections.synchronizedList(new ArrayList<>());

        List<Case> readers = IntStream.range(0, shards)
                .parallel()
                .mapToObj(shard -> IntStream.iterate(shard, i -> i < cases.size(), i -> i + shards)
                        .mapToObj(cases::get)
                        .toList())
                .map(shard -> run(shard, DefaultSurface.RGBA_8888, alarms))
                .flatMap(reading -> run(reading, DefaultSurface.RGB_565, alarms).stream())
                .toList();

        assertThat(readers).extracting(Case::id).anyMatch(id -> id.startsWith("picture.") || !only.isEmpty());
        assertThat(String.join("\n", alarms)).isEmpty();
    }

    /** Runs all cases on the boldest variant, and returns those that read pixels, which the other variants get too. */
    private static List<Case> run(List<Case> cases, DefaultSurface surface, List<String> alarms) {
        Candidate boldest = new Candidate(BOLDEST, surface);
        List<Candidate> others = Arrays.stream(Deviation.values())
                .map(deviation -> new Candidate(Variant.of(deviation), surface))
                .toList();
        List<Case> readers = new ArrayList<>();
        for (Case each : cases) {
            boldest.alarm(each).ifPresent(alarms::add);
            if (boldest.reads.isEmpty()) {
                continue;
            }
            readers.add(each);
            if (!CatalogueSample.takes(
                    each, each.id().startsWith("picture.") && surface == DefaultSurface.RGBA_8888 ? 1 : ONE_IN)) {
                continue;
            }
            List<Candidate> judged = new ArrayList<>(List.of(boldest));
            for (Candidate other : others) {
                if (judged.stream().noneMatch(other::repeats)) {
                    other.alarm(each).ifPresent(alarms::add);
                    judged.add(other);
                }
            }
        }
        return readers;
    }
}
