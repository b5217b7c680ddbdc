package glassay.outcome;

import static glassay.rule.Document.*;

import glassay.api.Extension;
import glassay.rule.Rule;
import java.util.Optional;
import java.util.stream.Stream;

/** The rules on tokens that hold for every command. */
public final class TokenRules {
    static final Rule IN_FIXED = Rule.required(
                    "token.in-fixed-form",
                    "The fixed-point form of a command takes the same tokens as the other forms, unscaled.",
                    ES.section("2.3"))
            .settles("enum-through-x", "crossbar-fixed-entry");
    static final Rule IN_FLOAT = Rule.required(
                    "token.in-float-form",
                    "The floating-point form of a command takes a token as its exact numeric value.",
                    ES.section("3.7.5 and 6.1.2")
                            .inferred(
                                    "The float forms take the same tokens, and a query gives a token as its number; the text gives no other conversion."))
            .settles("enum-through-f");
    static final Rule FRACTION = Rule.allowing(
                    "token.fraction",
                    "A fraction where a token is due gives GL_INVALID_ENUM or stands for a neighbouring token.",
                    ES.section("2.5")
                            .inferred(
                                    "A fraction is no allowable token, but the text does not say whether a command rounds it first."))
            .settles("enum-through-f");
    public static final Rule ABSENT = Rule.required(
                    "token.of-absent-extension",
                    "A token of an extension that is not advertised gives GL_INVALID_ENUM and no exception.",
                    ES.section("2.5")
                            .inferred(
                                    "Such a token is not one that the command allows, and the methods that take it have no clause for UnsupportedOperationException."))
            .settles("uoe-on-core-methods");

    static final Rule CROSSBAR = Rule.required(
                    "crossbar.sources",
                    "Every colour and alpha source accepts GL_TEXTUREn for each texture unit.",
                    PACK.section("chapter 2"))
            .of(Extension.TEXTURE_ENV_CROSSBAR)
            .settles("crossbar-alpha");
    static final Rule MIRRORED_REPEAT = Rule.required(
                    "mirrored-repeat.mode",
                    "Both wrap parameters accept GL_MIRRORED_REPEAT, in every form of glTexParameter.",
                    PACK.section("chapter 3"))
            .of(Extension.TEXTURE_MIRRORED_REPEAT)
            .settles("mirrored-entry-points");
    static final Rule CUBE_MAP = Rule.required(
                    "cube-map.targets",
                    "The commands for a whole texture accept GL_TEXTURE_CUBE_MAP, the image commands its six faces, and the enables it and GL_TEXTURE_GEN_STR.",
                    OES_CUBE_MAP.section("New Tokens"))
            .settles("cube-face-commands");
    static final Rule STENCIL_WRAP = Rule.required(
                    "stencil-wrap.actions",
                    "Each argument of glStencilOp accepts GL_INCR_WRAP and GL_DECR_WRAP.",
                    PACK.section("chapter 6"))
            .of(Extension.STENCIL_WRAP);

    private TokenRules() {}

    /** The rule that an extension which brings only tokens must keep. */
    public static Optional<Rule> of(Extension extension) {
        return Stream.of(CROSSBAR, MIRRORED_REPEAT, CUBE_MAP, STENCIL_WRAP)
                .filter(rule -> rule.extension().orElseThrow() == extension)
                .findFirst();
    }
}
