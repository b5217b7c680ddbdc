package glassay.model.pixel;

import static glassay.api.Gles.*;
import static glassay.rule.Document.ES;
import static glassay.state.token.GlError.*;

import glassay.model.base.Chapter;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.BaseFormat;
import glassay.state.image.PixelFormat;
import java.util.Optional;

/** How pixels lie in client memory (ES 1.1 §3.6). */
public final class PixelStorage extends Chapter {
    static final Rule PARAMETER = Rule.required(
            "pixel.store",
            "glPixelStorei sets only the two alignments, each to 1, 2, 4 or 8.",
            ES.section("3.6.1 and 4.3.1"));
    static final Rule TOKENS = Rule.required(
            "pixel.tokens", "Pixels come in one of five formats and one of four types.", ES.section("3.6.2"));
    static final Rule PACKED = Rule.required(
            "pixel.packed-type",
            "A packed type goes only with the format that has as many components.",
            ES.section("table 3.5"));

    public PixelStorage(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    public Outcomes set(int pname, int alignment) {
        Validation check = validate()
                .require(pname == GL_PACK_ALIGNMENT || pname == GL_UNPACK_ALIGNMENT, PARAMETER, INVALID_ENUM)
                .require(Integer.bitCount(alignment) == 1 && alignment > 0 && alignment <= 8, PARAMETER, INVALID_VALUE);
        return store(
                check, pname == GL_PACK_ALIGNMENT ? StateTable.PACK_ALIGNMENT : StateTable.UNPACK_ALIGNMENT, alignment);
    }

    /** Checks a format and a type. For a bad pair it gives a stand-in. */
    public static PixelFormat format(Validation check, int format, int type) {
        Optional<PixelFormat> pair = PixelFormat.of(format, type);
        check.require(areKnown(format, type), TOKENS, INVALID_ENUM)
                .require(
                        pair.isPresent() || type == GL_UNSIGNED_BYTE || !PixelFormat.isType(type),
                        PACKED,
                        INVALID_OPERATION);
        return pair.orElse(PixelFormat.RGBA_8888);
    }

    /** Whether a format and a type are each one of table 3.4, whether or not they go together. */
    public static boolean areKnown(int format, int type) {
        return BaseFormat.ofTexture(format).isPresent() && PixelFormat.isType(type);
    }
}
