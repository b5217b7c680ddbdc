package glassay.harness.check;

import glassay.backend.worker.Host;
import glassay.harness.certify.BaselineGate;
import java.nio.file.Path;

/**
 * What to check.
 *
 * @param first the first frame to judge, and {@code last} the last
 * @param every of the frames that have pictures, one in so many is judged; 0 for none
 */
public record CheckOptions(Path file, Backend backend, int first, int last, int every, BaselineGate gate, Path out) {
    /**
     * Where a trace is replayed.
     *
     * @param isAskedFor whether to replay even a trace that can be judged as it is
     */
    public record Backend(String name, Host host, boolean isAskedFor) {}
}
