package glassay.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import glassay.judge.envelope.range.Allowance;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.math3.fraction.Fraction;
import org.junit.jupiter.api.Test;

/** The pages of findings and allowances agree with their data. With {@code -Dglassay.docs.write} they are written first. */
class GeneratedPagesTest {
    @Test
    void thePageListsEveryAllowanceWithItsValueAndOrigin() throws IOException {
        Map<Allowance, String> meanings;
        try (InputStream in = GeneratedPagesTest.class.getResourceAsStream("allowances.json")) {
            meanings = new ObjectMapper().readValue(in, new TypeReference<>() {});
        }
        assertThat(meanings).containsOnlyKeys(Allowance.values());
        StringBuilder table = new StringBuilder("\n| Name | Value | Origin | Meaning |\n|---|---|---|---|\n");
        for (Allowance allowance : Allowance.values()) {
            Fraction value = new Fraction(allowance.value(), 1e-12, 10);
            assertThat(value.doubleValue()).isEqualTo(allowance.value());
            table.append("| `%s` | %s | %s | %s |\n"
                    .formatted(
                            allowance,
                            value.toString().replace(" ", ""),
                            allowance.origin().name().toLowerCase(Locale.ROOT),
                            meanings.get(allowance)));
        }

        check(new GeneratedPage("allowances", table.toString()));
    }

    @Test
    void thePageListsEveryFinding() throws IOException {
        StringBuilder body = new StringBuilder();
        String topic = "";
        for (DriverFinding finding : DriverFinding.all()) {
            if (!finding.topic().equals(topic)) {
                topic = finding.topic();
                body.append("\n## " + topic + "\n");
            }
            body.append("\n### " + finding.title() + "\n\n" + finding.explanation());
            if (finding.script() != null) {
                assertThat(DriverFinding.FOLDER.resolve(finding.script())).exists();
                body.append(" [Script](../findings/" + finding.script() + ").");
            }
            body.append("\n\n");
            finding.inlineScript().ifPresent(script -> body.append("```java\n" + script + "```\n\n"));
            finding.causes().forEach(causes -> body.append(line(causes)));
        }

        check(new GeneratedPage("findings", body.toString()));
    }

    private static String line(DriverFinding.Causes causes) {
        String where = switch (causes.seenIn()) {
            case DEFAULT_RUN -> "Seen";
            case OTHER_GENERATED_CASES -> "In other generated cases";
            case OWN_SCRIPT -> "By its script";
        };
        return causes.methodsByRule().entrySet().stream()
                .map(rule -> "`" + rule.getKey() + "` in " + GeneratedPage.code(rule.getValue()))
                .collect(Collectors.joining(
                        "; ", "- " + where + " on " + String.join(", ", causes.drivers()) + ": ", "\n"));
    }

    private static void check(GeneratedPage page) throws IOException {
        if (System.getProperty("glassay.docs.write") != null) {
            page.write();
        }
        page.assertIsCurrent();
    }
}
