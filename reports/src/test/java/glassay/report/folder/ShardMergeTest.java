package glassay.report.folder;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.report.result.CaseResult;
import glassay.report.run.Results;
import glassay.report.run.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShardMergeTest {
    private static final String HEADER = """
            {"format":1,"backend":"b","started":"","surface":"8888","images":"envelope","filters":[],"selected":2,\
            "catalogue":9,"problem":"","shard":{"index":%d,"count":2},\
            "implementation":{"vendor":"","renderer":"","version":"","extensions":[],"limits":{}}}
            """;
    private static final String CASE = """
            {"id":"%s","status":"%s","subject":"EGL","findings":[],"choices":[],"note":"","output":"","reproducer":"","obstacles":[%s]}
            """;

    @TempDir
    Path folder;

    @Test
    void aBasicCaseThatSeveralShardsAddCountsOnceAndComesWhereAWholeRunHasIt() throws IOException {
        Path first = shard(1, basic("own") + blocked("x.c", "late", "both") + basic("late") + basic("both"));
        Path second = shard(2, blocked("x.b", "own", "both") + blocked("x.d", "both") + basic("own") + basic("both"));

        Results merged = ShardMerge.of(List.of(first, second))
                .writeTo(folder.resolve("out"), Optional.empty(), Optional.empty(), List::of);

        assertThat(merged.cases())
                .extracting(CaseResult::id)
                .containsExactly("basics.own", "x.b", "x.c", "x.d", "basics.both", "basics.late");
        assertThat(merged.isFinished()).isTrue();
    }

    private Path shard(int index, String cases) throws IOException {
        Path shard = Files.createDirectory(folder.resolve("shard" + index));
        Files.writeString(shard.resolve(ResultsFile.NAME), HEADER.formatted(index) + cases);
        return shard;
    }

    private static String basic(String name) {
        return CASE.formatted("basics." + name, "fail", "");
    }

    private static String blocked(String id, String... basics) {
        return CASE.formatted(
                id,
                "blocked",
                Stream.of(basics)
                        .map(name -> "{\"basic\":\"basics." + name + "\",\"rule\":\"a.rule\",\"method\":\"glA\"}")
                        .collect(Collectors.joining(",")));
    }
}
