package glassay.backend.remote;

import glassay.agent.Message;
import glassay.agent.Protocol;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The harness's port. It admits a peer that soon says the protocol's version and the token, and tells the user of any other. */
final class AgentListener {
    private static final int LONGEST_HELLO = 4096;

    /** One more closes the oldest, so that silent peers can neither fill the memory nor keep an agent out. */
    private static final int MOST_STRANGERS = 32;

    private final ServerSocket server = new ServerSocket();
    private final Deque<AgentSocket> strangers = new ArrayDeque<>();
    private final String token;
    private final Duration patience;
    private final BiConsumer<AgentSocket, Hello> admitted;
    private final Consumer<String> notices;

    /**
     * What an agent says of itself.
     *
     * @param id the same for all the processes of one launcher
     * @param generation counts those, and is negative for an agent that is started by hand
     */
    record Hello(String id, int generation, String backend, String description) {
        boolean restartsItself() {
            return generation >= 0;
        }
    }

    /** {@code admitted} runs on a thread of the connection's own. */
    AgentListener(
            InetSocketAddress address,
            String token,
            Duration patience,
            BiConsumer<AgentSocket, Hello> admitted,
            Consumer<String> notices)
            throws IOException {
        this.token = token;
        this.patience = patience;
        this.admitted = admitted;
        this.notices = notices;
        try {
            server.bind(address);
        } catch (IOException e) {
            server.close();
            throw e;
        }
        daemon("glassay-listener", this::listen).start();
    }

    static Thread daemon(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    int port() {
        return server.getLocalPort();
    }

    private void listen() {
        while (!server.isClosed()) {
            try {
                Socket accepted = server.accept();
                AgentSocket socket = new AgentSocket(accepted);
                synchronized (strangers) {
                    if (strangers.size() == MOST_STRANGERS) {
                        strangers.remove().close();
                    }
                    strangers.add(socket);
                }
                daemon("glassay-agent-link", () -> greet(socket)).start();
            } catch (IOException e) {
                if (!server.isClosed()) {
                    notices.accept("Cannot accept a connection: " + e.getMessage() + ".");
                }
            }
        }
    }

    private void greet(AgentSocket socket) {
        Hello hello;
        try {
            hello = hello(socket);
        } catch (IOException | IllegalArgumentException e) {
            socket.close();
            if (!server.isClosed()) {
                notices.accept("Refused a connection from " + socket.peer() + ". " + reason(e));
            }
            return;
        } finally {
            synchronized (strangers) {
                strangers.remove(socket);
            }
        }
        admitted.accept(socket, hello);
    }

    private String reason(Exception problem) {
        if (problem instanceof Refusal) {
            return String.valueOf(problem.getMessage());
        } else if (problem instanceof SocketTimeoutException) {
            return "It did not say who it is within " + patience.toMillis() / 1000.0 + " s.";
        }
        return problem instanceof Message.OversizedException || problem instanceof IllegalArgumentException
                ? "It is no agent of glassay: " + problem.getMessage() + "."
                : "It ended before it had said who it is.";
    }

    private Hello hello(AgentSocket socket) throws IOException {
        Message hello = socket.read(LONGEST_HELLO, patience);
        if (hello.kind() != Protocol.HELLO) {
            throw new IllegalArgumentException("its first message is no greeting");
        }
        int version = hello.getInt();
        if (version != Protocol.VERSION) {
            throw refuse(
                    socket,
                    "The agent speaks version " + version + " of the protocol, and this glassay version "
                            + Protocol.VERSION + ". Make it again with this glassay's 'agent' command.");
        } else if (!MessageDigest.isEqual(token.getBytes(StandardCharsets.UTF_8), hello.getBytes())) {
            throw refuse(
                    socket,
                    "The agent was made with another token. Make it again with 'glassay agent', or give both commands"
                            + " the same --token-file.");
        }
        return new Hello(hello.getText(), hello.getInt(), hello.getText(), hello.getText());
    }

    private static Refusal refuse(AgentSocket socket, String reason) throws IOException {
        socket.write(new Message(Protocol.REFUSED).putText(reason));
        return new Refusal(reason);
    }

    private static final class Refusal extends IOException {
        Refusal(String reason) {
            super(reason);
        }
    }

    void close() {
        try {
            server.close();
        } catch (IOException e) {
            notices.accept("Cannot close the port: " + e.getMessage() + ".");
        }
        synchronized (strangers) {
            strangers.forEach(AgentSocket::close);
        }
    }
}
