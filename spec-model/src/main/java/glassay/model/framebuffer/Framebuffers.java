package glassay.model.framebuffer;

import static glassay.api.Gles.*;
import static glassay.rule.Document.*;
import static glassay.state.StateTable.FRAMEBUFFER;
import static glassay.state.token.GlError.*;

import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.model.base.Chapter;
import glassay.model.base.Names;
import glassay.outcome.Constrained;
import glassay.outcome.Decisions;
import glassay.outcome.Numbers;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.Limit;
import glassay.state.image.Image;
import glassay.state.object.Attachment;
import glassay.state.object.Framebuffer;
import glassay.state.object.GlObject;
import glassay.state.object.Renderbuffer;
import glassay.state.object.Texture;
import glassay.state.token.AttachmentParameter;
import glassay.state.token.AttachmentPoint;
import glassay.state.token.texture.ImageTarget;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryValue;
import java.util.List;
import java.util.Optional;

/** Framebuffer objects and their attachments (EXT_framebuffer_object §4.4.1, §4.4.2 and §6.1.3). */
public final class Framebuffers extends Chapter {
    static final Names.Rules NAMES = Names.Rules.of(
            "framebuffer", EXT_FBO.section("4.4.1"), EXT_FBO.section("6.1.14"), "bind-ungenerated", "is-before-bind");
    static final Rule TARGET = Rule.required(
                    "framebuffer.target", "The target is GL_FRAMEBUFFER_OES.", EXT_FBO.section("4.4.1 to 4.4.4"))
            .settles("bad-target", "status-target");
    static final Rule NEEDS_BINDING = Rule.required(
            "attachment.needs-binding",
            "Attaching and querying give GL_INVALID_OPERATION while zero is bound.",
            EXT_FBO.section("Errors"));
    static final Rule POINT = Rule.required(
                    "attachment.point",
                    "The attachment points are exactly depth, stencil and the colour points below GL_MAX_COLOR_ATTACHMENTS_OES.",
                    EXT_FBO.section("table 1.nnn"))
            .settles("color-attachment-count", "query-depth-stencil");
    static final Rule PAST_COUNT = Rule.tolerating(
                    "attachment.past-count",
                    "A colour point past the count gives GL_INVALID_ENUM; GL_INVALID_OPERATION, as in ES 3.2, is tolerated.",
                    EXT_FBO.section("table 1.nnn and Errors"))
            .settles("color-attachment-count");
    static final Rule OBJECT = Rule.required(
                    "attachment.object",
                    "Exactly the objects that exist can be attached, with or without an image, and a texture only by a target of its own kind.",
                    EXT_FBO.section("4.4.2.2 and 4.4.2.3"))
            .settles("attach-unready-object");
    static final Rule OBJECT_TARGET = Rule.allowing(
                    "attachment.object-target",
                    "Attaching by a token that is no image's target gives GL_INVALID_ENUM or GL_INVALID_OPERATION.",
                    EXT_FBO.section("4.4.2.2 and 4.4.2.3")
                            .inferred("Both errors apply: the token is not allowable, and no object is of that kind."))
            .settles("attach-bad-textarget", "attach-bad-renderbuffertarget");
    static final Rule LEVEL = Rule.required(
                    "attachment.level",
                    "A level lies between 0 and the base 2 logarithm of the largest size.",
                    EXT_FBO.section("4.4.2.3"))
            .settles("attach-level");
    static final Rule BASE_LEVEL = Rule.allowing(
                    "attachment.base-level",
                    "Without OES_fbo_render_mipmap a level above 0 gives GL_INVALID_VALUE, or a framebuffer that is not complete.",
                    PACK.section("chapter 8")
                            .inferred(
                                    "The chapter says that other levels are not supported, and names no error or status for them."))
            .of(Extension.FRAMEBUFFER_OBJECT)
            .settles("attach-level");
    static final Rule ANY_LEVEL = Rule.required(
                    "attachment.any-level",
                    "With OES_fbo_render_mipmap every level in range can be attached.",
                    OES_RENDER_MIPMAP.section("Overview"))
            .settles("attach-level");
    static final Rule DETACH = Rule.tolerating(
                    "attachment.detach",
                    "Name zero detaches, whatever the object's target and level; GL_INVALID_VALUE for a level other than 0, as in ES 2.0, is tolerated.",
                    EXT_FBO.section("4.4.2.2 and 4.4.2.3"))
            .settles("detach-ignores-arguments");
    static final Rule QUERY = Rule.required(
                    "attachment.query",
                    "An attachment point reports the type and name of what is attached, and the level and face of a texture only.",
                    EXT_FBO.section("6.1.3"))
            .settles("attachment-table-command", "none-constant", "initial-cube-face", "query-depth-stencil");
    static final Rule EMPTY_QUERY = Rule.allowing(
                    "attachment.query-empty",
                    "The name, level and face of an empty attachment point give GL_INVALID_ENUM or their initial values, and the last two may give GL_INVALID_OPERATION.",
                    EXT_FBO.section("table 5.nnn")
                            .inferred("No binding text says what these queries do on an empty point."))
            .settles("query-none-attachment");
    static final Rule FACE_OF_2D = Rule.tolerating(
                    "attachment.face-of-2d",
                    "The face of an attached 2D texture is 0; the table's initial value, positive x, is tolerated.",
                    EXT_FBO.section("6.1.3"))
            .settles("initial-cube-face");
    static final Rule Z_OFFSET = Rule.allowing(
            "attachment.z-offset",
            "The z offset of an attached texture, which OES_framebuffer_object lists and JSR 239 lacks, gives GL_INVALID_ENUM or 0.",
            OES_FBO.section("New Tokens")
                    .inferred("The token is listed without condition, but it is for 3D textures, which ES 1.1 lacks."));
    static final Rule DELETED_NAME = Rule.undefined(
                    "attachment.deleted-name",
                    "The name of an attached object that has been deleted is undefined.",
                    EXT_FBO.section("4.4.2.2")
                            .inferred(
                                    "The image stays attached while the name becomes unused, and the text does not say what a query then gives."))
            .settles("delete-attached-elsewhere");

    /** FRAMEBUFFER_ATTACHMENT_TEXTURE_3D_ZOFFSET_OES. */
    public static final int Z_OFFSET_QUERY = 0x8CD4;

    private final Names<Framebuffer> names;

    public Framebuffers(ContextState state, Decisions decisions) {
        super(state, decisions);
        names = new Names<>(
                state,
                decisions,
                state.objects().framebuffers(),
                NAMES,
                framebuffer -> state.unbind(FRAMEBUFFER, framebuffer));
    }

    public Names<Framebuffer> names() {
        return names;
    }

    public Outcomes bind(int target, int name) {
        return validate()
                .require(target == GL_FRAMEBUFFER_OES, TARGET, INVALID_ENUM)
                .then(
                        NAMES.exists(),
                        () -> state.set(
                                FRAMEBUFFER, state.objects().framebuffers().obtain(name, Framebuffer::new)));
    }

    public Outcomes attachRenderbuffer(int target, AttachmentPoint point, int renderbufferTarget, int name) {
        Validation check = point(target, point);
        if (name == 0) {
            return check.then(DETACH, () -> bound().detach(point));
        }
        Optional<Renderbuffer> renderbuffer = state.objects().renderbuffers().find(name);
        return check.require(renderbufferTarget == GL_RENDERBUFFER_OES, OBJECT_TARGET, INVALID_ENUM, INVALID_OPERATION)
                .require(renderbuffer.isPresent(), OBJECT, INVALID_OPERATION)
                .then(OBJECT, () -> bound().attach(point, new Attachment.OfRenderbuffer(renderbuffer.orElseThrow())));
    }

    public Outcomes attachTexture(int target, AttachmentPoint point, int textureTarget, int name, int level) {
        Validation check = point(target, point);
        if (name == 0) {
            return check.permitRefusal(level != 0, DETACH, INVALID_VALUE).then(DETACH, () -> bound().detach(point));
        }
        Optional<Texture> texture = state.objects().textures().find(name);
        Optional<ImageTarget> image =
                capabilities.imageTarget(textureTarget).filter(each -> capabilities.meets(each.extension()));
        int lastLevel = Image.log2(
                capabilities.maxSize(image.orElse(ImageTarget.TEXTURE_2D).kind()));
        return check.require(image.isPresent(), OBJECT_TARGET, INVALID_ENUM, INVALID_OPERATION)
                .require(
                        texture.isPresent()
                                && image.map(each ->
                                                each.kind() == texture.get().kind())
                                        .orElse(true),
                        OBJECT,
                        INVALID_OPERATION)
                .require(level >= 0 && level <= lastLevel, LEVEL, INVALID_VALUE)
                .preferRefusal(level > 0 && !capabilities.has(Extension.FBO_RENDER_MIPMAP), BASE_LEVEL, INVALID_VALUE)
                .then(
                        level > 0 && capabilities.has(Extension.FBO_RENDER_MIPMAP) ? ANY_LEVEL : OBJECT,
                        () -> bound().attach(
                                        point,
                                        new Attachment.OfTexture(texture.orElseThrow(), image.orElseThrow(), level)));
    }

    public Outcomes getAttachmentParameter(int target, AttachmentPoint point, int pname) {
        Validation check = point(target, point);
        Optional<Attachment> attachment = state.get(FRAMEBUFFER).flatMap(framebuffer -> framebuffer.attachment(point));
        if (pname == Z_OFFSET_QUERY) {
            return check.require(!(attachment.orElse(null) instanceof Attachment.OfRenderbuffer), QUERY, INVALID_ENUM)
                    .preferRefusal(true, Z_OFFSET, INVALID_ENUM)
                    .permitRefusal(attachment.isEmpty(), EMPTY_QUERY, INVALID_OPERATION)
                    .then(() -> report(QUERY, QueryValue.of(Quantity.INTEGER, 0), NumberFormat.INT));
        }
        AttachmentParameter parameter = check.token(AttachmentParameter.class, pname, QUERY);
        if (attachment.isEmpty()) {
            check.preferRefusal(parameter != AttachmentParameter.OBJECT_TYPE, EMPTY_QUERY, INVALID_ENUM)
                    .permitRefusal(
                            parameter == AttachmentParameter.TEXTURE_LEVEL
                                    || parameter == AttachmentParameter.TEXTURE_CUBE_MAP_FACE,
                            EMPTY_QUERY,
                            INVALID_OPERATION);
            Outcomes none = token(GL_NONE_OES);
            return check.then(() -> parameter == AttachmentParameter.TEXTURE_CUBE_MAP_FACE
                    ? none.or(face(ImageTarget.POSITIVE_X))
                    : none);
        }
        GlObject object = attachment.get().object();
        Optional<Attachment.OfTexture> texture =
                attachment.filter(Attachment.OfTexture.class::isInstance).map(Attachment.OfTexture.class::cast);
        check.require(
                texture.isPresent()
                        || parameter == AttachmentParameter.OBJECT_TYPE
                        || parameter == AttachmentParameter.OBJECT_NAME,
                QUERY,
                INVALID_ENUM);
        return check.then(() -> switch (parameter) {
            case OBJECT_TYPE -> token(texture.isPresent() ? GL_TEXTURE : GL_RENDERBUFFER_OES);
            case OBJECT_NAME -> {
                Outcomes name = report(QUERY, GlObject.nameOf(Optional.of(object)), NumberFormat.INT);
                yield object.isDeleted()
                        ? Outcomes.answer(
                                DELETED_NAME, Constrained.anything(name.first().answer()))
                        : name;
            }
            case TEXTURE_LEVEL ->
                report(
                        QUERY,
                        QueryValue.of(Quantity.INTEGER, texture.orElseThrow().level()),
                        NumberFormat.INT);
            case TEXTURE_CUBE_MAP_FACE -> {
                ImageTarget image = texture.orElseThrow().target();
                yield image == ImageTarget.TEXTURE_2D
                        ? token(0).or(face(ImageTarget.POSITIVE_X)
                                .under(FACE_OF_2D)
                                .tolerated())
                        : Outcomes.of(face(image));
            }
        });
    }

    private Validation point(int target, AttachmentPoint point) {
        boolean exists = point.isColor()
                ? point.code() - GL_COLOR_ATTACHMENT0_OES < capabilities.limit(Limit.MAX_COLOR_ATTACHMENTS)
                : point.equals(AttachmentPoint.DEPTH) || point.equals(AttachmentPoint.STENCIL);
        return validate()
                .require(target == GL_FRAMEBUFFER_OES, TARGET, INVALID_ENUM)
                .require(state.get(FRAMEBUFFER).isPresent(), NEEDS_BINDING, INVALID_OPERATION)
                .require(exists, POINT, INVALID_ENUM)
                .permitRefusal(!exists && point.isColor(), PAST_COUNT, INVALID_OPERATION);
    }

    private Framebuffer bound() {
        return state.get(FRAMEBUFFER).orElseThrow();
    }

    private Outcomes token(int code) {
        return report(QUERY, QueryValue.of(Quantity.TOKEN, code), NumberFormat.INT);
    }

    /** A face by Khronos's number, or by the one that the implementation declares. */
    private Outcome face(ImageTarget face) {
        List<Numbers.Interval> legal =
                List.of(Numbers.Interval.of(face.code()), Numbers.Interval.of(capabilities.declared(face)));
        return Outcome.answer(
                QUERY, new Numbers(NumberFormat.INT, true, List.of(new Numbers.Element(face.code(), legal))));
    }
}
