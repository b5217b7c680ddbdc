package glassay.judge.finding;

import java.util.List;

/**
 * The call that experiments hold to blame for a finding. The symptom, the rule and what was allowed are those of the first
 * thing that goes wrong in the reduced script, which may come before the finding.
 *
 * @param feature the call's command with its tokens, such as {@code glFog(GL_FOG_MODE, GL_EXP2)}
 * @param allowed the error or exception that an illegal call was owed, or else empty
 * @param context the features of the other calls that the failure needs, without those that nearly every picture has. With no evidence,
 *     the commands of all calls.
 * @param setting the commands of those that nearly every picture has
 * @param extensions the names of those without which the script would mean something else, if {@code knowsExtensions}
 */
public record Blame(
        String method,
        String feature,
        Evidence evidence,
        Symptom symptom,
        String rule,
        String allowed,
        List<String> context,
        List<String> setting,
        boolean knowsExtensions,
        List<String> extensions) {
    /** One that knows nothing of the other calls. */
    public Blame(String method, String feature, Evidence evidence, Symptom symptom, String rule, String allowed) {
        this(method, feature, evidence, symptom, rule, allowed, List.of(), List.of(), false, List.of());
    }

    /** Whether the failure is known to need no such extension. */
    public boolean isFreeOf(String extension) {
        return knowsExtensions && !extensions.contains(extension);
    }

    /** The same for another rule. */
    public Blame under(String otherRule) {
        return new Blame(
                method, feature, evidence, symptom, otherRule, allowed, context, setting, knowsExtensions, extensions);
    }

    /** The same for another call. */
    public Blame movedTo(String otherMethod, String otherFeature) {
        return new Blame(otherMethod, otherFeature, evidence, symptom, rule, allowed);
    }
}
