package glassay.harness.certify;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.judge.Judge;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.report.folder.ShardMerge;
import glassay.report.result.CaseResult;
import glassay.report.result.Subject;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import glassay.report.run.Shard;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fuzz cases, from two families that are made up here. */
@Tag("slow")
class FuzzTest {
    @TempDir
    Path out;

    private final Set<String> ran = ConcurrentHashMap.newKeySet();

    @Test
    void onlyTheFirstCaseOfANewCauseIsRecordedAndAllAreCounted() throws IOException {
        Results results;
        try (Certification run = start(List.of(), List.of(), 60)) {
            IntStream.range(0, run.cases().size()).forEach(run::result);
            assertThat(run.fuzzResults().limit(20).toList()).hasSize(20);
            assertThat(ResultsFile.read(out.resolve(ResultsFile.NAME)).isFinished())
                    .as("a run that is killed here")
                    .isFalse();
            assertThat(run.finish().isFinished()).as("a run that stops here").isFalse();
        }
        try (Certification run = start(List.of(), List.of(), 60)) {
            results = complete(run);
        }

        assertThat(results.cases())
                .extracting(CaseResult::id)
                .containsExactly("generated.bad.000", "generated.good.000", "plain.one", "fuzz.bad.3", "fuzz.bad.5");
        assertThat(results.run().fuzz().counts())
                .isEqualTo(Map.of(Status.PASS, 48L, Status.FAIL, 6L, Status.ERROR, 6L));
        assertThat(results.isWhole()).isTrue();
        assertThat(ResultsFile.read(out.resolve(ResultsFile.NAME))).isEqualTo(results);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            generated.good, '',            generated.good fuzz.good
            fuzz.good,      '',            fuzz.good
            *,              generated.bad, generated.good fuzz.good plain
            *,              fuzz,          generated.good generated.bad plain
            plain,          '',            plain
            """)
    void patternsNarrowTheFamilies(String include, String exclude, String expected) {
        try (Certification run = start(List.of(include), List.of(exclude), 4)) {
            assertThat(complete(run).isFinished()).isTrue();
        }

        assertThat(ran.stream().map(id -> id.substring(0, id.lastIndexOf('.'))).distinct())
                .containsExactlyInAnyOrder(expected.split(" "));
    }

    @Test
    void endlessCasesEndWhenTheTimeIsUp() {
        try (Certification run = start(List.of("fuzz.good"), List.of(), Long.MAX_VALUE, Duration.ofMillis(200))) {
            Results results = complete(run);

            assertThat(results.isFinished()).isTrue();
            assertThat(results.cases()).isEmpty();
            assertThat(results.run().fuzz().total()).isEqualTo(ran.size());
        }
    }

    @Test
    void shardsShareOutTheFuzzCasesAndMergeToOneRun() throws IOException {
        List<Path> shards = List.of(out.resolve("1"), out.resolve("2"));
        for (int index = 1; index <= 2; index++) {
            RunOptions options = SampleOptions.fuzzing(
                    shards.get(index - 1),
                    new CaseFilter(List.of("generated.bad"), List.of()),
                    Duration.ofHours(1),
                    new Shard(index, 2));
            try (Certification run = Certification.start(options, () -> suite(60))) {
                complete(run);
            }
        }

        Results merged = ShardMerge.of(shards).writeTo(out, Optional.empty(), Optional.empty(), List::of);

        assertThat(merged.isFinished()).isTrue();
        assertThat(merged.run().fuzz().counts()).isEqualTo(Map.of(Status.PASS, 18L, Status.FAIL, 6L, Status.ERROR, 6L));
        assertThat(merged.cases())
                .extracting(CaseResult::status)
                .containsExactlyInAnyOrder(Status.PASS, Status.FAIL, Status.ERROR);
    }

    @Test
    void aWholeIdRunsThatFuzzCaseAlone() {
        try (Certification run = start(List.of("fuzz.bad.8"), List.of(), 0, Duration.ZERO)) {
            assertThat(complete(run).counts()).isEqualTo(Map.of(Status.FAIL, 1));
        }
        assertThat(ran).containsExactly("fuzz.bad.8");
    }

    private static Results complete(Certification run) {
        IntStream.range(0, run.cases().size()).forEach(run::result);
        run.fuzzResults().forEach(unused -> {});
        return run.finish();
    }

    private Certification start(List<String> includes, List<String> excludes, long further) {
        return start(includes, excludes, further, Duration.ofHours(1));
    }

    private Certification start(List<String> includes, List<String> excludes, long further, Duration time) {
        return Certification.start(
                SampleOptions.fuzzing(out, new CaseFilter(includes, excludes), time, Shard.WHOLE),
                () -> suite(further));
    }

    private CaseSource suite(long further) {
        return new CaseSource(
                Stream.of("generated.bad.000", "generated.good.000", "plain.one")
                        .map(this::made)
                        .toList(),
                () -> LongStream.range(0, further)
                        .mapToObj(n -> made((n % 2 == 0 ? "fuzz.good." : "fuzz.bad.") + (n / 2 + 1)))
                        .iterator(),
                id -> Optional.of(id)
                        .filter(text -> text.matches("fuzz\\.\\w+\\.\\d+"))
                        .map(this::made));
    }

    /** Of the further bad cases, one in five fails and one in five is a fault of glassay's own. */
    private Case made(String id) {
        int kind = id.startsWith("fuzz.bad.") ? Integer.parseInt(id.substring("fuzz.bad.".length())) % 5 : 1;
        return new Case(id, Subject.CORE, runner -> {
            ran.add(id);
            if (kind == 0) {
                throw new IllegalStateException("broken " + id);
            }
            List<Finding> findings = kind == 3
                    ? List.of(new Finding(Finding.Kind.FAILURE, Judge.SURVIVES, 0, 0, "glFlush", "glFlush()", "", id))
                    : List.of();
            return Procedure.done(Judgement.of(findings, Status.PASS, "", Map.of()));
        });
    }
}
