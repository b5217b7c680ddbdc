package glassay.egl.model;

import static javax.microedition.khronos.egl.EGL10.EGL_EXTENSIONS;
import static javax.microedition.khronos.egl.EGL10.EGL_VERSION;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.egl.state.EglCapabilities;
import glassay.engine.EglRequest;
import java.util.stream.IntStream;

/** The calls that EGL 1.1 refuses, and to which a later version or an extension may give a meaning. */
public final class LaterTokens {
    private LaterTokens() {}

    /** Whether the implementation claims more than EGL 1.1, and the call asks for something of that kind. */
    public static boolean mayGiveMeaning(EglCapabilities capabilities, EglRequest request) {
        IntStream tokens = IntStream.concat(
                request.command().parameters().contains(EglRole.TOKEN)
                        ? IntStream.of(request.number(EglRole.TOKEN))
                        : IntStream.empty(),
                request.settings().stream().mapToInt(EglRequest.Setting::name));
        return (capabilities.minor() > 1 || !capabilities.advertised().isEmpty())
                && (tokens.anyMatch(LaterTokens::isLater) || asksForClientString(request));
    }

    /** The numbers that the EGL registry has given out since EGL 1.1, or keeps for extensions. */
    private static boolean isLater(int token) {
        return (token >= 0x303D && token <= 0x3042)
                || (token >= 0x3060 && token <= 0x307F)
                || (token >= 0x3085 && token <= 0x3FFF);
    }

    /** EGL 1.5 §3.3 answers two strings without a display. */
    private static boolean asksForClientString(EglRequest request) {
        return request.command() == EglCommand.QUERY_STRING
                && request.number(EglRole.DISPLAY) == EglRequest.NONE
                && (request.number(EglRole.TOKEN) == EGL_EXTENSIONS || request.number(EglRole.TOKEN) == EGL_VERSION);
    }
}
