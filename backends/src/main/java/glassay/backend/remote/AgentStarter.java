package glassay.backend.remote;

import java.util.function.Consumer;

/** Starts agents on behalf of the user, and keeps them running. */
public interface AgentStarter {
    /**
     * Returns once the agents are on their way.
     *
     * @param port the harness's, on loopback
     * @param failed takes the reason if it later gives up
     * @throws glassay.backend.BackendException if it cannot begin
     */
    void start(int port, String token, Consumer<String> failed);

    /** Removes all that it has started or left. */
    void stop();
}
