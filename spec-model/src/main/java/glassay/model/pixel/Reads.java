package glassay.model.pixel;

import static glassay.rule.Document.*;
import static glassay.state.token.GlError.*;

import glassay.api.ClientMemory;
import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.engine.Reply;
import glassay.model.base.Chapter;
import glassay.model.base.OtherExtensions;
import glassay.model.framebuffer.Completeness;
import glassay.outcome.Constrained;
import glassay.outcome.Decisions;
import glassay.outcome.Numbers;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.raster.Renderer;
import glassay.rule.Layer;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.token.FramebufferValue;
import glassay.state.value.Box;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryValue;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Reading the colour buffer (ES 1.1 §4.3.1). */
public final class Reads extends Chapter {
    public static final Rule PIXELS = Rule.required(
            "read.pixels",
            "glReadPixels gives the colours that the commands before it have left in the framebuffer.",
            ES.section("4.3.1"));
    public static final Rule BINDING_STEPS = Rule.tolerating(
                    "read.binding-steps",
                    "Colours lie within what OpenGL ES allows; a binding that is seen to reformat images may move them by as many steps more, up to 16.",
                    JSR.section("package description"))
            .in(Layer.ENGINE);
    static final Rule FORMAT = Rule.required(
            "read.format",
            "glReadPixels takes only RGBA with unsigned bytes, and the one pair that the implementation names.",
            ES.section("4.3.1"));
    static final Rule UNKNOWN_TOKEN = Rule.allowing(
                    "read.unknown-token",
                    "An unknown format or type also makes a pair that glReadPixels does not take, so it may give GL_INVALID_OPERATION.",
                    JSR.section("GL10.glReadPixels"))
            .in(Layer.ENGINE)
            .settles("unknown-pixel-token");
    static final Rule CHOSEN = Rule.allowing(
            "read.chosen-format",
            "The implementation names any one legal pair of format and type for each kind of framebuffer.",
            ES.section("4.3.1"));
    static final Rule NO_COLOR = Rule.allowing(
                    "framebuffer.read-without-color",
                    "Reading from a framebuffer without a colour image gives GL_INVALID_OPERATION, or undefined values.",
                    EXT_FBO.section("4.3.2")
                            .inferred(
                                    "The section gives the error when no buffer is selected for reading, and ES has no command that selects one."))
            .settles("read-without-color");

    private static final PixelFormat REFERENCE_FORMAT = PixelFormat.RGB_565;

    private final Completeness completeness;
    private final Renderer renderer;

    /** The format or the type in which the implementation prefers to read the colour buffer. */
    private record Preference(FramebufferValue part, boolean surface, Optional<Image.Layout> color) {}

    public Reads(ContextState state, Decisions decisions, Completeness completeness, Renderer renderer) {
        super(state, decisions);
        this.renderer = renderer;
        this.completeness = completeness;
    }

    /** Checks that the framebuffer can be read, and gives its colour image. */
    public Optional<Image> source(Validation check) {
        Optional<Image> color = state.readTarget().color();
        completeness.use(check).preferRefusal(color.isEmpty(), NO_COLOR, INVALID_OPERATION);
        return color;
    }

    public Outcomes readPixels(Box region, int formatCode, int typeCode, ClientMemory memory) {
        Validation check = validate(region.width(), region.height());
        PixelFormat format = PixelStorage.format(check, formatCode, typeCode);
        check.require(PixelStorage.areKnown(formatCode, typeCode), UNKNOWN_TOKEN, INVALID_OPERATION);
        Optional<Image> source = source(check);
        if (format != PixelFormat.RGBA_8888) {
            Optional<Integer> chosenFormat = decisions.answer(preference(FramebufferValue.READ_FORMAT));
            Optional<Integer> chosenType = decisions.answer(preference(FramebufferValue.READ_TYPE));
            boolean open = chosenFormat.isEmpty() || chosenType.isEmpty();
            check.require(
                            chosenFormat.orElse(formatCode) == formatCode && chosenType.orElse(typeCode) == typeCode,
                            FORMAT,
                            INVALID_OPERATION,
                            INVALID_ENUM)
                    .preferRefusal(open && format != REFERENCE_FORMAT, CHOSEN, INVALID_OPERATION, INVALID_ENUM)
                    .permitRefusal(open && format == REFERENCE_FORMAT, CHOSEN, INVALID_OPERATION, INVALID_ENUM);
        }
        return check.then(() -> {
            Picture picture =
                    new Picture(renderer, source, region, format, state.get(StateTable.PACK_ALIGNMENT), memory);
            return Outcomes.of(Stream.of(
                            Outcome.answer(PIXELS, picture),
                            Outcome.answer(BINDING_STEPS, picture.tolerant()).tolerated())
                    .filter(outcome -> outcome.rule().equals(PIXELS) || capabilities.reformatting() > 0)
                    .map(outcome -> outcome.andThen(() -> adopt(format)))
                    .toList());
        });
    }

    /** The query for the format or the type that the implementation chose. */
    public Outcomes chosen(FramebufferValue part, NumberFormat getter) {

        Preference question = preference(part);
        Numbers expected = convert(
                QueryValue.of(Quantity.TOKEN, decisions.answer(question).orElse(token(part, REFERENCE_FORMAT))),
                getter);
        if (!completeness.isKnownComplete() || state.readTarget().color().isEmpty()) {
            return Outcomes.answer(CHOSEN, expected).undefined(Completeness.DEPENDENT_VALUES);
        }
        if (decisions.answer(question).isPresent() || getter == NumberFormat.BOOLEAN) {
            return Outcomes.answer(CHOSEN, expected);
        }
        ToIntFunction<Reply> seen = reply -> (int) getter.unscaled(reply.words()[0]);
        IntPredicate foreign = code -> OtherExtensions.allowing(capabilities, Command.READ_PIXELS, List.of(code))
                .isPresent();
        FramebufferValue otherPart =
                part == FramebufferValue.READ_FORMAT ? FramebufferValue.READ_TYPE : FramebufferValue.READ_FORMAT;
        Optional<Integer> other = decisions.answer(preference(otherPart)).filter(code -> !foreign.test(code));
        Predicate<Reply> legal = reply -> foreign.test(seen.applyAsInt(reply))
                || Arrays.stream(PixelFormat.values())
                        .anyMatch(format -> token(part, format) == seen.applyAsInt(reply)
                                && other.orElse(token(otherPart, format)) == token(otherPart, format));
        return Outcomes.answer(
                CHOSEN,
                new Constrained(
                        expected.preferred(),
                        legal,
                        "one half of a pair from table 3.4",
                        expected::show,
                        reply -> decisions.decide(question, seen.applyAsInt(reply))));
    }

    private static int token(FramebufferValue part, PixelFormat format) {
        return part == FramebufferValue.READ_FORMAT ? format.base().code() : format.type();
    }

    /** A read in any format but the universal one shows which pair the implementation chose. */
    private void adopt(PixelFormat format) {
        if (format != PixelFormat.RGBA_8888) {
            Stream.of(FramebufferValue.READ_FORMAT, FramebufferValue.READ_TYPE)
                    .forEach(part -> decisions.decide(preference(part), token(part, format)));
        }
    }

    private Preference preference(FramebufferValue part) {
        return new Preference(
                part,
                state.get(StateTable.FRAMEBUFFER).isEmpty(),
                state.readTarget().color().map(Image::layout));
    }
}
