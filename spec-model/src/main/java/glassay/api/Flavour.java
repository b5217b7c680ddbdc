package glassay.api;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whose declarations a copy of the API follows. This is the one table of where Sun's and Android's differ. */
public enum Flavour {
    SUN(
            "Sun's",
            ".*\\.(glGetTexEnvfv|egl(BindTexImage|ReleaseTexImage|SurfaceAttrib|SwapInterval))\\(.*|.*\\.glPointSizePointerOES\\(int, int, int\\)"
                    + "|EGL10\\.EGL_(TRUE|FALSE|PRESERVED_RESOURCES)|EGL11\\.EGL_(?!CONTEXT_LOST).*"),
    ANDROID(
            "Android's",
            ".*\\.(eglReleaseThread\\(\\)|glQueryMatrixxOES\\(IntBuffer, IntBuffer\\))|GL10\\.GL_POINT_(FADE_THRESHOLD_)?SIZE"
                    + "|EGL10\\.EGL_(ALPHA_FORMAT|ALPHA_MASK_SIZE|COLORSPACE|COLOR_BUFFER_TYPE|(HORIZONTAL|VERTICAL)_RESOLUTION|LUMINANCE_SIZE"
                    + "|PIXEL_ASPECT_RATIO|RENDERABLE_TYPE|(LUMINANCE|RENDER|RGB|SINGLE)_BUFFER)"),
    /** It has declarations that only Sun's has, and others that only Android's has. */
    MIXED("a mixture of Sun's and Android's", ""),
    /** The implementation brings no copy, and uses the union of the two. */
    GLASSAY("glassay's own", "");

    /** Sun's number for the positive x face of a cube map. The others follow in Khronos's order. */
    public static final int SUN_FIRST_FACE = 0x207D;

    /** Android's classes have it, and its public API hides it. It marks the flavour, but no copy owes it. */
    private static final String HIDDEN = ".eglReleaseThread()";

    private final String label;
    private final Pattern alone;

    Flavour(String label, String alone) {
        this.label = label;
        this.alone = Pattern.compile(alone);
    }

    /** A copy with no mark of either is Sun's: that of GL10 alone differs from Android's only by what it lacks. */
    public static Flavour of(ApiDeclarations api) {
        if (!api.bundled()) {
            return GLASSAY;
        }
        return !ANDROID.marks(api) ? SUN : SUN.marks(api) || hasSunsFaces(api) ? MIXED : ANDROID;
    }

    public static boolean hasSunsFaces(ApiDeclarations api) {
        return api.constants().getOrDefault("GL11ExtensionPack.GL_TEXTURE_CUBE_MAP_POSITIVE_X", 0) == SUN_FIRST_FACE;
    }

    private boolean marks(ApiDeclarations api) {
        return Stream.concat(api.constants().keySet().stream(), api.members().stream())
                .anyMatch(alone.asMatchPredicate());
    }

    /** Whether a copy of this flavour must have a constant or a member of glassay's, named as in {@link ApiDeclarations}. */
    public boolean owes(String declaration) {
        return !declaration.endsWith(HIDDEN)
                && Stream.of(SUN, ANDROID)
                        .noneMatch(other -> other != this
                                && other.alone.matcher(declaration).matches());
    }

    /** Whether a constant such as {@code EGL_DEFAULT_DISPLAY} may be null, which by Sun's clauses could never be passed. */
    public boolean allowsNullConstants() {
        return this == ANDROID || this == MIXED;
    }

    public String label() {
        return label;
    }
}
