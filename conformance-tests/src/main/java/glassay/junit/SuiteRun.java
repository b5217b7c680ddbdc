package glassay.junit;

import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;

/** All that {@link ConformanceSuite} sees of the class loader in which glassay runs. It is not for users. */
public interface SuiteRun {
    Stream<DynamicNode> cases(Properties properties);

    /** Fails if the run does. Runs the cases first, if they were not asked for. */
    void summary(Properties properties);

    /** As {@link #summary}, for a run that has begun and has had none. */
    void end();
}
