package glassay.agent.javase;

import glassay.agent.Device;
import glassay.agent.Message;
import glassay.agent.Protocol;
import glassay.agent.RemoteAgent;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.nio.file.Paths;
import java.util.Arrays;

/** The main class of the process in which a {@link Launcher} runs the implementation. */
public final class RemoteWorker implements Device {
    private static final int CONNECT_MILLIS = 5000;
    private static final int OWN_ARGUMENTS = 3;

    private final AgentOptions options;
    private final LauncherFolder folder;

    private RemoteWorker(AgentOptions options, LauncherFolder folder) {
        this.options = options;
        this.folder = folder;
    }

    /** The arguments are the launcher's folder and id, the generation, and the launcher's own. */
    public static void main(String[] arguments) {
        LauncherFolder folder = new LauncherFolder(Paths.get(arguments[0]));
        try {
            serve(folder, arguments);
        } catch (IOException | InterruptedException | RuntimeException | Error e) {
            // Android would only log it, and end the process with SIGKILL.
            e.printStackTrace();
            Worker.write(folder.trace, StackTraces.of(e));
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private static void serve(LauncherFolder folder, String[] arguments) throws IOException, InterruptedException {
        AgentOptions options = new AgentOptions(Arrays.copyOfRange(arguments, OWN_ARGUMENTS, arguments.length));
        System.setProperty(BackendLoader.WHOLE_CLASSPATH_PROPERTY, "true");
        if (!options.bootstrap.isEmpty()) {
            System.setProperty(BackendLoader.BOOTSTRAP_PROPERTY, options.bootstrap);
        }
        endWithLauncher(folder);
        Worker.traceExit(folder.trace);
        RemoteWorker worker = new RemoteWorker(options, folder);
        int generation = Integer.parseInt(arguments[2]);
        RemoteAgent agent = new RemoteAgent(
                JavaSePlatform.INSTANCE, worker, options.backend, options.token, arguments[1], generation);
        folder.setOutcome(LauncherFolder.STARTED);
        worker.end(agent.run());
    }

    private static void endWithLauncher(LauncherFolder folder) {
        Runnable watch = () -> {
            try {
                folder.lock().close();
                folder.remove();
                Runtime.getRuntime().halt(1);
            } catch (IOException noLocksHere) {
                // Then the worker ends with the run.
            }
        };
        Thread watcher = new Thread(watch, "glassay-launcher-watch");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** An implementation's own threads and shutdown hooks must not keep the process alive. */
    private void end(char outcome) {
        try {
            folder.setOutcome(outcome);
        } catch (IOException e) {
            show("Cannot write to " + folder.path + ": " + e);
        }
        Runtime.getRuntime().halt(0);
    }

    @Override
    public String address() {
        return options.address;
    }

    @Override
    public Link connect() throws IOException {
        Socket socket = new Socket(Proxy.NO_PROXY);
        try {
            socket.connect(new InetSocketAddress(options.host(), options.port()), CONNECT_MILLIS);
            socket.setTcpNoDelay(true);
        } catch (IOException e) {
            socket.close();
            throw e;
        }
        InputStream in = new BufferedInputStream(socket.getInputStream());
        OutputStream out = socket.getOutputStream();
        return new Link() {
            @Override
            public InputStream in() {
                return in;
            }

            @Override
            public OutputStream out() {
                return out;
            }

            @Override
            public void close() {
                try {
                    socket.close();
                } catch (IOException e) {
                    show("Cannot close the link: " + e);
                }
            }
        };
    }

    @Override
    public String description() {
        String jvm = System.getProperty("java.vm.name") + " " + System.getProperty("java.version") + " on "
                + System.getProperty("os.name") + " " + System.getProperty("os.arch");
        // Android's java.version is 0. Its user agent has the release and the model.
        return options.isAndroid ? System.getProperty("http.agent", jvm) : jvm;
    }

    @Override
    public Message past() {
        return folder.past();
    }

    @Override
    public void show(String status) {
        System.out.println("glassay agent: " + status);
    }

    /** The harness's terminal shows it. */
    @Override
    public void progress(int scripts) {}

    @Override
    public String[] threadDump(Thread caller) {
        return StackTraces.ofAllThreads(caller).toArray(new String[0]);
    }

    @Override
    public void abandon() {
        end(Protocol.HUNG);
    }
}
