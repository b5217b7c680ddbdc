package glassay.report.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Finding;
import glassay.judge.finding.PixelError;
import glassay.judge.finding.Symptom;
import glassay.report.Printable;
import glassay.rule.Rule;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A finding, as a results file has it.
 *
 * @param entryPoint the method, or {@code picture}
 * @param step the number of the call in its script, from 1
 * @param subject whose verdict it counts against
 * @param inference why the rule follows from its source, or empty if the source states it
 * @param times how many calls of a program it stands for, if more than one
 * @param extent how wrong the pixels are, in a finding about some
 * @param picture only in a finding about pixels
 * @param minimal only in the first finding of a cause, and in one that the blame for earlier ones does not fit
 * @param symptom absent from older results
 * @param blame absent if the finding was not examined, as those are that a baseline expects
 * @param diagnostic only in a finding about an exception, a crash or a hang
 */
public record FindingRecord(
        String rule,
        String call,
        String expected,
        String observed,
        String severity,
        String entryPoint,
        int step,
        String layer,
        String subject,
        String statement,
        String source,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        String inference,

        @JsonSetter(nulls = Nulls.SET) @Nullable Long times,

        @JsonSetter(nulls = Nulls.SET) @Nullable PixelError extent,

        @JsonSetter(nulls = Nulls.SET) @Nullable PictureRecord picture,

        @JsonSetter(nulls = Nulls.SET) @Nullable ReducedScript minimal,

        @JsonSetter(nulls = Nulls.SET) @Nullable Symptom symptom,

        @JsonSetter(nulls = Nulls.SET) @Nullable Blame blame,

        @JsonSetter(nulls = Nulls.SET) @Nullable DiagnosticRecord diagnostic) {
    public static final String PICTURE = Finding.PICTURE;

    public FindingRecord {
        // Stored results may have the picture alone.
        extent = extent == null && picture != null ? picture.greatestExtent() : extent;
    }

    static FindingRecord of(Finding finding, Subject subject, @Nullable Blame blame) {
        Rule rule = finding.rule();
        return new FindingRecord(
                rule.id(),
                finding.call(),
                finding.expected(),
                finding.observed(),
                finding.kind().label(),
                finding.method(),
                finding.step() + 1,
                Printable.label(rule.layer()),
                subject.chargedFor(rule).name(),
                rule.statement(),
                rule.source().toString(),
                rule.source().inference(),
                null,
                finding.extent().orElse(null),
                null,
                null,
                finding.symptom(),
                blame,
                finding.diagnostic().map(DiagnosticRecord::of).orElse(null));
    }

    public boolean is(Finding finding) {
        return rule.equals(finding.rule().id())
                && step == finding.step() + 1
                && call.equals(finding.call())
                && observed.equals(finding.observed());
    }

    public FindingRecord withFiles(@Nullable PictureRecord figure, @Nullable ReducedScript reduced) {
        return with(times, figure, reduced, diagnostic);
    }

    /** The same for the first of so many calls. */
    public FindingRecord repeated(long calls) {
        return with(calls > 1 ? calls : null, picture, minimal, diagnostic);
    }

    /** The same with the path of its diagnostic's log. */
    public FindingRecord withLog(String path) {
        return with(times, picture, minimal, diagnostic == null ? null : diagnostic.withLog(path));
    }

    private FindingRecord with(
            @Nullable Long calls,
            @Nullable PictureRecord figure,
            @Nullable ReducedScript reduced,
            @Nullable DiagnosticRecord diagnosed) {
        return new FindingRecord(
                rule,
                call,
                expected,
                observed,
                severity,
                entryPoint,
                step,
                layer,
                subject,
                statement,
                source,
                inference,
                calls,
                extent,
                figure,
                reduced,
                symptom,
                blame,
                diagnosed);
    }

    /** What all the findings of a cause have in common, with the given extent. */
    public FindingRecord withoutDetails(@Nullable PixelError size) {
        return new FindingRecord(
                rule,
                "",
                "",
                "",
                severity,
                entryPoint,
                0,
                layer,
                subject,
                statement,
                source,
                inference,
                null,
                size,
                null,
                null,
                symptom,
                blame,
                null);
    }

    /** Whether the finding is about what a read showed, and not about the read. */
    public boolean isAboutPixels() {
        return extent != null;
    }

    FindingRecord relinked(UnaryOperator<String> link) {
        return with(
                times,
                picture == null ? null : picture.relinked(link),
                minimal == null ? null : minimal.relinked(link),
                diagnostic == null ? null : diagnostic.withLog(link.apply(diagnostic.log())));
    }

    /** What the findings of one cause share. A report has it in its addresses. */
    public String cause() {
        return String.join("/", severity, rule, entryPoint);
    }

    public boolean fails() {
        return severity.equals(Finding.Kind.FAILURE.label());
    }

    /** One line: the call, what was allowed, what happened, and the rule. */
    public String summary() {
        return call + ": allowed " + expected + "; observed " + observed + " [" + rule + "]";
    }
}
