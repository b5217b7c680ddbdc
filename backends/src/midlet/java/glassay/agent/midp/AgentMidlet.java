package glassay.agent.midp;

import glassay.agent.Device;
import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.agent.RemoteAgent;
import java.io.IOException;
import java.util.Random;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.midlet.MIDlet;

/** The agent on Java ME. Nothing can start it again after a crash, so it stays for one run after another. */
public final class AgentMidlet extends MIDlet implements Device, CommandListener, Runnable {
    /** The harness closes its port just after it has dismissed the agent. */
    private static final int MILLIS_BETWEEN_RUNS = 500;

    private ProgressScreen screen;

    protected void startApp() {
        if (screen == null) {
            screen = new ProgressScreen(Display.getDisplay(this), this);
            new Thread(this).start();
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    public void commandAction(Command exit, Displayable form) {
        notifyDestroyed();
    }

    public void run() {
        try {
            Class.forName("javax.microedition.khronos.egl.EGLContext");
            String id = Long.toString(new Random(System.currentTimeMillis() * 31 + hashCode()).nextLong());
            RemoteAgent agent = new RemoteAgent(
                    new MidpPlatform(screen),
                    this,
                    "jsr239",
                    getAppProperty("Glassay-Token"),
                    id,
                    RemoteAgent.STARTED_BY_HAND);
            show("Serving " + address() + ".");
            while (agent.run() != Protocol.REFUSED) {
                show("The run is over.");
                Thread.sleep(MILLIS_BETWEEN_RUNS);
            }
        } catch (ClassNotFoundException e) {
            show("This device has no JSR 239.");
        } catch (SecurityException e) {
            show("The agent may not open a socket. Allow that in its settings, and start it again.");
        } catch (Throwable e) {
            show("The agent has stopped with " + e + ". Close it and start it again.");
        }
    }

    public String address() {
        return getAppProperty("Glassay-Connect");
    }

    public Link connect() throws IOException {
        return new SocketLink(address());
    }

    public String description() {
        return "MIDlet on " + System.getProperty("microedition.platform");
    }

    public Message past() {
        return null;
    }

    public void show(String status) {
        screen.show(status);
    }

    public void progress(int scripts) {
        screen.progress(scripts);
    }

    public String[] threadDump(Thread caller) {
        return new String[0];
    }

    /** The thread that hangs may hold the implementation's locks, and other calls would get the blame. */
    public void abandon() {
        show("A call hangs. Close the agent and start it again.");
    }
}
