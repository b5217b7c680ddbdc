package glassay.agent.javase;

import glassay.agent.Protocol;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/**
 * The main class of the agent's jar and of its dex archive. It runs a {@link RemoteWorker} in a process of its own, and starts
 * another when that one crashes or hangs, or the harness asks for a fresh one.
 */
public final class Launcher {
    /** The status of an agent that is refused or cannot work, and has said why. */
    public static final int REFUSED_STATUS = 2;

    private static final int KEPT_CHARACTERS = 16 * 1024;
    private static final int OUTPUT_POLL_MILLIS = 20;
    private static final int MOST_FAILED_STARTS = 5;

    /** Even {@code Runtime.halt} runs the destructors of native libraries, which may wait for a call that hangs. */
    private static final long LONGEST_EXIT_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** A worker that cannot start must not keep a core busy. */
    private static final long LEAST_LIFE_MILLIS = 250;

    private final AgentOptions options;
    private final String[] arguments;
    private final LauncherFolder folder;
    private final String id = UUID.randomUUID().toString();

    private Launcher(AgentOptions options, String[] arguments) throws IOException {
        this.options = options;
        this.arguments = arguments;
        // A process of Android's shell has no temporary folder, but may write beside the archive.
        Path parent = options.isAndroid
                ? Paths.get(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0])
                        .toAbsolutePath()
                        .getParent()
                : Paths.get(System.getProperty("java.io.tmpdir"));
        folder = new LauncherFolder(
                Files.createTempDirectory(parent, "glassay-agent-").toAbsolutePath());
    }

    public static void main(String[] arguments) throws InterruptedException {
        if (Arrays.asList(arguments).contains("--help")) {
            System.out.println(AgentOptions.USAGE);
            return;
        }
        int status = REFUSED_STATUS;
        try {
            status = new Launcher(new AgentOptions(arguments), arguments).run();
        } catch (IllegalArgumentException e) {
            System.err.println("glassay agent: " + e.getMessage() + "\n" + AgentOptions.USAGE);
        } catch (IOException e) {
            System.err.println("glassay agent: cannot run a worker: " + e);
        }
        System.exit(status);
    }

    private int run() throws IOException, InterruptedException {
        FileChannel lock = folder.lock();
        try {
            System.out.println("glassay agent: serving " + options.address + ".");
            int failedStarts = 0;
            for (int generation = 0; ; generation++) {
                long started = System.nanoTime();
                Process worker = start(generation);
                String output = relayOutput(worker);
                char outcome = folder.collect(generation, worker.exitValue(), output);
                failedStarts = outcome == LauncherFolder.NOT_STARTED ? failedStarts + 1 : 0;
                if (failedStarts == MOST_FAILED_STARTS) {
                    throw new IOException("it ends with status " + worker.exitValue() + " as it starts");
                } else if (outcome == Protocol.REFUSED) {
                    return REFUSED_STATUS;
                } else if (outcome == Protocol.DISMISSED && !options.keepsRunning) {
                    System.out.println("glassay agent: the run is over.");
                    return 0;
                } else if (outcome == LauncherFolder.NOT_STARTED || outcome == LauncherFolder.STARTED) {
                    System.out.println("glassay agent: the worker ended with status " + worker.exitValue()
                            + ". Starting another.");
                    Thread.sleep(Math.max(0, LEAST_LIFE_MILLIS - (System.nanoTime() - started) / 1000000));
                }
            }
        } finally {
            lock.close();
            folder.remove();
        }
    }

    private Process start(int generation) throws IOException {
        List<String> command = options.isAndroid ? new ArrayList<>(Arrays.asList("app_process", "/system/bin")) : jvm();
        command.addAll(
                Arrays.asList(RemoteWorker.class.getName(), folder.path.toString(), id, Integer.toString(generation)));
        command.addAll(Arrays.asList(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        if (options.isAndroid) {
            builder.environment().put("CLASSPATH", classpath());
        }
        Process worker = builder.start();
        worker.getOutputStream().close();
        return worker;
    }

    private String classpath() {
        return options.classpath + System.getProperty("java.class.path");
    }

    /** This Java again, with the options that the user gave it. */
    private List<String> jvm() {
        List<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments();
        List<String> command = new ArrayList<>();
        command.add(Paths.get(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(Worker.jvmOptions(folder.path, given));
        if (options.backend.equals(BackendLoader.REFERENCE) || options.backend.equals(BackendLoader.LWJGL)) {
            command.add(Worker.QUICK_COMPILER);
        }
        command.addAll(given);
        command.add("-cp");
        command.add(classpath());
        return command;
    }

    /** Passes on what a worker prints until it ends, and gives the last of it. Its children may hold the pipe for longer. */
    private String relayOutput(Process worker) throws IOException, InterruptedException {
        StringBuilder tail = new StringBuilder();
        byte[] chunk = new byte[KEPT_CHARACTERS];
        long lastLook = System.nanoTime();
        boolean isExiting = false;
        try (InputStream in = worker.getInputStream()) {
            for (boolean hasEnded = false; !hasEnded; ) {
                hasEnded = worker.waitFor(in.available() > 0 ? 0 : OUTPUT_POLL_MILLIS, TimeUnit.MILLISECONDS);
                for (int left = in.available(); left > 0; ) {
                    int count = Math.max(0, in.read(chunk, 0, Math.min(left, chunk.length)));
                    System.out.write(chunk, 0, count);
                    tail.append(new String(chunk, 0, count, StandardCharsets.UTF_8));
                    tail.delete(0, Math.max(0, tail.length() - KEPT_CHARACTERS));
                    left = count == 0 ? 0 : left - count;
                }
                System.out.flush();
                if (System.nanoTime() - lastLook > LONGEST_EXIT_NANOS) {
                    if (isExiting) {
                        worker.destroyForcibly().waitFor();
                        break;
                    }
                    isExiting = folder.isWorkerDone();
                    lastLook = System.nanoTime();
                }
            }
        }
        return tail.toString();
    }
}
