package glassay.judge.finding;

import glassay.rule.Rule;
import glassay.script.Call;
import glassay.script.Diagnostic;
import glassay.script.text.ScriptText;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One thing that an implementation did which the report should show.
 *
 * @param step the index of the call in its script; 0 where there is no script
 * @param shownAt the index of the call that brought it to light, which may be a later one
 * @param entryPoint the method's name, by which findings are grouped
 * @param call the call as script text
 * @param picture the pixels, if the finding is about some
 * @param extent how wrong they are; also of a finding that ties the pixels of several reads together
 * @param diagnostic where the implementation threw, crashed or hung. Two findings that differ only in that are equal.
 */
public record Finding(
        Kind kind,
        Rule rule,
        int step,
        int shownAt,
        String entryPoint,
        String call,
        String expected,
        String observed,
        Optional<WrongPicture> picture,
        Optional<PixelError> extent,
        Symptom symptom,
        Optional<Diagnostic> diagnostic) {
    /** Stands in a cause for the method that read a wrong picture. */
    public static final String PICTURE = "picture";

    /** How a finding bears on the verdict. */
    public enum Kind {
        FAILURE,
        WARNING,
        /** A failure that showed only after other cases. It is reported as a warning, but the status must not depend on which ran. */
        CARRY_OVER,
        /** The outcome that was seen where several are legal. */
        CHOICE;

        /** The name in results files. */
        public String label() {
            return (this == CARRY_OVER ? WARNING : this).name().toLowerCase(Locale.ROOT);
        }
    }

    public Finding(
            Kind kind,
            Rule rule,
            int step,
            int shownAt,
            String entryPoint,
            String call,
            String expected,
            String observed) {
        this(
                kind,
                rule,
                step,
                shownAt,
                entryPoint,
                call,
                expected,
                observed,
                Optional.empty(),
                Optional.empty(),
                Symptom.VALUE,
                Optional.empty());
    }

    public static Finding of(Kind kind, Rule rule, int step, Call call, String expected, String observed) {
        return new Finding(kind, rule, step, step, call.signature().name(), ScriptText.of(call), expected, observed);
    }

    public Finding shownAt(int later) {
        return at(step, later);
    }

    /** The same in a script whose calls are numbered otherwise. */
    public Finding at(int otherStep, int otherShownAt) {
        return new Finding(
                kind,
                rule,
                otherStep,
                otherShownAt,
                entryPoint,
                call,
                expected,
                observed,
                picture,
                extent,
                symptom,
                diagnostic);
    }

    /** The same, as the fault of another method than the call's. */
    public Finding blaming(String method) {
        return new Finding(
                kind, rule, step, shownAt, method, call, expected, observed, picture, extent, symptom, diagnostic);
    }

    public Finding under(Rule other) {
        return new Finding(
                kind, other, step, shownAt, entryPoint, call, expected, observed, picture, extent, symptom, diagnostic);
    }

    /** The same with another account of what happened. */
    public Finding observing(String other) {
        return new Finding(
                kind, rule, step, shownAt, entryPoint, call, expected, other, picture, extent, symptom, diagnostic);
    }

    public Finding showing(WrongPicture pixels) {
        return with(Optional.of(pixels), extent, Symptom.PICTURE, diagnostic);
    }

    /** The same with the extent of its picture, and without the picture. */
    public Finding withoutPixels() {
        return with(Optional.empty(), extent, symptom, diagnostic);
    }

    public Finding measuring(PixelError size) {
        return with(picture, Optional.of(size), Symptom.PICTURE, diagnostic);
    }

    public Finding as(Symptom other) {
        return with(picture, extent, other, diagnostic);
    }

    public Finding diagnosedBy(Optional<Diagnostic> found) {
        return with(picture, extent, symptom, found);
    }

    private Finding with(
            Optional<WrongPicture> pixels, Optional<PixelError> size, Symptom shown, Optional<Diagnostic> found) {
        return new Finding(kind, rule, step, shownAt, entryPoint, call, expected, observed, pixels, size, shown, found);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Finding that && identity().equals(that.identity());
    }

    @Override
    public int hashCode() {
        return identity().hashCode();
    }

    private List<Object> identity() {
        return List.of(kind, rule, step, shownAt, entryPoint, call, expected, observed, picture, extent, symptom);
    }

    /** The method by which it is grouped. Whichever call has read a wrong picture, that is {@link #PICTURE}. */
    public String method() {
        return extent.isPresent() ? PICTURE : entryPoint;
    }

    /** Its severity, rule and method: what a run examines once, and a baseline lists. */
    public String cause() {
        return String.join("/", kind.label(), rule.id(), method());
    }

    public boolean isWrongPicture() {
        return kind == Kind.FAILURE && picture.isPresent();
    }
}
