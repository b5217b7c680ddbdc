package glassay.script;

import glassay.agent.CallReplayer;
import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.agent.javase.JavaSePlatform;

/** Makes calls one by one in this process, through the agent's replayer. */
public final class Replayer implements AutoCloseable {
    public static final int MOST_ERRORS = CallReplayer.MOST_ERRORS;

    private final CallReplayer replayer;

    /** On a GL whose context is current. That leaves nothing to close. */
    public Replayer(Object gl, Script.Errors errors) {
        this(gl, false, errors);
    }

    private Replayer(Object target, boolean isEgl, Script.Errors errors) {
        replayer = new CallReplayer(JavaSePlatform.INSTANCE, target, isEgl, errors == Script.Errors.POLLED);
    }

    public static Replayer ofEgl(Object egl, Script.Errors errors) {
        return new Replayer(egl, true, errors);
    }

    /** If the implementation lacks the method, that shows as a {@link NoSuchMethodException}. */
    public Observation next(Call call) {
        Message message = new Message(Protocol.SCRIPT);
        ScriptCodec.put(message, call);
        return ScriptCodec.observation(replayer.next(message));
    }

    @Override
    public void close() {
        replayer.close();
    }
}
