package glassay.judge.finding;

import java.util.List;

/**
 * The call that experiments hold to blame for a finding. The symptom, the rule and what was allowed are those of the first
 * thing that goes wrong in the reduced script, which may come before the finding.
 *
 * @param feature the call's command with its tokens, such as {@code glFog(GL_FOG_MODE, GL_EXP2)}
 * @param context the features of the other calls that the failure needs
 * @param inCore whether the failure is known to need no extension
 */
public record Blame(
        String method,
        String feature,
        Evidence evidence,
        Symptom symptom,
        String rule,
        String allowed,
        List<String> context,
        boolean inCore) {}
