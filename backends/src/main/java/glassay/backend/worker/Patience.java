package glassay.backend.worker;

import glassay.script.Argument;
import glassay.script.Script;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * How long to wait for each step of a script. Every step gets the whole time-out, unless one like it has used that up
 * before and nothing speaks for its returning this time.
 */
final class Patience {
    /** Hangs of the same call, with no return since, that make it a known one. */
    private static final int SAME_CALL = 2;

    /** Different calls that must hang, of a method that has never returned, for all its calls to be known ones. */
    private static final int SAME_METHOD = 3;

    private static final int SCRIPTS_KEPT = 16;
    private static final int SHARE_OF_TIMEOUT = 20;
    private static final int TIMES_THE_SLOWEST = 10;
    private static final Duration LEAST = Duration.ofMillis(250);

    private final Duration timeout;
    private final Map<String, Map<Step, Integer>> hangs = new HashMap<>();
    private final Map<String, Duration> slowest = new HashMap<>();
    private final Deque<List<Step>> hungScripts = new ArrayDeque<>();

    /** A call without its arrays and buffers, or the opening or closing of a context. */
    private record Step(String method, List<?> details) {}

    Patience(Duration timeout) {
        this.timeout = timeout;
    }

    /** The wait for a step. Step -1 opens the context, and the one after the last call closes it. */
    Duration allowed(Script script, int index) {
        if (hungScripts.isEmpty() || !isKnownToHang(script, index)) {
            return timeout;
        }
        Duration known = slowest.getOrDefault(method(script, index), Duration.ZERO);
        Duration brief = Collections.max(
                List.of(LEAST, timeout.dividedBy(SHARE_OF_TIMEOUT), known.multipliedBy(TIMES_THE_SLOWEST)));
        return Collections.min(List.of(timeout, brief));
    }

    void returned(Script script, int index, Duration after) {
        String method = method(script, index);
        slowest.merge(method, after, (one, other) -> one.compareTo(other) > 0 ? one : other);
        Map<Step, Integer> hung = hangs.get(method);
        if (hung != null) {
            hung.remove(step(script, index));
        }
    }

    /** Notes a step that used up the whole time-out. */
    void hung(Script script, int index) {
        String method = method(script, index);

        hangs.computeIfAbsent(method, unused -> new HashMap<>()).merge(step(script, index), 1, Integer::sum);
        hungScripts.addFirst(steps(script, index));
        if (hungScripts.size() > SCRIPTS_KEPT) {
            hungScripts.removeLast();
        }
    }

    private boolean isKnownToHang(Script script, int index) {
        Map<Step, Integer> hung = hangs.get(method(script, index));
        if (hung == null) {
            return false;
        }
        return hung.getOrDefault(step(script, index), 0) >= SAME_CALL
                || (hung.size() >= SAME_METHOD && !slowest.containsKey(method(script, index)))
                || isReductionOfAHang(script, index);
    }

    /** Whether the calls so far are some of those that led to a hang in this one. A reducer tries many such scripts. */
    private boolean isReductionOfAHang(Script script, int index) {
        Step last = step(script, index);
        return hungScripts.stream()
                .filter(hung ->
                        hung.size() > index + 2 && hung.get(hung.size() - 1).equals(last))
                .anyMatch(hung -> {
                    Iterator<Step> rest = hung.iterator();
                    return steps(script, index).stream().allMatch(wanted -> skipTo(wanted, rest));
                });
    }

    private static boolean skipTo(Step wanted, Iterator<Step> steps) {
        while (steps.hasNext()) {
            if (steps.next().equals(wanted)) {
                return true;
            }
        }
        return false;
    }

    private static List<Step> steps(Script script, int last) {
        return IntStream.rangeClosed(-1, last)
                .mapToObj(index -> step(script, index))
                .toList();
    }

    private static Step step(Script script, int index) {
        return new Step(
                method(script, index),
                index < 0 || index == script.calls().size()
                        ? List.of(script.surface(), script.isAboutEgl())
                        : script.calls().get(index).arguments().stream()
                                .filter(argument ->
                                        argument instanceof Argument.Scalar || argument instanceof Argument.Null)
                                .toList());
    }

    private static String method(Script script, int index) {
        return index < 0
                ? "open"
                : index == script.calls().size()
                        ? "close"
                        : script.calls().get(index).signature().name();
    }
}
