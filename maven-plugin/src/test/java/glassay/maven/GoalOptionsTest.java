package glassay.maven;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoalOptionsTest {
    private final GoalOptions options = new GoalOptions();

    @Test
    void aLaterValueReplacesAnEarlierOneAndOtherPropertiesStayOut() {
        Properties given = new Properties();
        given.putAll(Map.of("glassay.jobs", "1", "glassay.version", "1.0.0", "glassay.skip", "false", "seed", "2"));

        options.put("jobs", "4");
        options.put("baseline", "a b.txt");
        options.put("baseline", null);
        options.putAll(given);

        assertThat(options.arguments())
                .containsExactly("-Dglassay.backend=jsr239", "-Dglassay.baseline=a b.txt", "-Dglassay.jobs=1");
    }

    @ParameterizedTest
    @CsvSource({"backend, lwjgl, false", "rerun, earlier, false", "resume, true, false", "resume, false, true"})
    void theDefaultBackendYieldsToThatOfAnEarlierRun(String name, String value, boolean isDefault) {
        options.put(name, value);

        assertThat(options.arguments().contains("-Dglassay.backend=jsr239")).isEqualTo(isDefault);
    }
}
