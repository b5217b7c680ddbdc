package glassay.judge.envelope;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.judge.envelope.range.Allowance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class AllowanceTest {
    @Test
    void theManualListsEveryAllowanceWithItsValueAndOrigin() throws IOException {
        List<List<Object>> documented = Pattern.compile("\\| `([A-Z_]+)` \\| (\\d+)(?:/(\\d+))? \\| (\\w+) \\|")
                .matcher(Files.readString(Path.of("../docs/precision.md")))
                .results()
                .map(row -> List.<Object>of(
                        row.group(1),
                        Double.parseDouble(row.group(2)) / Double.parseDouble(Objects.toString(row.group(3), "1")),
                        row.group(4).toUpperCase(Locale.ROOT)))
                .toList();
        assertThat(documented)
                .containsExactlyElementsOf(Arrays.stream(Allowance.values())
                        .map(each -> List.<Object>of(
                                each.name(), each.value(), each.origin().name()))
                        .toList());
    }
}
