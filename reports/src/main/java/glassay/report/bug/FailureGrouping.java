package glassay.report.bug;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Decides which failures are one bug. */
final class FailureGrouping {
    private FailureGrouping() {}

    /** Each group has its most telling failure first. */
    static List<List<Failure>> of(List<Failure> failures) {
        return List.copyOf(failures.stream()
                .collect(Collectors.groupingBy(
                        failure -> List.of(
                                failure.finding().severity(), failure.blame().rule(), failure.stem()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
    }

    static List<String> methodsToBlame(List<Failure> group) {
        return group.stream()
                .map(failure -> failure.blame().method())
                .filter(method -> !method.isEmpty())
                .distinct()
                .toList();
    }
}
