package glassay.model.framebuffer;

import static glassay.rule.Document.*;

import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.engine.Reply;
import glassay.model.base.Chapter;
import glassay.outcome.Answer;
import glassay.outcome.Constrained;
import glassay.outcome.Decisions;
import glassay.outcome.Numbers;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.raster.Renderer;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.image.BaseFormat;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.RenderbufferFormat;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryValue;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;

/** The number of bits that an implementation gives each component of an image, and what it must say of them. */
public final class Resolutions extends Chapter {
    static final Rule PRESENT = Rule.required(
                    "renderbuffer.resolution",
                    "Each component of an image's base format has at least one bit, the same for the same arguments, and components of another kind have none.",
                    EXT_FBO.section("4.4.2.1")
                            .inferred(
                                    "The section leaves the bits to the implementation and fixes them by the arguments; a component without bits would not be stored."))
            .settles("storage-bit-depths");
    static final Rule FLOOR = Rule.required(
                    "renderbuffer.least-resolution",
                    "Each component of a renderbuffer has at least the bits that its sized format names.",
                    OES_REQUIRED_FORMAT.section("Overview"))
            .settles("storage-bit-depths");
    static final Rule SPARE = Rule.tolerating(
                    "renderbuffer.spare-bits",
                    "A component that the base format lacks has no bits; reporting the spare alpha, depth or stencil bits of a wider store is tolerated.",
                    EXT_FBO.section("6.1.3")
                            .inferred(
                                    "The query gives the actual resolution of each component, and an image has only the components of its base format."))
            .settles("storage-bit-depths");

    private static final int MOST_BITS = 32;

    private final Renderer renderer;

    private record Question(Image.Layout layout, Channel channel) {}

    public Resolutions(ContextState state, Decisions decisions, Renderer renderer) {
        super(state, decisions);
        this.renderer = renderer;
    }

    /** A new image, with the resolution that the implementation has been seen to choose, or else the nominal one. */
    public Image allocate(Image.Layout layout) {
        BitDepths usual =
                capabilities.choices().resolution(layout).orElse(layout.format().nominalBits());
        return new Image(
                layout,
                BitDepths.of(channel ->
                        decisions.answer(new Question(layout, channel)).orElse(usual.get(channel))),
                1);
    }

    /** The size of a component, if the implementation has reported it for such an image. */
    public static Optional<Integer> reported(Decisions decisions, Image image, Channel channel) {
        return decisions.answer(new Question(image.layout(), channel));
    }

    /** The outcomes of asking for the size of a component. */
    Outcomes query(Image image, Channel channel, NumberFormat getter) {
        BaseFormat base = image.format().base();
        Question question = new Question(image.layout(), channel);
        Numbers expected = convert(
                QueryValue.of(
                        Quantity.INTEGER,
                        decisions.answer(question).orElse(image.bits().get(channel))),
                getter);
        if (image.isEmpty()) {
            // A store without pixels has no actual resolution.
            return Outcomes.answer(PRESENT, between(0, expected, getter, bits -> {}));
        }
        if (!base.has(channel)) {
            Outcomes none = Outcomes.answer(PRESENT, expected);
            return base.isColor() == channel.isColor()
                    ? none.or(Outcome.answer(SPARE, between(1, expected, getter, bits -> {}))
                            .tolerated())
                    : none;
        }
        IntConsumer adopt = bits -> {
            renderer.adopt(image, channel, bits);
            decisions.decide(question, bits);
        };
        Optional<Integer> known = decisions.answer(question);
        if (known.isPresent()) {
            return Outcomes.of(Outcome.answer(PRESENT, expected).andThen(() -> adopt.accept(known.get())));
        }
        boolean floor =
                image.format() instanceof RenderbufferFormat && capabilities.has(Extension.REQUIRED_INTERNALFORMAT);
        return Outcomes.answer(
                        floor ? FLOOR : PRESENT,
                        between(floor ? image.format().nominalBits().get(channel) : 1, expected, getter, adopt))
                .testing(PRESENT);
    }

    private static Answer between(int least, Numbers expected, NumberFormat getter, IntConsumer adopt) {
        if (getter == NumberFormat.BOOLEAN) {
            return new Constrained(
                    expected.preferred(), reply -> least == 0 || reply.words()[0] == 1, "{1}", expected::show);
        }
        Predicate<Reply> legal = reply -> {
            double bits = getter.quantity(reply.words()[0]);
            return bits >= least && bits <= MOST_BITS && bits == Math.rint(bits);
        };
        return new Constrained(
                expected.preferred(),
                legal,
                least + " to " + MOST_BITS + " bits",
                expected::show,
                reply -> adopt.accept((int) getter.quantity(reply.words()[0])));
    }
}
