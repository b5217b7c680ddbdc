package glassay.model.framebuffer;

import static glassay.api.Gles.*;
import static glassay.rule.Document.*;
import static glassay.rule.Document.EXT_FBO;
import static glassay.rule.Document.OES_FBO;
import static glassay.state.StateTable.*;
import static glassay.state.token.GlError.*;

import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.Token;
import glassay.model.base.Chapter;
import glassay.model.base.Names;
import glassay.outcome.Decisions;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.Limit;
import glassay.state.image.BaseFormat;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.object.Renderbuffer;
import glassay.state.token.RenderbufferParameter;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryValue;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** Renderbuffer objects (EXT_framebuffer_object §4.4.2.1). */
public final class Renderbuffers extends Chapter {
    static final Names.Rules NAMES = Names.Rules.of(
            "renderbuffer",
            EXT_FBO.section("4.4.2.1"),
            EXT_FBO.section("6.1.15"),
            "bind-ungenerated",
            "is-before-bind");
    static final Rule TARGET = Rule.required(
                    "renderbuffer.target", "The target is GL_RENDERBUFFER_OES.", EXT_FBO.section("4.4.2.1"))
            .settles("bad-target");
    static final Rule NEEDS_BINDING = Rule.required(
                    "renderbuffer.needs-binding",
                    "Storage and queries give GL_INVALID_OPERATION while zero is bound.",
                    EXT_FBO.section("Errors"))
            .settles("storage-nothing-bound");
    static final Rule FORMAT = Rule.required(
                    "renderbuffer.storage.format",
                    "Storage takes exactly the four required sized formats and the optional ones whose extension is advertised.",
                    OES_FBO.section("New Tokens, Dependencies and Errors"))
            .settles("optional-formats");
    static final Rule UNSIZED = Rule.tolerating(
                    "renderbuffer.storage.unsized",
                    "An unsized format gives GL_INVALID_ENUM; accepting it, as EXT_framebuffer_object does, is tolerated.",
                    PACK.section("chapter 8"))
            .of(Extension.FRAMEBUFFER_OBJECT)
            .settles("unsized-formats");
    static final Rule SIZE_LIMIT = Rule.required(
            "renderbuffer.storage.size-limit",
            "Width and height may not exceed GL_MAX_RENDERBUFFER_SIZE_OES.",
            EXT_FBO.section("4.4.2.1"));
    static final Rule PARAMETER = Rule.required(
                    "renderbuffer.parameter",
                    "A renderbuffer has only its size, its internal format and its component sizes to report.",
                    EXT_FBO.section("6.1.3"))
            .settles("attachment-table-command");
    static final Rule SIZE = Rule.required(
                    "renderbuffer.size",
                    "A renderbuffer reports the width and height of its last storage; until then those and its component sizes are 0.",
                    EXT_FBO.section("6.1.3 and table 8.nnn"))
            .settles("positive-values", "storage-size");
    static final Rule INITIAL_FORMAT = Rule.tolerating(
                    "renderbuffer.initial-format",
                    "A renderbuffer without storage reports GL_RGBA; GL_RGBA4, as in ES 2.0, is tolerated.",
                    EXT_FBO.section("table 8.nnn"))
            .settles("initial-internal-format");
    static final Rule REPORTED_FORMAT = Rule.allowing(
                    "renderbuffer.reported-format",
                    "A renderbuffer reports the format that was asked for, or another sized one of the same base format.",
                    EXT_FBO.section("4.4.2.1")
                            .inferred(
                                    "The implementation chooses the internal format, and the text does not say whether a query gives the request or the choice."))
            .settles("reported-internal-format");

    private final Resolutions resolutions;
    private final Names<Renderbuffer> names;

    public Renderbuffers(ContextState state, Decisions decisions, Resolutions resolutions) {
        super(state, decisions);
        this.resolutions = resolutions;
        names = new Names<>(state, decisions, state.objects().renderbuffers(), NAMES, renderbuffer -> {
            state.unbind(RENDERBUFFER, renderbuffer);
            state.get(FRAMEBUFFER).ifPresent(framebuffer -> framebuffer.detachEverywhere(renderbuffer));
        });
    }

    public Names<Renderbuffer> names() {
        return names;
    }

    public Outcomes bind(int target, int name) {
        return validate()
                .require(target == GL_RENDERBUFFER_OES, TARGET, INVALID_ENUM)
                .then(
                        NAMES.exists(),
                        () -> state.set(
                                RENDERBUFFER, state.objects().renderbuffers().obtain(name, Renderbuffer::new)));
    }

    public Outcomes storage(int target, int formatCode, int width, int height) {
        Optional<ImageFormat> sized = Token.decode(RenderbufferFormat.class, formatCode)
                .filter(format -> format.isOffered(capabilities.extensions()))
                .map(format -> format);
        Optional<ImageFormat> unsized = Token.decode(BaseFormat.class, formatCode)
                .filter(base -> Arrays.stream(RenderbufferFormat.values()).anyMatch(format -> format.base() == base))
                .map(ImageFormat.Unsized::new);
        return bound(validate(width, height), target)
                .require(sized.isPresent() || unsized.isPresent(), FORMAT, INVALID_ENUM)
                .preferRefusal(unsized.isPresent(), UNSIZED, INVALID_ENUM)
                .require(
                        Math.max(width, height) <= capabilities.limit(Limit.MAX_RENDERBUFFER_SIZE),
                        SIZE_LIMIT,
                        INVALID_VALUE)
                .allocates()
                .then(
                        FORMAT,
                        () -> state.get(RENDERBUFFER)
                                .orElseThrow()
                                .setImage(resolutions.allocate(
                                        new Image.Layout(sized.or(() -> unsized).orElseThrow(), width, height, 0))));
    }

    public Outcomes getParameter(int target, int pname) {
        Optional<RenderbufferParameter> parameter = Token.decode(RenderbufferParameter.class, pname);
        Optional<Channel> channel = Channel.ofRenderbufferQuery(pname);
        Optional<Image> image = state.get(RENDERBUFFER).flatMap(Renderbuffer::image);
        return bound(validate(), target)
                .require(parameter.isPresent() || channel.isPresent(), PARAMETER, INVALID_ENUM)
                .then(() -> {
                    if (channel.isPresent()) {
                        return image.map(each -> resolutions.query(each, channel.get(), NumberFormat.INT))
                                .orElseGet(() -> size(0));
                    }
                    return switch (parameter.orElseThrow()) {
                        case WIDTH -> size(image.map(Image::width).orElse(0));
                        case HEIGHT -> size(image.map(Image::height).orElse(0));
                        case INTERNAL_FORMAT ->
                            image.map(this::reportedFormat)
                                    .orElseGet(() -> Outcomes.of(
                                            format(INITIAL_FORMAT, BaseFormat.RGBA),
                                            format(INITIAL_FORMAT, RenderbufferFormat.RGBA4)
                                                    .tolerated()));
                    };
                });
    }

    private Validation bound(Validation check, int target) {
        return check.require(target == GL_RENDERBUFFER_OES, TARGET, INVALID_ENUM)
                .require(state.get(RENDERBUFFER).isPresent(), NEEDS_BINDING, INVALID_OPERATION);
    }

    private Outcomes size(int size) {
        return report(SIZE, QueryValue.of(Quantity.INTEGER, size), NumberFormat.INT);
    }

    private Outcomes reportedFormat(Image image) {
        BaseFormat base = image.format().base();
        Token requested = image.format() instanceof RenderbufferFormat sized ? sized : base;
        Optional<Integer> earlier = decisions.answer(image.layout());
        return Outcomes.of(Stream.concat(
                        Stream.of(requested),
                        Arrays.stream(RenderbufferFormat.values()).filter(format -> format.base() == base))
                .distinct()
                .filter(format -> earlier.orElse(format.code()) == format.code())
                .map(format ->
                        format(REPORTED_FORMAT, format).andThen(() -> decisions.decide(image.layout(), format.code())))
                .toList());
    }

    private Outcome format(Rule rule, Token format) {
        return Outcome.answer(rule, convert(QueryValue.of(format), NumberFormat.INT));
    }
}
