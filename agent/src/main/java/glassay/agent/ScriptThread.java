package glassay.agent;

/** A thread of a script other than the first. It makes one call at a time, while the first waits. */
final class ScriptThread extends Thread {
    private final Platform platform;
    private final Object turn = new Object();
    private Object target;
    private String pending;
    private Object[] arguments;
    private Object result;
    private Throwable thrown;
    private boolean hasEnded;

    ScriptThread(Platform platform) {
        this.platform = platform;
    }

    Object invoke(Object receiver, String signature, Object[] values) throws Throwable {
        synchronized (turn) {
            target = receiver;
            pending = signature;
            arguments = values;
            thrown = null;
            turn.notifyAll();
            while (pending != null) {
                turn.wait();
            }
            if (thrown != null) {
                throw thrown;
            }
            return result;
        }
    }

    void end() {
        synchronized (turn) {
            hasEnded = true;
            turn.notifyAll();
        }
    }

    public void run() {
        synchronized (turn) {
            while (!hasEnded) {
                try {
                    if (pending == null) {
                        turn.wait();
                        continue;
                    }
                    result = platform.invoke(target, pending, arguments);
                } catch (Throwable e) {
                    thrown = e;
                }
                pending = null;
                turn.notifyAll();
            }
        }
    }
}
