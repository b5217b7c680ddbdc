package glassay.backend.remote;

import glassay.agent.Message;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** An admitted agent's connection, with what has been sent on it. The {@link AgentPool}'s lock guards the fields that change. */
final class AgentLink {
    final AgentSocket socket;
    final AgentListener.Hello hello;

    /** The agent is at the first. The others have been sent ahead. */
    final Deque<Exchange> inFlight = new ArrayDeque<>();

    /** Whether the scripts that its process has run are about EGL. Empty if it has run none. */
    Optional<Boolean> isAboutEgl = Optional.empty();

    /** Whether its process has run a script of a job. */
    boolean isUsed;

    /** Whether its process must be replaced before the next script. */
    boolean isUnfit;

    /** The claim whose scripts alone its process has run. */
    AgentPool.@Nullable Claim holder;

    /** Whether the script in flight must stay the only one. */
    boolean isReserved;

    long idleSince = System.nanoTime();

    /** Its number in the {@link AgentRegister}, whose lock guards it. */
    long arrival;

    /** Writing must not keep anyone from reading, or both ends could wait for ever with full buffers. */
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(work -> AgentListener.daemon("glassay-agent-writer", work));

    AgentLink(AgentSocket socket, AgentListener.Hello hello) {
        this.socket = socket;
        this.hello = hello;
    }

    /** Returns at once. A failure shows to the reader, who first gets what the agent had still said. */
    void send(List<Message> messages) {
        writer.execute(() -> {
            try {
                for (Message message : messages) {
                    socket.write(message);
                }
            } catch (IOException e) {
                // See above.
            }
        });
    }

    /** Sends a last message on a link that is idle, whose buffers are therefore empty. */
    void end(Message last) {
        try {
            socket.write(last);
        } catch (IOException gone) {
            // It will dial again if it lives.
        }
        close();
    }

    void close() {
        writer.shutdownNow();
        socket.close();
    }

    /** For the user. */
    String name() {
        return "The agent at " + socket.peer() + " (" + hello.description() + ")";
    }
}
