package glassay.report.bug;

import glassay.judge.blame.PictureTopics;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Evidence;
import glassay.judge.finding.Symptom;
import glassay.report.Printable;
import java.util.List;

/** Says in a line what a bug does. */
final class BugTitle {
    private static final int MOST_METHODS = 3;
    private static final int LONGEST_OUTCOME = 60;

    private BugTitle() {}

    /** The first failure is the most telling. */
    static String of(List<Failure> failures, List<String> methods) {
        Failure lead = failures.get(0);
        Blame blame = lead.blame();
        if (methods.isEmpty()) {
            return "Wrong pictures of " + topic(blame.rule());
        }
        boolean oneFeature = failures.stream()
                        .map(failure -> failure.blame().feature())
                        .distinct()
                        .count()
                == 1;
        String calls = methods.size() == 1
                        && oneFeature
                        && blame.feature().length() <= LONGEST_OUTCOME
                        && !blame.feature().contains("0x")
                ? methods.get(0) + blame.feature().substring(lead.stem().length())
                : list(methods);
        String wrong = switch (blame.symptom()) {
            case CRASH -> "Crash in ";
            case HANG -> "Hang in ";
            case REFUSAL ->
                "Legal calls are refused " + (blame.evidence() == Evidence.ITSELF || isShown(lead) ? "by " : "after ");
            case PICTURE -> "Wrong pictures after ";
            case VALUE -> isShown(lead) ? "Wrong results from " : "Wrong state after ";
            case ACCEPTANCE ->
                isShown(lead) ? "Missing " + outcome(blame) + " from " : "An illegal call is accepted after ";
            case WRONG_REFUSAL ->
                isShown(lead) ? "Illegal calls are refused wrongly by " : "A refused call has an effect: ";
        };
        return switch (blame.evidence()) {
            case DIRECT_BUFFER -> wrong + calls + " with a heap buffer";
            case ZERO_OFFSET -> wrong + calls + " with an array offset";
            case ZERO_POSITION -> wrong + calls + " with a buffer position";
            case FINISH -> "An earlier draw is changed by " + calls;
            case AFTER_DRAW -> wrong + calls + " between two draws";
            case IGNORED -> "No effect of " + calls + on(lead);
            case SIDE_EFFECT -> "A side effect of " + calls + on(lead);
            default ->
                wrong + calls + (blame.symptom().isFatal() ? inPlaceOf(blame) : " (" + topic(blame.rule()) + ")");
        };
    }

    /** Whether the call that is to blame is also the one that showed it. */
    private static boolean isShown(Failure failure) {
        return failure.finding().entryPoint().equals(failure.blame().method());
    }

    private static String inPlaceOf(Blame blame) {
        return blame.allowed().isEmpty() || blame.evidence() == Evidence.NONE ? "" : ", in place of " + outcome(blame);
    }

    private static String outcome(Blame blame) {
        return Printable.cut(blame.allowed().replace("failure with ", ""), LONGEST_OUTCOME);
    }

    private static String on(Failure failure) {
        Blame blame = failure.blame();
        return " on "
                + (blame.symptom() != Symptom.PICTURE
                        ? failure.finding().entryPoint()
                        : blame.context().stream()
                                .filter(feature -> feature.startsWith("glDraw"))
                                .reduce((earlier, later) -> later)
                                .orElse("the picture"))
                + (PictureTopics.isTopic(blame.rule()) ? "" : " (" + topic(blame.rule()) + ")");
    }

    /** A rule's id as words. */
    private static String topic(String rule) {
        return rule.replaceFirst("^picture\\.", "").replace(".", ", ").replace('-', ' ');
    }

    private static String list(List<String> methods) {
        int named = methods.size() > MOST_METHODS ? MOST_METHODS - 1 : methods.size() - 1;
        if (named == 0) {
            return methods.get(0);
        }
        return String.join(", ", methods.subList(0, named)) + " and "
                + (methods.size() > MOST_METHODS ? (methods.size() - named) + " more methods" : methods.get(named));
    }
}
