package glassay.report.result;

import glassay.api.Extension;
import glassay.rule.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL;

/** What a verdict is about: a layer of the implementation, a version, one extension, or the whole Extension Pack. */
public record Subject(String name, Optional<Extension> extension) {
    public static final Subject BINDING = new Subject("Java binding", Optional.empty());

    /** No case has it as its subject: it has those about {@link #CORE} that are ES 1.0 programs. */
    public static final Subject ES10 = new Subject("OpenGL ES 1.0", Optional.empty());

    public static final Subject CORE = new Subject("OpenGL ES 1.1", Optional.empty());
    public static final Subject EGL = new Subject("EGL", Optional.empty());

    /** No case has it as its subject: it sums up the nine extensions. */
    public static final Subject PACK = new Subject("Extension Pack", Optional.empty());

    public static Subject of(Extension extension) {
        return new Subject(extension.glName(), Optional.of(extension));
    }

    public static boolean isExtension(String name) {
        return Arrays.stream(Extension.values())
                .anyMatch(extension -> extension.glName().equals(name));
    }

    /** In the order of a report. */
    public static List<Subject> all() {
        return Stream.concat(
                        Stream.of(BINDING, ES10, CORE, EGL, PACK),
                        Arrays.stream(Extension.values()).map(Subject::of))
                .toList();
    }

    /** Who answers for breaking a rule in a case about this subject. A rule for all commands falls to the case's own. */
    Subject chargedFor(Rule rule) {
        return rule.extension()
                .map(Subject::of)
                .orElse(
                        switch (rule.layer()) {
                            case BINDING -> BINDING;
                            case EGL -> EGL;
                            case ENGINE -> equals(BINDING) ? CORE : this;
                        });
    }
}
