package glassay.agent;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** What a {@link RemoteAgent} needs of the machine that it runs on. */
public interface Device {
    /** The harness's host and port, for the user. */
    String address();

    Link connect() throws IOException;

    /** The make of the device or of its Java, for the user. */
    String description();

    /** The {@link Protocol#PAST} message about the process before this one, or null if nothing is known of one. */
    Message past();

    /** Tells the user what the agent is doing. */
    void show(String status);

    /** Told after each script how many have run. */
    void progress(int scripts);

    /** The lines of the threads' stacks, as far as the platform gives them. */
    String[] threadDump(Thread caller);

    /** A call has hung, and the harness has been told. The thread that serves the link is lost. */
    void abandon();

    /** A connection to the harness. Closing it ends a read or a write on another thread. */
    interface Link {
        InputStream in();

        OutputStream out();

        void close();
    }
}
