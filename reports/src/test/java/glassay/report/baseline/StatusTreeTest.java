package glassay.report.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.report.baseline.StatusRecord.Level;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class StatusTreeTest {
    @Property(seed = "239", tries = 300)
    void theRecordsGiveEachCaseItsLevelAndCountItOnce(@ForAll("cases") Map<String, Level> cases) {
        List<StatusRecord> records = StatusTree.records(cases.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, each -> Set.of(each.getValue()))));
        RecordedStatuses recorded = RecordedStatuses.of(records, "");

        cases.forEach((id, level) -> assertThat(recorded.levelOf(id)).isEqualTo(level));
        for (StatusRecord record : records) {
            assertThat(cases.keySet())
                    .filteredOn(id -> recorded.groupOf(id).equals(Optional.of(record)))
                    .hasSize(record.cases());
            assertThat(StatusRecord.parse(record.toString())).isEqualTo(record);
        }
        assertThat(records).hasSizeLessThanOrEqualTo(cases.size());
    }

    @Test
    void oneCaseThatDiffersCostsOneLine() {
        Set<Level> pass = Set.of(Level.PASS);

        assertThat(StatusTree.records(Map.of("x.a.a", pass, "x.a.b", Set.of(Level.WARN), "x.b", pass, "x.c.a", pass)))
                .map(StatusRecord::toString)
                .containsExactly("was pass x 3", "was warn x.a.b 1");
    }

    @Provide
    Arbitrary<Map<String, Level>> cases() {
        Arbitrary<String> ids =
                Arbitraries.of("a", "ab", "b").list().ofMinSize(2).ofMaxSize(4).map(words -> String.join(".", words));
        return Arbitraries.maps(ids, Arbitraries.of(Level.class)).ofMaxSize(40);
    }
}
