package glassay.model.query;

import static glassay.api.Gles.*;
import static glassay.rule.Document.ES;
import static glassay.state.token.GlError.INVALID_ENUM;

import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.Token;
import glassay.model.base.Chapter;
import glassay.model.framebuffer.FramebufferQueries;
import glassay.model.pixel.Reads;
import glassay.outcome.Constrained;
import glassay.outcome.Decisions;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.Limit;
import glassay.state.StateTable;
import glassay.state.image.Channel;
import glassay.state.token.FramebufferValue;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.QueryValue;

/** The four simple getters (ES 1.1 §6.1.1). */
public final class SimpleQueries extends Chapter {
    static final Rule PNAME = Rule.required(
                    "query.pname",
                    "The simple getters take only the variables that the state tables give them, and every enable.",
                    ES.section("6.2"))
            .settles("get-list-incomplete");
    static final Rule ES10_VALUE = Rule.allowing(
            "query.es10-value",
            "The two limits on elements, which JSR 239 lists and ES 1.1 lacks, give GL_INVALID_ENUM or any value.",
            ES.section("6.2")
                    .inferred(
                            "The tables lack these values, so by §2.5 they are refused, but JSR 239 describes them."));

    private final EnablesAndHints switches;
    private final FramebufferQueries framebuffer;
    private final Reads reads;
    private final Limits limits;

    public SimpleQueries(
            ContextState state,
            Decisions decisions,
            EnablesAndHints switches,
            FramebufferQueries framebuffer,
            Reads reads) {
        super(state, decisions);
        this.switches = switches;
        this.framebuffer = framebuffer;
        this.reads = reads;
        this.limits = new Limits(state, decisions);
    }

    public Outcomes get(int pname, NumberFormat getter) {
        if (pname == GL_STENCIL_REF && capabilities.has(Extension.FRAMEBUFFER_OBJECT)) {
            return framebuffer.stencilReference(getter);
        }
        return switches.find(QueryGroup.SIMPLE, pname)
                .or(() -> switches.any(pname))
                .map(place -> validate()
                        .needs(StateTable.need(place.variable(), capabilities))
                        .then(() -> read(place.vector(), place.variable(), getter)))
                .or(() -> Limit.of(pname).map(limit -> limits.get(limit, getter)))
                .or(() -> Channel.ofFramebufferQuery(pname).map(channel -> framebuffer.bits(channel, getter)))
                .or(() -> Token.decode(FramebufferValue.class, pname).map(value -> switch (value) {
                    case SAMPLES, SAMPLE_BUFFERS -> framebuffer.samples(value, getter);
                    case READ_FORMAT, READ_TYPE -> reads.chosen(value, getter);
                }))
                .orElseGet(() -> switch (pname) {
                    case GL_COMPRESSED_TEXTURE_FORMATS -> limits.compressedFormats(getter);
                    case GL_MAX_ELEMENTS_INDICES, GL_MAX_ELEMENTS_VERTICES ->
                        Outcomes.of(
                                Outcome.refusal(ES10_VALUE, INVALID_ENUM),
                                Outcome.answer(
                                        ES10_VALUE,
                                        Constrained.anything(convert(QueryValue.of(Quantity.INTEGER, 0), getter))));
                    default -> validate().refuse(PNAME, INVALID_ENUM);
                });
    }
}
