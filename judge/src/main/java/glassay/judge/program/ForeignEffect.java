package glassay.judge.program;

import java.util.Arrays;
import java.util.regex.Pattern;

/** What a call that the model does not have may do to the state. */
enum ForeignEffect {
    NOTHING(
            "egl(?!BindTexImage|ReleaseTexImage).*|gl(Get|Is|Gen[A-Z]|Test|Debug|Label|Object(Ptr)?Label).*|.*(Fence|Sync|Marker|DebugGroup).*"),
    PIXELS("gl(MultiDraw|Discard|Invalidate|Blit|Resolve).*"),
    TEXTURE("egl(Bind|Release)TexImage|glEGLImageTargetTexture2DOES"),
    ANYTHING(".*");

    private final Pattern names;

    ForeignEffect(String names) {
        this.names = Pattern.compile(names, Pattern.DOTALL);
    }

    static ForeignEffect effectOf(String method) {
        return Arrays.stream(values())
                .filter(effect -> effect.names.matcher(method).matches())
                .findFirst()
                .orElseThrow();
    }
}
