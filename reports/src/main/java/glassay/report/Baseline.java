package glassay.report;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The failures that a project knows of. It decides the exit status of a run, and never a verdict. */
public final class Baseline {
    private final String file;
    private final List<Expectation> entries;
    private final ExpectationIndex index;

    @JsonCreator
    public Baseline(@JsonProperty("file") String file, @JsonProperty("entries") List<Expectation> entries) {
        this.file = file;
        this.entries = List.copyOf(entries);
        this.index = new ExpectationIndex(entries);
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

    /** Whether a case failed, and only in ways that are listed. */
    public boolean expects(CaseResult result) {
        return !Expectation.of(result).isEmpty() && surprises(result).isEmpty();
    }

    /** The findings of a case that are failures and are not listed. */
    public List<CaseResult.Entry> surprises(CaseResult result) {
        return result.findings().stream()
                .filter(finding -> finding.fails() && !covers(Expectation.of(result, finding)))
                .toList();
    }

    boolean covers(Expectation failure) {
        return index.covers(failure);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Baseline baseline && file.equals(baseline.file) && entries.equals(baseline.entries);
    }

    @Override
    public int hashCode() {
        return Objects.hash(file, entries);
    }
}
