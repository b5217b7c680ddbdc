package glassay.model.framebuffer;

import static glassay.api.Gles.*;
import static glassay.rule.Document.*;
import static glassay.rule.Document.EXT_FBO;
import static glassay.state.StateTable.FRAMEBUFFER;
import static glassay.state.token.FramebufferStatus.*;

import glassay.api.Extension;
import glassay.model.base.Chapter;
import glassay.model.base.OtherExtensions;
import glassay.outcome.Decisions;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.ReturnValue;
import glassay.outcome.Validation;
import glassay.rule.Citation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.object.Attachment;
import glassay.state.object.Framebuffer;
import glassay.state.token.AttachmentPoint;
import glassay.state.token.FramebufferStatus;
import glassay.state.token.GlError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Framebuffer completeness, as the set of statuses that an implementation may give (EXT_framebuffer_object §4.4.4). */
public final class Completeness extends Chapter {
    private static final Citation CONDITIONS = EXT_FBO.section("4.4.4.2");

    static final Rule WELL_FORMED = Rule.allowing(
                    "completeness.well-formed",
                    "A framebuffer that breaks no condition is complete, or unsupported for its formats, and is the same whenever it has those formats.",
                    CONDITIONS)
            .settles("status-unsupported", "status-formats", "status-no-color");
    static final Rule SOME_SUPPORTED = Rule.required(
                    "completeness.some-supported", "At least one combination of formats is complete.", CONDITIONS)
            .settles("status-unsupported");
    static final Rule SURFACE = Rule.required(
                    "completeness.surface", "The window system's framebuffer is complete.", CONDITIONS)
            .settles("status-target");
    static final Rule HAS_PIXELS = Rule.required(
                    "completeness.has-pixels",
                    "An attached image has a width and a height.",
                    EXT_FBO.section("4.4.4.1"))
            .settles("storage-size", "status-several");
    static final Rule RENDERABLE = Rule.required(
                    "completeness.renderable",
                    "An attached image has a format that its point can render to: for colour, RGB or RGBA and not compressed.",
                    EXT_FBO.section("4.4.4"))
            .settles("renderable-textures", "status-several");
    static final Rule NOT_EMPTY = Rule.required(
                    "completeness.not-empty", "A framebuffer has at least one attachment.", CONDITIONS)
            .settles("status-empty");
    static final Rule SAME_SIZE = Rule.required(
                    "completeness.same-size", "All attached images have the same width and height.", CONDITIONS)
            .settles("status-several");
    static final Rule SAME_FORMAT = Rule.required(
                    "completeness.same-format", "All colour images have the same internal format.", CONDITIONS)
            .settles("status-formats");
    static final Rule NO_COLOR = Rule.allowing(
                    "completeness.no-color",
                    "A framebuffer without colour attachment 0 may be incomplete for its draw or read buffer.",
                    CONDITIONS.inferred(
                            "The section has these two conditions, and OES_framebuffer_object keeps their tokens but drops the commands that select the buffers."))
            .settles("status-no-color");
    static final Rule DELETED = Rule.tolerating(
                    "completeness.deleted",
                    "An image stays attached to a framebuffer that was not bound when its object was deleted; counting it incomplete is tolerated.",
                    EXT_FBO.section("4.4.2.2, 4.4.2.3 and 4.4.4.1"))
            .settles("delete-attached-elsewhere");
    static final Rule USE = Rule.required(
                    "completeness.use",
                    "Clearing, drawing, reading and copying give GL_INVALID_FRAMEBUFFER_OPERATION_OES exactly when the framebuffer is not complete.",
                    EXT_FBO.section("4.4.4.3"))
            .settles("incomplete-use");
    public static final Rule DEPENDENT_VALUES = Rule.undefined(
                    "completeness.dependent-values",
                    "Values that depend on the framebuffer are undefined while it is not complete.",
                    EXT_FBO.section("4.4.5"))
            .settles("incomplete-bit-depths");

    public Completeness(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    public Outcomes status(int target) {
        return validate()
                .require(target == GL_FRAMEBUFFER_OES, Framebuffers.TARGET, GlError.INVALID_ENUM)
                .then(() -> state.get(FRAMEBUFFER)
                        .map(this::statuses)
                        .orElseGet(() -> Outcomes.of(status(SURFACE, COMPLETE))));
    }

    /** Adds the check of a command that writes or reads the framebuffer. */
    public Validation use(Validation check) {
        state.get(FRAMEBUFFER).ifPresent(framebuffer -> {
            if (broken(framebuffer).isEmpty()) {
                check.consistently(
                        Combination.of(framebuffer), USE, Legality.DECLINED, GlError.INVALID_FRAMEBUFFER_OPERATION);
            } else {
                check.require(false, USE, GlError.INVALID_FRAMEBUFFER_OPERATION);
            }
        });
        return check;
    }

    /** Whether the implementation has shown that the bound framebuffer is complete. */
    public boolean isKnownComplete() {
        return state.get(FRAMEBUFFER)
                .map(framebuffer -> broken(framebuffer).isEmpty() && decisions.wasAccepted(Combination.of(framebuffer)))
                .orElse(true);
    }

    private Outcomes statuses(Framebuffer framebuffer) {
        Combination combination = Combination.of(framebuffer);
        List<Outcome> broken = broken(framebuffer);
        List<Outcome> discretionary =
                decisions.wasAccepted(combination) ? List.of() : discretionary(framebuffer, combination);
        if (!broken.isEmpty()) {
            return Outcomes.of(
                    Stream.concat(broken.stream(), discretionary.stream()).toList());
        }
        Outcome complete = status(WELL_FORMED, COMPLETE).andThen(() -> decisions.decide(combination, true));
        if (isLastChance(combination)) {
            return Outcomes.of(complete.under(SOME_SUPPORTED));
        }
        Stream<Outcome> refusals =
                discretionary.stream().map(outcome -> outcome.andThen(() -> decisions.decide(combination, false)));
        return Outcomes.of(
                Stream.concat(decisions.wasRefused(combination) ? Stream.empty() : Stream.of(complete), refusals)
                        .toList());
    }

    /** The statuses of the conditions that a framebuffer certainly breaks. */
    private List<Outcome> broken(Framebuffer framebuffer) {
        List<Outcome> broken = new ArrayList<>();
        Set<List<Integer>> sizes = new HashSet<>();
        framebuffer.attachments().forEach((point, attachment) -> {
            Optional<Image> image = attachment.image();
            sizes.add(List.of(
                    image.map(Image::width).orElse(0), image.map(Image::height).orElse(0)));
            if (image.map(Image::isEmpty).orElse(true)) {
                broken.add(status(HAS_PIXELS, INCOMPLETE_ATTACHMENT));
            } else if (!Combination.isRenderable(image.get().format(), point)) {
                broken.add(status(RENDERABLE, INCOMPLETE_ATTACHMENT));
            }
            if (attachment instanceof Attachment.OfTexture texture
                    && texture.level() > 0
                    && !capabilities.has(Extension.FBO_RENDER_MIPMAP)) {
                broken.add(status(Framebuffers.BASE_LEVEL, INCOMPLETE_ATTACHMENT));
            }
        });
        if (sizes.isEmpty()) {
            broken.add(status(NOT_EMPTY, INCOMPLETE_MISSING_ATTACHMENT));
        } else if (sizes.size() > 1) {
            broken.add(status(SAME_SIZE, INCOMPLETE_DIMENSIONS));
        }
        if (colorFormats(framebuffer).map(ImageFormat::base).distinct().count() > 1
                && !OtherExtensions.mixesColorFormats(capabilities)) {
            broken.add(status(SAME_FORMAT, INCOMPLETE_FORMATS));
        }
        return broken;
    }

    /** The statuses of the conditions that an implementation may or may not find broken. */
    private List<Outcome> discretionary(Framebuffer framebuffer, Combination combination) {
        List<Outcome> statuses = new ArrayList<>();
        if (combination.parts().stream().anyMatch(part -> part.format().isPresent())
                && !decisions.wasAccepted(combination.undeleted())) {
            statuses.add(status(WELL_FORMED, UNSUPPORTED));
        }
        if (framebuffer.attachment(AttachmentPoint.COLOR0).isEmpty()) {
            statuses.add(status(NO_COLOR, INCOMPLETE_DRAW_BUFFER));
            statuses.add(status(NO_COLOR, INCOMPLETE_READ_BUFFER));
        }
        // Two requests with one base format may or may not end in one internal format.
        if (colorFormats(framebuffer).distinct().count() > 1) {
            statuses.add(status(SAME_FORMAT, INCOMPLETE_FORMATS));
        }
        if (combination.parts().stream().anyMatch(Combination.Part::deleted)) {
            statuses.add(status(DELETED, INCOMPLETE_ATTACHMENT).tolerated());
        }
        return statuses;
    }

    private boolean isLastChance(Combination combination) {
        if (decisions.refused().noneMatch(Combination.class::isInstance)) {
            return false;
        }
        return Combination.all(capabilities).stream()
                .filter(each -> !decisions.wasRefused(each))
                .toList()
                .equals(List.of(combination));
    }

    private static Stream<ImageFormat> colorFormats(Framebuffer framebuffer) {
        return framebuffer.attachments().entrySet().stream()
                .filter(entry -> entry.getKey().isColor())
                .flatMap(entry -> entry.getValue().image().stream())
                .map(Image::format);
    }

    private static Outcome status(Rule rule, FramebufferStatus status) {
        return Outcome.answer(rule, ReturnValue.token(status));
    }
}
