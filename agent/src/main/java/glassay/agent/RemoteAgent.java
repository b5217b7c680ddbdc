package glassay.agent;

import java.io.IOException;

/** An agent that dials a harness, and dials again whenever the link drops. */
public final class RemoteAgent {
    /** The generation of an agent that nothing starts again. */
    public static final int STARTED_BY_HAND = -1;

    private static final int REDIAL_MILLIS = 250;

    /** Whatever answers at the address may be no harness. */
    private static final int LONGEST_ADMISSION = 1 << 16;

    private final Platform platform;
    private final Device device;
    private final String backend;
    private final Message hello;
    private ContextSource implementation;
    private int scripts;

    /**
     * {@code id} is random, and the same for all the processes that one launcher starts. {@code generation} counts those, or is
     * {@link #STARTED_BY_HAND}.
     */
    public RemoteAgent(Platform platform, Device device, String backend, String token, String id, int generation) {
        this.platform = platform;
        this.device = device;
        this.backend = backend;
        hello = new Message(Protocol.HELLO)
                .putInt(Protocol.VERSION)
                .putText(token)
                .putText(id)
                .putInt(generation)
                .putText(backend)
                .putText(device.description());
    }

    /**
     * Serves until the harness says {@link Protocol#RESTART} or {@link Protocol#DISMISSED}, or one side
     * {@link Protocol#REFUSED}, and gives that kind.
     */
    public char run() throws InterruptedException {
        String shown = "";
        while (true) {
            Device.Link link = null;
            Watchdog watchdog = null;
            try {
                link = device.connect();
                watchdog = new Watchdog(device, link);
                watchdog.start();
                hello.writeTo(link.out());
                Message answer = Message.readFrom(link.in(), LONGEST_ADMISSION);
                if (answer.kind() == Protocol.REFUSED) {
                    device.show("glassay refuses this agent. " + answer.getText());
                    return Protocol.REFUSED;
                } else if (answer.kind() != Protocol.ADMITTED) {
                    throw new IOException("what listens there is not glassay");
                } else if (shown.length() > 0) {
                    device.show("Connected to " + device.address() + ".");
                    shown = "";
                }
                return serve(link, watchdog);
            } catch (IOException e) {
                String waiting = "Waiting for glassay at " + device.address() + " (" + e + ").";
                if (!waiting.equals(shown)) {
                    device.show(waiting);
                    shown = waiting;
                }
            } finally {
                if (watchdog != null) {
                    watchdog.end();
                }
                if (link != null) {
                    link.close();
                }
            }
            Thread.sleep(REDIAL_MILLIS);
        }
    }

    private char serve(Device.Link link, Watchdog watchdog) throws IOException {
        Message past = device.past();
        (past == null ? new Message(Protocol.PAST) : past).writeTo(link.out());
        try {
            implementation = implementation == null ? platform.start(backend) : implementation;
        } catch (UnavailableException e) {
            device.show(platform.explain(e));
            Agent.refusal(platform, e).writeTo(link.out());
            return Protocol.REFUSED;
        }
        new Message(Protocol.READY).writeTo(link.out());
        Agent agent = new Agent(platform, implementation);
        while (true) {
            Message order = Message.readFrom(link.in());
            if (order.kind() != Protocol.DEADLINES) {
                return order.kind() == Protocol.RESTART ? Protocol.RESTART : Protocol.DISMISSED;
            }
            watchdog.expect(order);
            agent.replayNext(link.in(), watchdog);
            device.progress(++scripts);
        }
    }
}
