package glassay.junit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Maven takes {@code -Dbackend=} for no backend and runs these tests, whose success would read as a certification. */
class EmptyBackendTest {
    @ParameterizedTest
    @ValueSource(strings = {"backend", "glassay.backend"})
    void anEmptyBackendFailsTheBuild(String property) {
        assertThat(System.getProperty(property))
                .withFailMessage("-D%s is empty. Name a backend: reference, lwjgl or a class.", property)
                .isNotEqualTo("");
    }
}
