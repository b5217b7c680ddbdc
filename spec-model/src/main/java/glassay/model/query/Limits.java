package glassay.model.query;

import static glassay.rule.Document.*;

import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.api.Version;
import glassay.engine.Reply;
import glassay.model.base.Chapter;
import glassay.outcome.Constrained;
import glassay.outcome.Decisions;
import glassay.outcome.Numbers;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Layer;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.Limit;
import glassay.state.image.PalettedFormat;
import glassay.state.image.SurfaceFormat;
import glassay.state.token.GlError;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryValue;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The implementation's limits: always the same, and no less than the specification's minimums. */
public final class Limits extends Chapter {
    static final Map<Limit, Rule> MINIMUMS =
            Arrays.stream(Limit.values()).collect(Collectors.toMap(limit -> limit, Limits::minimumRule));
    static final Rule JSR_CUBE_SIZE = Rule.tolerating(
                    "limit.jsr-cube-size",
                    "JSR 239 describes cube faces of at least 64 texels; Khronos's minimum of 16 is tolerated.",
                    JSR.section("GL11ExtensionPack.glGetIntegerv"))
            .of(Extension.TEXTURE_CUBE_MAP)
            .in(Layer.ENGINE)
            .settles("min-cube-size");
    static final Rule EXTENDED_PALETTE = Rule.required(
                    "limit.extended-palette",
                    "The extended palette has at least 32 matrices, and at least 4 for each vertex.",
                    PACK.section("chapter 7"))
            .of(Extension.EXTENDED_MATRIX_PALETTE)
            .settles("palette-limits");
    static final Rule WITHDRAWN = Rule.allowing(
                    "limit.color-attachments-withdrawn",
                    "The query for the number of colour attachments may give GL_INVALID_ENUM, which counts as one.",
                    OES_FBO.section("New Tokens"))
            .settles("color-attachment-count");
    static final Rule COMPRESSED_FORMATS = Rule.required(
            "limit.compressed-formats",
            "The list of compressed formats holds the ten paletted ones.",
            ES.section("table 6.22")
                    .inferred(
                            "The table asks for at least ten formats, and those of table 3.10 are the only ones that ES 1.1 defines."));

    private static final int JSR_CUBE_MINIMUM = 64;

    private static final int MOST_TEXTURE_UNITS = 32;

    Limits(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    /** The rule that gives a limit's least legal value. */
    public static Rule ruleOf(Limit limit) {
        return Objects.requireNonNull(MINIMUMS.get(limit));
    }

    Outcomes get(Limit limit, NumberFormat getter) {
        boolean withdrawn = limit == Limit.MAX_COLOR_ATTACHMENTS;
        return validate()
                .needs(limit.extension())
                .permitRefusal(withdrawn, WITHDRAWN, GlError.INVALID_ENUM)
                .then(() -> claim(limit, getter));
    }

    private Outcomes claim(Limit limit, NumberFormat getter) {
        double[] values =
                capabilities
                        .limits()
                        .getOrDefault(limit, Collections.nCopies(limit.count(), (float) limit.minimum()))
                        .stream()
                        .mapToDouble(value -> value)
                        .toArray();
        Numbers same = convert(QueryValue.of(limit.isRange() ? Quantity.REAL : Quantity.INTEGER, values), getter);
        boolean extended = capabilities.has(Extension.EXTENDED_MATRIX_PALETTE)
                && limit.extension().equals(Optional.of(Extension.MATRIX_PALETTE));
        Rule general = ruleOf(limit);
        Rule rule = extended ? EXTENDED_PALETTE : general;
        int minimum = extended ? limit.minimum(true) : limit.minimum(capabilities.esVersion());
        Optional<String> shortfall = shortfall(limit, values, minimum);
        if (shortfall.isPresent()) {
            return Outcomes.answer(
                    rule, new Constrained(same.preferred(), unused -> false, shortfall.get(), same::show));
        }
        if (limit == Limit.MAX_CUBE_MAP_TEXTURE_SIZE && values[0] < JSR_CUBE_MINIMUM) {
            return Outcomes.of(
                    Outcome.answer(
                            JSR_CUBE_SIZE,
                            new Constrained(
                                    same.preferred(), unused -> false, "at least " + JSR_CUBE_MINIMUM, same::show)),
                    Outcome.answer(JSR_CUBE_SIZE, same).tolerated());
        }
        return Outcomes.answer(rule, same).testing(limit == Limit.MAX_CUBE_MAP_TEXTURE_SIZE ? JSR_CUBE_SIZE : general);
    }

    /** What the limit should be, if it is not. */
    private Optional<String> shortfall(Limit limit, double[] values, int minimum) {
        SurfaceFormat surface = capabilities.surface();
        if (limit == Limit.ALIASED_POINT_SIZE_RANGE || limit == Limit.ALIASED_LINE_WIDTH_RANGE) {
            // ES 1.1 §3.3.1 and §3.4.2.
            int smooth = Math.round(capabilities.limit(
                    limit == Limit.ALIASED_POINT_SIZE_RANGE
                            ? Limit.SMOOTH_POINT_SIZE_RANGE
                            : Limit.SMOOTH_LINE_WIDTH_RANGE,
                    1));
            return unless(
                    values[0] <= minimum && values[1] >= Math.max(minimum, smooth),
                    "a range that holds " + minimum + " and the smooth maximum, " + smooth);
        }
        if (limit.isRange()) {
            return unless(values[0] <= minimum && values[1] >= minimum, "a range that holds " + minimum);
        }
        return switch (limit) {
            case MAX_VIEWPORT_DIMS ->
                unless(
                        values[0] >= surface.width() && values[1] >= surface.height(),
                        "at least the surface's " + surface.width() + " x " + surface.height());
            case MAX_TEXTURE_UNITS ->
                unless(values[0] >= minimum && values[0] <= MOST_TEXTURE_UNITS, minimum + " to " + MOST_TEXTURE_UNITS);
            default -> unless(values[0] >= minimum, "at least " + minimum);
        };
    }

    Outcomes compressedFormats(NumberFormat getter) {
        Numbers paletted = convert(
                QueryValue.of(
                        Quantity.TOKEN,
                        Arrays.stream(PalettedFormat.values())
                                .mapToDouble(PalettedFormat::code)
                                .toArray()),
                getter);
        Reply preferred = paletted.preferred();
        Predicate<Reply> holdsAll = reply -> Arrays.stream(preferred.words())
                .allMatch(format -> Arrays.stream(reply.words()).anyMatch(word -> word == format));
        return Outcomes.answer(
                COMPRESSED_FORMATS,
                new Constrained(preferred, holdsAll, "a list with the ten paletted formats", paletted::show));
    }

    private static Optional<String> unless(boolean condition, String demand) {
        return condition ? Optional.empty() : Optional.of(demand);
    }

    private static Rule minimumRule(Limit limit) {
        String demand = limit.isRange()
                ? "holds " + limit.minimum()
                : limit == Limit.MAX_VIEWPORT_DIMS
                        ? "covers the surface"
                        : "is at least " + limit.minimum()
                                + (limit.minimum(Version.ES10) == limit.minimum()
                                        ? ""
                                        : " (in ES 1.0, " + limit.minimum(Version.ES10) + ")");
        Rule rule = Rule.required(
                "limit." + TokenNames.slug(limit.pname()),
                TokenNames.name(limit.pname()) + " " + demand + ", and is the same through every getter.",
                limit.source());
        return limit == Limit.MAX_RENDERBUFFER_SIZE ? rule.settles("min-renderbuffer-size") : rule;
    }
}
