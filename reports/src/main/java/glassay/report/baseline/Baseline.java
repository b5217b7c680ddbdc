package glassay.report.baseline;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import glassay.judge.finding.Status;
import glassay.report.result.CaseResult;
import glassay.report.result.FindingRecord;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The failures that a project knows of, and the passes that it must keep. It decides a run's exit status, and no verdict. */
public final class Baseline {
    private final String file;
    private final List<Expectation> entries;
    private final RecordedStatuses statuses;
    private final ExpectationIndex index;

    public Baseline(String file, List<Expectation> entries) {
        this(file, entries, null);
    }

    @JsonCreator
    public Baseline(
            @JsonProperty("file") String file,
            @JsonProperty("entries") List<Expectation> entries,
            @JsonProperty("statuses") @JsonSetter(nulls = Nulls.SET) @Nullable RecordedStatuses statuses) {
        this.file = file;
        this.entries = List.copyOf(entries);
        this.statuses = Objects.requireNonNullElse(statuses, RecordedStatuses.NONE);
        this.index = new ExpectationIndex(entries);
    }

    /** This baseline for a run, by the key of its generated cases and the ids of all that it chooses from. */
    public Baseline appliedTo(String generatedKey, Supplier<List<String>> catalogue) {
        return new Baseline(file, entries, statuses.appliedTo(generatedKey, catalogue));
    }

    /** Where it was read from. */
    @JsonProperty
    public String file() {
        return file;
    }

    @JsonProperty
    public List<Expectation> entries() {
        return entries;
    }

    @JsonProperty
    public RecordedStatuses statuses() {
        return statuses;
    }

    /** Whether a case failed, and only in ways that are listed. */
    public boolean expects(CaseResult result) {
        List<Expectation> failures = Expectation.of(result);
        return !failures.isEmpty() && failures.stream().allMatch(this::excuses);
    }

    /** The findings of a case that are failures and are not excused. */
    public List<FindingRecord> unexpectedFailures(CaseResult result) {
        Set<Expectation> unexcused = Expectation.of(result).stream()
                .filter(failure -> !excuses(failure))
                .map(failure -> failure.sized(Optional.empty()))
                .collect(Collectors.toSet());
        return result.findings().stream()
                .filter(finding -> finding.fails() && unexcused.contains(Expectation.of(result, finding)))
                .toList();
    }

    /** Why a finding is one of the {@link #unexpectedFailures}, if an entry seems to be for it. */
    public Optional<String> whyNew(CaseResult result, FindingRecord finding) {
        return Expectation.of(result).stream()
                .filter(failure -> failure.sized(Optional.empty()).equals(Expectation.of(result, finding))
                        && index.covers(failure))
                .findFirst()
                .map(failure -> index.own(failure).stream()
                        .flatMap(entry -> entry.size().stream())
                        .findFirst()
                        .map(listed -> "lists " + listed + ", and the failure now has "
                                + failure.size().orElseThrow())
                        .orElse("lists this cause, but this case did not show it"));
    }

    /** Whether a case that does not fail has fallen below what it is known to have reached. */
    public boolean isRegression(CaseResult result) {
        return isBlockedAfterFailing(result)
                || (!result.status().isFailure() && fellBelow(statuses.levelOf(result.id()), result));
    }

    /** That is a loss too, since the failure could now grow unseen. A baseline without records cannot say. */
    public boolean isBlockedAfterFailing(CaseResult result) {
        StatusRecord.Level had = statuses.levelOf(result.id());
        return result.status() == Status.BLOCKED
                && (had == StatusRecord.Level.FAIL
                        || (had != StatusRecord.Level.BLOCKED
                                && lists(result.id())
                                && !statuses.groups().isEmpty()));
    }

    /** Whether a case is below a level that must be kept, and no entry for the case itself or for a flaky cause says why. */
    public boolean fellBelow(StatusRecord.Level had, CaseResult result) {
        return had.isHeld()
                && result.status() != Status.ERROR
                && StatusRecord.Level.of(result.status()).compareTo(had) > 0
                && !accountsFor(result);
    }

    /** Whether entries for the case itself, or for flaky causes, account for its not passing. */
    public boolean accountsFor(CaseResult result) {
        return result.status().isFailure()
                ? Expectation.of(result).stream()
                        .allMatch(failure ->
                                index.isFlaky(failure) || !index.own(failure).isEmpty())
                : !index.about(result.id()).isEmpty();
    }

    /** Whether an entry says that this very case fails, and does not merely allow it to. */
    public boolean lists(String caseId) {
        return statuses.isComparable(caseId)
                && index.about(caseId).stream().anyMatch(entry -> entry.kind() != Expectation.Kind.FLAKY);
    }

    /** Whether a failure's own case has an entry for its cause, of whatever size. */
    public boolean lists(Expectation failure) {
        return !index.own(failure).isEmpty();
    }

    public boolean excuses(Expectation failure) {
        List<Expectation> own = index.own(failure);
        if (index.isFlaky(failure)) {
            return true;
        } else if (!own.isEmpty() && statuses.isComparable(failure.where())) {
            return own.stream().anyMatch(entry -> entry.bounds(failure));
        }
        // Each wrong picture of a recorded case has an entry of its own.
        StatusRecord.Level had = statuses.levelOf(failure.where());
        return !had.isHeld()
                && (had == StatusRecord.Level.UNJUDGED || !failure.isAboutAPicture())
                && index.covers(failure);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Baseline baseline
                && file.equals(baseline.file)
                && entries.equals(baseline.entries)
                && statuses.equals(baseline.statuses);
    }

    @Override
    public int hashCode() {
        return Objects.hash(file, entries, statuses);
    }
}
