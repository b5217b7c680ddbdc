package glassay.catalogue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rules that no case puts to the test on the reference, and why. The build holds this list to the catalogue. */
public final class Untested {
    private static final Map<String, String> REASONS = Map.of(
            "completeness.same-format",
            "It needs two colour attachments, and the reference has one.",
            "completeness.some-supported",
            "It applies only once an implementation has refused every other combination, and the reference refuses none.",
            "read.binding-steps",
            "It applies only to a binding that reformats images, and the reference's does not.",
            "picture.plain-clear",
            "It is tried only once a picture is wrong, to tell whether that picture's own rule is to blame.",
            "draw.undefined-input",
            "Such a draw may give any picture, so a case could show nothing by it.",
            "draw.rescaling",
            "It only admits a second picture, and the cases keep to normals for which both are the same.",
            "draw.projective-normal",
            "It only admits a second picture, and the cases keep to matrices for which both are the same.",
            "palette.blended-normal",
            "It only admits a second picture, and the cases keep to weights for which both are the same.");

    private static final List<String> ABOUT_WINDOWS =
            List.of("egl.window.create", "egl.window.one-surface", "egl.window.query", "egl.window.swap");

    private static final List<String> ABOUT_PROGRAMS = List.of(
            "program.byte-order", "program.indeterminate-value", "program.undefined-buffer", "program.unknown-state");

    private Untested() {}

    /** One sentence for each such rule, by its id. */
    public static Map<String, String> reasons() {
        Map<String, String> reasons = new HashMap<>(REASONS);
        ABOUT_WINDOWS.forEach(id -> reasons.put(id, "It needs a native window, and the reference has none."));
        ABOUT_PROGRAMS.forEach(id -> reasons.put(id, "It binds programs, and only 'check' judges those."));
        return reasons;
    }
}
