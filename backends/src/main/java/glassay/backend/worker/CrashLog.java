package glassay.backend.worker;

import glassay.agent.javase.StackTraces;
import glassay.script.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** HotSpot's report of a fatal error, the {@code hs_err} file. The JVM also prints its first lines, which can be read alone. */
final class CrashLog {
    private static final String BANNER = "# A fatal error has been detected by the Java Runtime Environment";

    /** People publish their reports, and these sections may hold passwords. Their values may have any lines, even blank ones. */
    private static final Pattern PRIVATE_SECTION = Pattern.compile(
            "(?ms)^(Command Line|VM Arguments|Environment Variables|Top of Stack|(?:Register|Stack slot) to memory mapping):"
                    + ".*?(?=^(?:Host|Instructions|Signal Handlers):|^-{15}  [A-Z] |\\z)");

    private static final Pattern ERROR = Pattern.compile("(?m)^#  (?:((?:SIG|EXCEPTION_)[A-Z_]+) \\(0x)?.*");
    private static final Pattern FAULT = Pattern.compile("(?m)^siginfo: .*\\((\\w+)\\), si_addr: 0x0*(\\p{XDigit}+)");
    private static final Pattern NATIVE_FRAME = Pattern.compile("[CV] +\\[(([^]]+)\\+0x\\p{XDigit}+)] *(.*)");
    private static final Pattern JAVA_FRAME = Pattern.compile("[jJ] +(?:\\d+%? +(?:c[12] +)?)?([^ (]+)\\(.*");

    private final String text;

    CrashLog(String text) {
        this.text = PRIVATE_SECTION.matcher(text.replace("\r\n", "\n")).replaceAll("$1: left out by glassay\n\n");
    }

    /** The start of a report, if a JVM has printed one. */
    static Optional<String> bannerIn(String output) {
        int start = output.lastIndexOf(BANNER);
        return start < 0 ? Optional.empty() : Optional.of(output.substring(start));
    }

    /** Such as {@code SIGSEGV}. There is none if a check of the JVM's own failed, or it ran out of native memory. */
    Optional<String> signal() {
        Matcher error = ERROR.matcher(text);
        return error.find() ? Optional.ofNullable(error.group(1)) : Optional.empty();
    }

    Diagnostic diagnostic() {
        List<String> nativeStack = section("Native frames:");
        if (nativeStack.isEmpty()) {
            nativeStack = section("# Problematic frame:").stream()
                    .map(line -> line.replaceFirst("^# ", ""))
                    .toList();
        }
        List<String> javaStack = new ArrayList<>(section("Java frames:"));
        if (!javaStack.isEmpty()) {
            nativeStack = nativeStack.stream()
                    .takeWhile(JAVA_FRAME.asMatchPredicate().negate())
                    .toList();
        }
        // What lies beneath the implementation's outermost frame only called it.
        while (!javaStack.isEmpty()
                && javaFrames(javaStack.subList(javaStack.size() - 1, javaStack.size()))
                        .isEmpty()) {
            javaStack.remove(javaStack.size() - 1);
        }
        List<String> frames = nativeFrames(nativeStack);
        frames.addAll(javaFrames(javaStack.isEmpty() ? nativeStack : javaStack));
        String trace = Stream.of(List.of(summary()), nativeStack, javaStack)
                .filter(lines -> !lines.isEmpty())
                .map(lines -> String.join("\n", lines))
                .collect(Collectors.joining("\n\n"));
        return new Diagnostic(Diagnostic.Kind.CRASH, summary(), List.copyOf(frames), trace, text);
    }

    private String summary() {
        Matcher fault = FAULT.matcher(text);
        String where = fault.find() ? " (" + fault.group(1) + ") at address 0x" + fault.group(2) : "";
        return signal().map(name -> name + where)
                .orElseGet(() -> text.lines()
                        .filter(line -> !line.equals("#") && !line.startsWith(BANNER))
                        .takeWhile(line -> line.startsWith("# ") && !line.startsWith("# JRE version"))
                        .limit(2)
                        .map(line -> line.substring(1).strip())
                        .collect(Collectors.joining(" ", "A fatal error of the JVM: ", "")));
    }

    /** With its heading, and as far as the agent's first frame. */
    private List<String> section(String heading) {
        return text.lines()
                .dropWhile(line -> !line.startsWith(heading))
                .takeWhile(line -> !line.isBlank() && !line.equals("#") && !line.contains(" glassay.agent."))
                .toList();
    }

    /** Of a library without symbols only the innermost frame, so that a few lines reach the code that called it. */
    private static List<String> nativeFrames(List<String> stack) {
        List<String> frames = new ArrayList<>();
        String previous = "";
        for (String line : stack) {
            Matcher frame = NATIVE_FRAME.matcher(line);
            if (JAVA_FRAME.matcher(line).matches()) {
                break;
            } else if (frame.matches() && !frame.group(2).contains("lwjgl")) {
                if (!frame.group(3).isEmpty()) {
                    frames.add(frame.group(3).replaceFirst("\\(.*\\)", "") + " (" + frame.group(1) + ")");
                } else if (!frame.group(2).equals(previous)) {
                    frames.add(frame.group(1));
                }
                previous = frame.group(2);
            }
        }
        return frames;
    }

    private static List<String> javaFrames(List<String> stack) {
        return stack.stream()
                .map(JAVA_FRAME::matcher)
                .filter(Matcher::matches)
                .map(frame -> frame.group(1))
                .filter(StackTraces::isImplementation)
                .toList();
    }
}
