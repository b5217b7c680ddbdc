package glassay.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Status;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferencePassesTest {
    @Test
    void withEveryExtensionAllPassButThoseForASecondColourPoint() {
        assertThat(PackRuns.idsWhere(PackRuns.WITH_EVERY_EXTENSION, status -> status != Status.PASS))
                .hasSize(3)
                .allMatch(id -> id.startsWith("completeness.format.two-colors."));
        assertNothingWrong(PackRuns.WITH_EVERY_EXTENSION);
    }

    @Test
    void withNoExtensionOnlyTheBindingIsCountedAsPassed() {
        assertNothingWrong(PackRuns.WITH_NO_EXTENSION);
        assertThat(PackRuns.idsWhere(PackRuns.WITH_NO_EXTENSION, status -> status == Status.PASS))
                .contains("binding.extension.glBlendEquation", "binding.token.stencil-op.incr-wrap")
                .allMatch(id -> id.startsWith("binding.") || id.startsWith("declaration."));
    }

    /** The two halves of a split have each extension once present and once absent. */
    @ParameterizedTest
    @ValueSource(longs = {239, 1103})
    void withASubsetNothingIsWrong(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Arrays.stream(Extension.values())
                .collect(Collectors.partitioningBy(unused -> random.nextBoolean(), Collectors.toSet()))
                .values()
                .forEach(half -> assertNothingWrong(PackRuns.on(half)));
    }

    @Test
    void withExtensionsThatLackTheirUsualCompanyNothingIsWrong() {
        assertNothingWrong(PackRuns.WITH_FEW_EXTENSIONS);
    }

    private static void assertNothingWrong(Map<String, Execution> trials) {
        assertThat(PackRuns.idsWhere(trials, status -> status != Status.PASS && status != Status.UNSUPPORTED))
                .isEmpty();
    }
}
