package glassay.report.result;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where the reduced script of a finding is, and what the judge made of it.
 *
 * @param script the path of the script within the output folder
 * @param java the path of the same calls as a Java class
 * @param javaMe the path of that class for Java ME, which older runs lack
 * @param calls how many calls the script has
 * @param step the number of the offending one, from 1
 * @param isMinimal whether no single call can be taken out
 */
public record ReducedScript(
        String script,
        String java,

        @JsonSetter(nulls = Nulls.SET) @Nullable String javaMe,

        int calls,
        int step,
        String call,
        String expected,
        String observed,
        boolean isMinimal,

        @JsonSetter(nulls = Nulls.SET) @Nullable PictureRecord picture) {
    ReducedScript relinked(UnaryOperator<String> link) {
        return new ReducedScript(
                link.apply(script),
                link.apply(java),
                javaMe == null ? null : link.apply(javaMe),
                calls,
                step,
                call,
                expected,
                observed,
                isMinimal,
                picture == null ? null : picture.relinked(link));
    }
}
