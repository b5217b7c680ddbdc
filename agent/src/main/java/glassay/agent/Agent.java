package glassay.agent;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Enumeration;
import java.util.Hashtable;

/** Runs whole scripts on an implementation, on the calling thread. */
public final class Agent {
    private static final long MEGABYTE = 1 << 20;

    /** In a larger heap, an implementation that runs out of memory has wasted it. */
    private static final long SMALL_HEAP = 16 * MEGABYTE;

    private final Platform platform;
    private final ContextSource implementation;

    /** For GL and for EGL. */
    private final boolean[] hasSentDeclarations = new boolean[2];

    // Those of the program that is running, which last from one of its parts to the next.
    private CallReplayer replayer;
    private ContextSource.Context context;
    private Object target;
    private int nextPart;

    /** Gets each message as it is made, so that a crash or a hang names its call. */
    public interface Receiver {
        /** The script has arrived, and its first step begins. */
        void begin();

        void receive(Message message) throws IOException;
    }

    public Agent(Platform platform, ContextSource implementation) {
        this.platform = platform;
        this.implementation = implementation;
    }

    /** Starts a backend and serves a connection. Throws {@code EOFException} when the other end closes it. */
    public static void serve(Platform platform, String backend, InputStream in, final OutputStream out)
            throws IOException {
        new Message(Protocol.HELLO).putInt(Protocol.VERSION).writeTo(out);
        Agent agent;
        try {
            agent = new Agent(platform, platform.start(backend));
        } catch (UnavailableException e) {
            refusal(platform, e).writeTo(out);
            // The supervisor may come for the reason later, and does not listen to a worker that has ended.
            Message.readFrom(in);
            return;
        }
        new Message(Protocol.READY).writeTo(out);
        Receiver connection = new Receiver() {
            public void begin() {}

            public void receive(Message message) throws IOException {
                message.writeTo(out);
            }
        };
        while (true) {
            agent.replayNext(in, connection);
        }
    }

    /** Reads a script and runs it, or says why it cannot. */
    void replayNext(InputStream in, Receiver receiver) throws IOException {
        String reason;
        try {
            replay(Message.readFrom(in), receiver);
            return;
        } catch (OutOfMemoryError e) {
            reason = "it needs more than the agent's heap of " + ((platform.heapSize() + MEGABYTE / 2) / MEGABYTE)
                    + " MB";
        }
        receiver.receive(new Message(Protocol.UNSUPPORTED).putText(reason));
    }

    /** Throws on what says nothing of the implementation, because the platform or a small heap is to blame. */
    static void rethrowIfUnsupported(Platform platform, Throwable thrown) {
        if (thrown instanceof InexpressibleException) {
            throw (InexpressibleException) thrown;
        } else if (thrown instanceof OutOfMemoryError && platform.heapSize() <= SMALL_HEAP) {
            throw (OutOfMemoryError) thrown;
        }
    }

    /** Runs a script in a fresh context, or one about EGL on the implementation's EGL. */
    public void replay(Message script, Receiver receiver) throws IOException {
        try {
            run(script, receiver);
        } catch (InexpressibleException e) {
            receiver.receive(new Message(Protocol.UNSUPPORTED).putText(e.getMessage()));
        }
    }

    private void run(Message script, Receiver receiver) throws IOException {
        receiver.begin();
        int[] surface = new int[ContextSource.SURFACE_FIELDS.length];
        for (int i = 0; i < surface.length; i++) {
            surface[i] = script.getInt();
        }
        boolean isEgl = script.getInt() != 0;
        boolean polls = script.getInt() != 0;
        int part = script.getInt();
        boolean isLast = script.getInt() != 0;
        if (part == 0) {
            endProgram();
            try {
                context = isEgl ? null : implementation.open(surface);
                target = isEgl ? implementation.egl() : glOf(context);
            } catch (Throwable e) {
                rethrowIfUnsupported(platform, e);
                receiver.receive(refusal(platform, e));
                return;
            }
            replayer = new CallReplayer(platform, target, isEgl, polls);
        } else if (replayer == null || part != nextPart) {
            throw new InexpressibleException("the agent has lost the earlier parts of the program");
        } else {
            replayer.beginPart();
        }
        nextPart = part + 1;
        boolean goesOn = false;
        try {
            receiver.receive(opened(isEgl));
            while (script.hasMore()) {
                receiver.receive(replayer.next(script));
            }
            goesOn = !isLast;
        } finally {
            if (!goesOn) {
                endProgram();
            }
        }
        receiver.receive(new Message(Protocol.CLOSED));
    }

    private void endProgram() {
        CallReplayer ending = replayer;
        ContextSource.Context open = context;
        replayer = null;
        context = null;
        target = null;
        if (ending != null) {
            ending.close();
            if (open != null) {
                open.close();
            }
        }
    }

    static Message refusal(Platform platform, Throwable reason) {
        return new Message(Protocol.REFUSED).putText(platform.explain(reason)).putTexts(platform.stackTrace(reason));
    }

    private Object glOf(ContextSource.Context context) {
        Object gl = context.gl();
        if (gl == null) {
            throw new NullPointerException("the context's GL is null");
        } else if (!platform.implementsGl10(gl)) {
            context.close();
            throw new UnavailableException(
                    "the context's GL, a " + gl.getClass().getName() + ", does not implement GL10");
        }
        return gl;
    }

    private Message opened(boolean isEgl) {
        Message opened = new Message(Protocol.OPENED);
        if (!hasSentDeclarations[isEgl ? 1 : 0]) {
            Hashtable declarations = platform.declarations(target, isEgl);
            for (Enumeration names = declarations.keys(); names.hasMoreElements(); ) {
                String name = (String) names.nextElement();
                opened.putText(name).putInt(((Integer) declarations.get(name)).intValue());
            }
            hasSentDeclarations[isEgl ? 1 : 0] = true;
        }
        return opened;
    }
}
