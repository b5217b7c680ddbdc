package glassay.model.framebuffer;

import static glassay.rule.Document.*;

import glassay.api.NumberFormat;
import glassay.model.base.Chapter;
import glassay.outcome.Constrained;
import glassay.outcome.Decisions;
import glassay.outcome.Numbers;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import glassay.state.token.FramebufferValue;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryValue;
import java.util.Optional;
import java.util.stream.IntStream;

/** The simple queries whose values depend on the bound framebuffer (ES 1.1 table 6.23, EXT_framebuffer_object §4.4.5). */
public final class FramebufferQueries extends Chapter {
    static final Rule SURFACE = Rule.required(
            "query.surface",
            "The bit depths and samples of a surface do not change.",
            ES.section("chapter 4 and tables 6.22 and 6.23"));
    static final Rule OBJECT = Rule.required(
            "framebuffer.dependent-values",
            "A complete framebuffer object has the bit depths of its images, and no multisample buffer.",
            EXT_FBO.section("4.4.1 and 4.4.5"));

    static final Rule STENCIL_REFERENCE = Rule.required(
            "framebuffer.stencil-reference",
            "The stencil reference reads back clamped to the range of the stencil buffer that is bound now.",
            EXT_FBO.section("4.1.5"));

    private final Completeness completeness;
    private final Resolutions resolutions;

    public FramebufferQueries(
            ContextState state, Decisions decisions, Completeness completeness, Resolutions resolutions) {
        super(state, decisions);
        this.completeness = completeness;
        this.resolutions = resolutions;
    }

    public Outcomes bits(Channel channel, NumberFormat getter) {
        RenderTarget target = state.drawTarget();
        Optional<Image> image = target.buffer(channel);
        if (isObjectBound() && completeness.isKnownComplete() && image.isPresent()) {
            return resolutions.query(image.get(), channel, getter).testing(OBJECT);
        }
        return value(target.bits(channel), getter);
    }

    public Outcomes samples(FramebufferValue query, NumberFormat getter) {
        int samples = state.drawTarget().samples();
        return value(samples == 1 ? 0 : query == FramebufferValue.SAMPLES ? samples : 1, getter);
    }

    /** With framebuffer objects the clamp is required. An image's bits may be unknown yet, so any number will do. */
    public Outcomes stencilReference(NumberFormat getter) {
        int reference = state.get(StateTable.STENCIL_REF);
        int bits = state.drawTarget().bits(Channel.STENCIL);
        IntStream possible = !isObjectBound() || (bits == 0 && completeness.isKnownComplete())
                ? IntStream.empty()
                : IntStream.rangeClosed(completeness.isKnownComplete() ? 1 : 0, Integer.SIZE);
        Rule rule = reference >= 0 && reference < 1L << bits ? StateTable.STENCIL_REF.rule() : STENCIL_REFERENCE;
        return Outcomes.of(IntStream.concat(IntStream.of(bits), possible)
                .map(each -> (int) Math.max(0, Math.min(reference, (1L << each) - 1)))
                .distinct()
                .mapToObj(clamped -> report(rule, QueryValue.of(Quantity.INTEGER, clamped), getter)
                        .first())
                .toList());
    }

    private Outcomes value(int value, NumberFormat getter) {
        Numbers answer = convert(QueryValue.of(Quantity.INTEGER, value), getter);
        return completeness.isKnownComplete()
                ? Outcomes.answer(isObjectBound() ? OBJECT : SURFACE, answer)
                : Outcomes.answer(Completeness.DEPENDENT_VALUES, Constrained.anything(answer));
    }

    private boolean isObjectBound() {
        return state.get(StateTable.FRAMEBUFFER).isPresent();
    }
}
