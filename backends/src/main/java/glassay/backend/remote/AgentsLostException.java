package glassay.backend.remote;

import glassay.backend.BackendException;

/** There is no agent, and none will come. That says nothing of any case, so the run stops where it can be resumed. */
public final class AgentsLostException extends BackendException {
    AgentsLostException(String message) {
        super(message);
    }
}
