package glassay.agent.javase;

import glassay.agent.UnavailableException;
import java.lang.management.ManagementFactory;
import java.lang.management.MonitorInfo;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Stack traces as lines of text, in the JDK's form. Each ends at the frame that the agent called. */
public final class StackTraces {
    public static final String FRAME = "\tat ";
    public static final String CAUSE = "Caused by: ";

    /** Sun's own implementation of JSR 239 is in {@code com.sun}, so that is not the JDK's. */
    private static final String[] JDK = {"java.", "jdk.", "sun.", "com.sun.proxy.", "dalvik.", "libcore."};

    private static final String[] GLASSAY = {"glassay.", "org.lwjgl."};
    private static final String[] AGENT = {"glassay.agent.", "glassay.backend.BackendAdapter"};

    private StackTraces() {}

    /** Whether a frame, which starts with its class, is neither the JDK's nor that of glassay or its libraries. */
    public static boolean isImplementation(String frame) {
        return !isJdk(frame) && !startsWithAny(frame, GLASSAY) && !frame.contains("$$Lambda");
    }

    static boolean isJdk(String frame) {
        return startsWithAny(frame, JDK);
    }

    /** With its causes and what it suppressed. It is empty if the agent threw it, or if glassay's message says all. */
    static List<String> of(Throwable thrown) {
        List<String> lines = new ArrayList<>();
        if (thrown instanceof UnavailableException) {
            List<String> cause = thrown.getCause() == null ? lines : of(thrown.getCause());
            return cause.stream()
                            .anyMatch(
                                    line -> line.startsWith(FRAME) && isImplementation(line.substring(FRAME.length())))
                    ? cause
                    : lines;
        }
        add(lines, "", "", thrown, Collections.newSetFromMap(new IdentityHashMap<>()));
        return lines.size() > 1 ? lines : Collections.emptyList();
    }

    /** The thread that is in {@code System.exit}, if there is one. */
    static List<String> ofExit() {
        List<String> lines = new ArrayList<>();
        Thread.getAllStackTraces().forEach((thread, frames) -> {
            for (int i = 0; i < frames.length && lines.isEmpty(); i++) {
                if (is(frames[i], Runtime.class, "exit")) {
                    lines.add("System.exit on the thread \"" + thread.getName() + "\"");
                    aboveAgent(Arrays.copyOfRange(frames, i, frames.length)).forEach(frame -> lines.add(line(frame)));
                }
            }
        });
        return lines;
    }

    /** Every other thread, with the locks that it holds and waits for. The one that makes the script's call is first, and
     * the JVM's own are last. */
    static List<String> ofAllThreads(Thread main) {
        try {
            return withLocks(main);
        } catch (LinkageError noManagementOnAndroid) {
            List<String> lines = new ArrayList<>();
            Thread.getAllStackTraces().entrySet().stream()
                    .filter(thread -> thread.getKey() != Thread.currentThread())
                    .sorted(Comparator.comparing(thread -> thread.getKey() != main))
                    .forEach(thread -> {
                        lines.add("\"" + thread.getKey().getName() + "\" "
                                + thread.getKey().getState());
                        aboveAgent(thread.getValue()).forEach(frame -> lines.add(line(frame)));
                        lines.add("");
                    });
            return lines;
        }
    }

    private static List<String> withLocks(Thread main) {
        List<String> lines = new ArrayList<>();
        Arrays.stream(ManagementFactory.getThreadMXBean().dumpAllThreads(true, false))
                .filter(thread -> thread.getThreadId() != Thread.currentThread().getId())
                .sorted(Comparator.comparing((ThreadInfo thread) -> !isInCall(thread))
                        .thenComparing(thread -> thread.getThreadId() != main.getId())
                        .thenComparing(thread -> Arrays.stream(thread.getStackTrace())
                                .map(StackTraceElement::getClassName)
                                .noneMatch(StackTraces::isImplementation)))
                .forEach(thread -> add(lines, thread));
        return lines;
    }

    private static boolean isInCall(ThreadInfo thread) {
        return Arrays.stream(thread.getStackTrace()).anyMatch(frame -> is(frame, JavaSePlatform.class, "invoke"));
    }

    private static void add(List<String> lines, ThreadInfo thread) {
        lines.add("\"" + thread.getThreadName() + "\" " + thread.getThreadState()
                + (thread.isInNative() ? " in native code" : "")
                + (thread.getLockName() == null ? "" : " on " + thread.getLockName())
                + (thread.getLockOwnerName() == null ? "" : ", held by \"" + thread.getLockOwnerName() + "\""));
        List<StackTraceElement> frames = aboveAgent(thread.getStackTrace());
        for (int depth = 0; depth < frames.size(); depth++) {
            lines.add(line(frames.get(depth)));
            for (MonitorInfo monitor : thread.getLockedMonitors()) {
                if (monitor.getLockedStackDepth() == depth) {
                    lines.add("\t- locked " + monitor);
                }
            }
        }
        lines.add("");
    }

    private static void add(List<String> lines, String indent, String role, Throwable thrown, Set<Throwable> seen) {
        if (!seen.add(thrown)) {
            return;
        }
        lines.add(indent + role + thrown);
        aboveAgent(thrown.getStackTrace()).forEach(frame -> lines.add(indent + line(frame)));
        for (Throwable suppressed : thrown.getSuppressed()) {
            add(lines, indent + "\t", "Suppressed: ", suppressed, seen);
        }
        if (thrown.getCause() != null) {
            add(lines, indent, CAUSE, thrown.getCause(), seen);
        }
    }

    /** Without the agent's frames, and the JDK's reflection through which it calls. */
    private static List<StackTraceElement> aboveAgent(StackTraceElement[] frames) {
        int end = 0;
        while (end < frames.length && !startsWithAny(frames[end].getClassName(), AGENT)) {
            end++;
        }
        boolean isCalledByAgent = end < frames.length;
        while (isCalledByAgent && end > 0 && isJdk(frames[end - 1].getClassName())) {
            end--;
        }
        return Arrays.asList(frames).subList(0, end);
    }

    /** The JDK's own text would start with the names of a class loader and a module. */
    public static String line(StackTraceElement frame) {
        return FRAME
                + new StackTraceElement(
                        frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber());
    }

    private static boolean is(StackTraceElement frame, Class<?> type, String method) {
        return frame.getClassName().equals(type.getName())
                && frame.getMethodName().equals(method);
    }

    private static boolean startsWithAny(String text, String[] prefixes) {
        return Stream.of(prefixes).anyMatch(text::startsWith);
    }
}
