package glassay.backend.worker;

import java.time.Duration;
import java.util.List;

/**
 * Which implementation a worker loads, and how.
 *
 * @param name {@code reference}, {@code lwjgl}, or the name of a class that implements {@code Backend}
 * @param classpath entries that go before glassay's own
 * @param timeout the longest that one call may take
 */
public record BackendOptions(String name, List<String> classpath, List<String> jvmArguments, Duration timeout) {
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(20);

    public static BackendOptions of(String name, String... jvmArguments) {
        return new BackendOptions(name, List.of(), List.of(jvmArguments), DEFAULT_TIMEOUT);
    }
}
