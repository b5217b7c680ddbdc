package glassay.state.token;

import glassay.api.Token;
import glassay.api.TokenNames;
import java.util.Arrays;

/** An enum whose constants have the API's names without {@code GL_} and {@code _OES}, so that the API gives their numbers. */
public interface NamedToken extends Token {
    /** Each enum's numbers, by ordinal. */
    ClassValue<int[]> CODES = new ClassValue<>() {
        @Override
        protected int[] computeValue(Class<?> type) {
            return Arrays.stream(type.getEnumConstants())
                    .mapToInt(token -> TokenNames.code("GL_" + token)
                            .or(() -> TokenNames.code("GL_" + token + "_OES"))
                            .orElseThrow())
                    .toArray();
        }
    };

    int ordinal();

    @Override
    default int code() {
        return CODES.get(getClass())[ordinal()];
    }
}
