package glassay.backend.remote;

import glassay.agent.Agent;
import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.agent.javase.JavaSePlatform;
import glassay.backend.BackendAdapter;
import glassay.backend.reference.ReferenceBackend;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/** One connection of an agent that a test plays by hand, so that it can end or lie at an exact place. */
final class PlayedAgent implements AutoCloseable {
    final Socket socket;

    PlayedAgent(Harness harness) throws IOException {
        socket = new Socket("127.0.0.1", harness.agents.open());
        socket.setTcpNoDelay(true);
    }

    static Message hello(int version, String token, String id, int generation) {
        return new Message(Protocol.HELLO)
                .putInt(version)
                .putText(token)
                .putText(id)
                .putInt(generation)
                .putText("jsr239")
                .putText("played");
    }

    /** An agent that has not been here before, and has told the harness which implementation it has. */
    static PlayedAgent newcomer(Harness harness, String id, int generation) throws IOException {
        PlayedAgent agent = returning(harness, id, generation, new Message(Protocol.PAST));
        agent.send(answers(agent.nextScript()));
        return agent;
    }

    static PlayedAgent returning(Harness harness, String id, int generation, Message past) throws IOException {
        PlayedAgent agent = new PlayedAgent(harness);
        agent.send(List.of(hello(Protocol.VERSION, Harness.TOKEN, id, generation)));
        if (agent.read().kind() != Protocol.ADMITTED) {
            throw new IOException("not admitted");
        }
        agent.send(List.of(past, new Message(Protocol.READY)));
        return agent;
    }

    /** What the reference says to a script. */
    static List<Message> answers(Message script) throws IOException {
        List<Message> answers = new ArrayList<>();
        new Agent(JavaSePlatform.INSTANCE, new BackendAdapter(new ReferenceBackend()))
                .replay(script, new Agent.Receiver() {
                    @Override
                    public void begin() {}

                    @Override
                    public void receive(Message message) {
                        answers.add(message);
                    }
                });
        return answers;
    }

    Message read() throws IOException {
        return Message.readFrom(socket.getInputStream());
    }

    Message nextScript() throws IOException {
        char kind = read().kind();
        if (kind != Protocol.DEADLINES) {
            throw new IOException("the harness said " + kind);
        }
        return read();
    }

    void send(List<Message> messages) throws IOException {
        for (Message message : messages) {
            message.writeTo(socket.getOutputStream());
        }
    }

    /** Answers the next script up to its second call, and hangs up. */
    void endInTheSecondCall() throws IOException {
        send(answers(nextScript()).subList(0, 2));
        close();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
