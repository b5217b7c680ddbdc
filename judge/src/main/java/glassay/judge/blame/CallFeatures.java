package glassay.judge.blame;

import glassay.api.Command;
import glassay.api.TokenNames;
import glassay.script.Call;
import glassay.script.CallTokens;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Names calls by their command and tokens, so that those which differ only in form or in numbers have one name. */
public final class CallFeatures {
    private static final Set<Command> SWITCHES =
            EnumSet.of(Command.ENABLE, Command.DISABLE, Command.ENABLE_CLIENT_STATE, Command.DISABLE_CLIENT_STATE);

    private static final Set<String> SWITCH_STEMS =
            SWITCHES.stream().map(Command::stem).collect(Collectors.toSet());

    private CallFeatures() {}

    /** Such as {@code glFog(GL_FOG_MODE, GL_EXP2)}, or {@code glRotate}. */
    public static String of(Call call) {
        Optional<Command> command = call.command();
        if (command.isEmpty()) {
            return call.name();
        }
        List<String> tokens = CallTokens.used(call).stream()
                .map(token -> TokenNames.name(command.get(), token))
                .toList();
        return command.get().stem() + (tokens.isEmpty() ? "" : "(" + String.join(", ", tokens) + ")");
    }

    /** The command alone, unless it is one that switches a feature which its token names. */
    public static String coarse(String feature) {
        String stem = stem(feature);
        return SWITCH_STEMS.contains(stem) ? feature : stem;
    }

    public static String stem(String feature) {
        int tokens = feature.indexOf('(');
        return tokens < 0 ? feature : feature.substring(0, tokens);
    }
}
