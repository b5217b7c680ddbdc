package glassay.cli;

import glassay.agent.javase.Worker;
import glassay.cli.output.Summary;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs a command in a second JVM, with options that a jar's manifest cannot give. A command runs much code briefly, so it does
 * best with the quick compiler alone, the serial collector and a {@link ClassArchive}. The first JVM waits idly, and this class
 * has no lambda or joined string, whose first use would cost it more than all the rest.
 */
final class TunedJvm {
    private static final String PARENT_PROPERTY = "glassay.parent";
    private static final long WATCH_MILLIS = 25;

    /** The others are short, or run long enough for the optimising compiler to pay, as fuzzing does. */
    private static final Set<String> COMMANDS = Set.of("certify", "list", "merge", "compare");

    private static final Set<String> HELP = Set.of("-h", "--help");

    /** With any other option, such as an agent or a collector, the user has chosen how this JVM runs. */
    private static final List<String> PASSED_ON = List.of("-D", "-Xmx", "-Xms", "-Xss", "-ea", "-XX:MaxRAM");

    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private TunedJvm() {}

    /** The command's exit status. It is empty if the command is to run in this JVM. */
    static OptionalInt run(String[] arguments) throws InterruptedException {
        Long parent = Long.getLong(PARENT_PROPERTY);
        if (parent != null) {
            endWith(parent);
            return OptionalInt.empty();
        }
        String jar = System.getProperty("java.class.path");
        if (!suits(arguments) || !isHotSpot() || !jar.endsWith(".jar") || jar.contains(File.pathSeparator)) {
            return OptionalInt.empty();
        }
        List<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments();
        List<String> command = java();
        for (String option : given) {
            if (!isPassedOn(option)) {
                return OptionalInt.empty();
            } else if (!isInherited(option)) {
                command.add(option);
            }
        }
        try (ClassArchive archive = new ClassArchive(new File(jar).getAbsoluteFile(), ClassArchive.usualFolder())) {
            command.addAll(archive.options());
            command.addAll(List.of("-cp", jar, Glassay.class.getName()));
            command.addAll(List.of(arguments));
            if (!arriveWhole(command)) {
                return OptionalInt.empty();
            }
            Process child = new ProcessBuilder(command).inheritIO().start();
            stopOnShutdown(child);
            if (arguments[0].equals("certify")) {
                archive.makeIfMissing(java());
            }
            int status = child.waitFor();
            if (status < Summary.NO_VERDICT) {
                archive.keep();
            }
            return OptionalInt.of(status);
        } catch (IOException cannotStart) {
            return OptionalInt.empty();
        }
    }

    /** A file under {@code /dev} or {@code /proc} may be a descriptor, which no other process has. */
    static boolean suits(String... arguments) {
        for (String argument : arguments) {
            if (argument.startsWith("--fuzz")
                    || HELP.contains(argument)
                    || argument.contains("/dev/fd/")
                    || argument.contains("/proc/self/")) {
                return false;
            }
        }
        return arguments.length > 0 && COMMANDS.contains(arguments[0]);
    }

    static boolean isPassedOn(String option) {
        for (String start : PASSED_ON) {
            if (option.startsWith(start)) {
                return !option.startsWith("-Dcom.sun.management");
            }
        }
        return false;
    }

    /** Such an option reaches the child by itself, and may hold a password that no command line should show. */
    private static boolean isInherited(String option) {
        for (String name : OPTION_VARIABLES) {
            String value = System.getenv(name);
            if (value != null && value.replace("\"", "").replace("'", "").contains(option)) {
                return true;
            }
        }
        return false;
    }

    /** Java 17 encodes a child's arguments in another charset than it decodes its own, and Windows parses them again. */
    private static boolean arriveWhole(List<String> command) {
        boolean isUtf8 = Charset.defaultCharset().name().equals("UTF-8")
                && "UTF-8".equals(System.getProperty("sun.jnu.encoding"));
        for (char each : String.join(" ", command).toCharArray()) {
            if (each > '~' ? !isUtf8 : File.separatorChar != '/' && "*?\"".indexOf(each) >= 0) {
                return false;
            }
        }
        return true;
    }

    private static boolean isHotSpot() {
        return System.getProperty("java.vm.name").endsWith("Server VM");
    }

    private static List<String> java() {
        return new ArrayList<>(List.of(
                new File(System.getProperty("java.home"), "bin/java").getPath(),
                Worker.QUICK_COMPILER,
                "-XX:+UseSerialGC",
                String.join(
                        "",
                        "-D",
                        PARENT_PROPERTY,
                        "=",
                        Long.toString(ProcessHandle.current().pid()))));
    }

    /** The child then writes its report, as it would have here. */
    private static void stopOnShutdown(Process child) {
        Runtime.getRuntime().addShutdownHook(new Thread("glassay-stop-child") {
            @Override
            public void run() {
                if (child.isAlive()) {
                    child.destroy();
                    child.onExit().join();
                }
            }
        });
    }

    /** A parent that is killed runs no hook. */
    static void endWithParent() {
        endWith(Long.getLong(PARENT_PROPERTY));
    }

    private static void endWith(long parent) {
        Thread watcher = new Thread(
                () -> {
                    while (ProcessHandle.current()
                            .parent()
                            .filter(found -> found.pid() == parent)
                            .isPresent()) {
                        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
                    }
                    Runtime.getRuntime().halt(Summary.NO_VERDICT);
                },
                "glassay-parent-watch");
        watcher.setDaemon(true);
        watcher.start();
    }
}
