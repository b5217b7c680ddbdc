package glassay.backend.remote;

import glassay.agent.javase.Launcher;
import glassay.backend.BackendException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Runs an agent on each of some Android devices through {@code adb}, and starts it again if the device was away. */
public final class AndroidDevices implements AgentStarter {
    /** Android 8.0, the first with {@code java.nio.file}. The build gives the same number to D8. */
    private static final int LEAST_API_LEVEL = 26;

    /** An agent that ends this soon so many times in a row cannot run there. */
    private static final Duration SHORT_LIFE = Duration.ofSeconds(3);

    private static final int MOST_SHORT_LIVES = 5;
    private static final long RETRY_MILLIS = 500;

    private final Adb adb;
    private final List<String> serials;
    private final Consumer<String> notices;

    /** The shell may write there. Apps cannot list it, so a random name keeps the token from them. */
    private final String folder = "/data/local/tmp/glassay-" + AgentToken.random();

    private final List<Adb> devices = new ArrayList<>();
    private final List<Thread> keepers = new ArrayList<>();
    private final Thread onShutdown = new Thread(this::cleanUp, "glassay-android-shutdown");
    private Optional<Path> archive = Optional.empty();
    private String socket = "";

    /** With no {@code serials} it takes the only device. */
    public AndroidDevices(String adb, List<String> serials, Consumer<String> notices) {
        this.adb = new Adb(List.of(adb));
        this.serials = serials;
        this.notices = notices;
    }

    /** What starts an agent in a device's shell. {@code app_process} wants a folder before the class, and ignores it. */
    public static String shellCommand(String archive) {
        return "CLASSPATH=" + archive + " app_process /system/bin " + Launcher.class.getName();
    }

    @Override
    public synchronized void start(int port, String token, Consumer<String> failed) {
        socket = "tcp:" + port;
        Runtime.getRuntime().addShutdownHook(onShutdown);
        try {
            List<String> chosen = serials.isEmpty() ? List.of(onlyDevice()) : serials;
            for (String serial : chosen) {
                requireVersion(serial);
            }
            archive = Optional.of(Files.createTempFile("glassay-agent", ".jar"));
            AgentArchive.ANDROID.write(archive.get(), "127.0.0.1:" + port, token);
            Path file = archive.get();
            AtomicInteger left = new AtomicInteger(chosen.size());
            for (String serial : chosen) {
                Adb device = adb.on(serial);
                devices.add(device);
                install(device, file);
                keepers.add(AgentListener.daemon(
                        "glassay-adb-" + serial,
                        () -> keepRunning(serial, file)
                                .ifPresent(reason -> (left.decrementAndGet() == 0 ? failed : notices).accept(reason))));
            }
            keepers.forEach(Thread::start);
        } catch (IOException e) {
            throw new BackendException("Cannot write the agent for Android: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BackendException("Interrupted while waiting for adb.", e);
        }
    }

    private String onlyDevice() throws InterruptedException {
        String preferred = System.getenv("ANDROID_SERIAL");
        if (preferred != null && !preferred.isEmpty()) {
            return preferred;
        }
        List<String> listed =
                adb.run("devices").lines().filter(line -> line.contains("\t")).toList();
        List<String> ready = listed.stream()
                .filter(line -> line.endsWith("\tdevice"))
                .map(line -> line.substring(0, line.indexOf('\t')))
                .toList();
        if (ready.size() > 1) {
            throw new BackendException("adb has several devices: " + String.join(", ", ready)
                    + ". Choose with --serial, which may be given once for each device of the same model.");
        } else if (ready.isEmpty()) {
            throw new BackendException("adb has no device that is ready"
                    + (listed.isEmpty() ? "" : " (" + String.join(", ", listed).replace("\t", " is ") + ")")
                    + ". Connect one, turn on USB debugging, and allow this computer on its screen.");
        }
        return ready.get(0);
    }

    private void requireVersion(String serial) throws InterruptedException {
        String level = property(serial, "ro.build.version.sdk");
        if (level.matches("\\d{1,4}") && Integer.parseInt(level) < LEAST_API_LEVEL) {
            throw new BackendException("The device " + serial + " has API level " + level + ", and the agent needs "
                    + LEAST_API_LEVEL + " (Android 8.0) or later.");
        }
    }

    /** An {@code adb} that starts its server says so first. */
    private String property(String serial, String name) throws InterruptedException {
        String printed = adb.on(serial).run("shell", "getprop " + name);
        return printed.substring(printed.lastIndexOf('\n') + 1);
    }

    private void install(Adb device, Path file) throws InterruptedException {
        device.run("push", file.toString(), folder + "/agent.jar");
        device.run("reverse", socket, socket);
    }

    /** The agent replaces a worker that crashes. It ends itself only with the device or its cable. Gives why it gave up. */
    private Optional<String> keepRunning(String serial, Path file) {
        Adb device = adb.on(serial);
        try {
            for (int shortLives = 0; ; ) {
                long started = System.nanoTime();
                Process shell = device.start("shell", shellCommand(folder + "/agent.jar") + " --keep-running");
                CompletableFuture<String> output = Adb.outputOf(shell);
                try {
                    shell.waitFor();
                } finally {
                    if (shell.isAlive()) {
                        shell.destroyForcibly().onExit().join();
                    }
                }
                shortLives = System.nanoTime() - started < SHORT_LIFE.toNanos() ? shortLives + 1 : 0;
                if (shortLives == MOST_SHORT_LIVES || shell.exitValue() == Launcher.REFUSED_STATUS) {
                    return Optional.of("The agent does not stay alive on the device " + serial
                            + ". It ended with status "
                            + shell.exitValue() + ", and 'adb logcat -d' may say why. It printed:\n"
                            + output.completeOnTimeout("", 1, TimeUnit.SECONDS).join());
                }
                reinstall(serial, file);
            }
        } catch (InterruptedException stopped) {
            return Optional.empty();
        } catch (BackendException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /** A device forgets its reversed ports with its connection. After a reboot, {@code adb} answers before Android is up. */
    private void reinstall(String serial, Path file) throws InterruptedException {
        for (boolean hasTold = false; ; hasTold = true) {
            Thread.sleep(RETRY_MILLIS);
            try {
                if (!property(serial, "sys.boot_completed").equals("1")) {
                    throw new BackendException("It has not finished booting.");
                }
                install(adb.on(serial), file);
                return;
            } catch (BackendException e) {
                if (!hasTold) {
                    notices.accept("Waiting for the device " + serial + ". " + e.getMessage());
                }
            }
        }
    }

    @Override
    public void stop() {
        cleanUp();
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (IllegalStateException alreadyRunning) {
            // It finds nothing left to do.
        }
    }

    /** The device ends a shell's process when its {@code adb} ends, and the worker follows its launcher. */
    private synchronized void cleanUp() {
        try {
            keepers.forEach(Thread::interrupt);
            for (Thread keeper : keepers) {
                keeper.join();
            }
            for (Adb device : devices) {
                tidy(device, "shell", "rm -rf " + folder);
                tidy(device, "reverse", "--remove", socket);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        devices.clear();
        archive.ifPresent(file -> file.toFile().delete());
    }

    private void tidy(Adb device, String... command) throws InterruptedException {
        try {
            device.run(command);
        } catch (BackendException e) {
            notices.accept("Cannot clean up. " + e.getMessage());
        }
    }
}
