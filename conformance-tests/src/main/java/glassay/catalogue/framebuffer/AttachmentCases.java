package glassay.catalogue.framebuffer;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.FramebufferSteps.COLOR;
import static glassay.catalogue.kit.FramebufferSteps.DEPTH;
import static glassay.catalogue.kit.FramebufferSteps.POINTS;
import static glassay.catalogue.kit.TextureSteps.FACES;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ObjectKind;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.GetterCases;
import glassay.model.framebuffer.Framebuffers;
import glassay.state.Limit;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.token.AttachmentParameter;
import glassay.state.token.texture.ImageTarget;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Attaching, detaching and deleting images, and what the attachment points report. */
public final class AttachmentCases {
    private static final int SIZE = 4;

    private static final List<Integer> PARAMETERS = Arrays.stream(AttachmentParameter.values())
            .map(AttachmentParameter::code)
            .toList();

    /** The kinds of object whose images can be attached. */
    private enum Owner {
        RENDERBUFFER,
        TEXTURE_2D,
        CUBE_MAP;

        int create(ScriptBuilder gl) {
            return switch (this) {
                case RENDERBUFFER -> gl.newRenderbuffer(RenderbufferFormat.RGB565, SIZE, SIZE);
                case TEXTURE_2D -> gl.newTexture(PixelFormat.RGBA_8888, SIZE, SIZE);
                case CUBE_MAP -> gl.newCubeMap(SIZE);
            };
        }

        void attach(ScriptBuilder gl, int point, int name) {
            if (this == RENDERBUFFER) {
                gl.attachRenderbuffer(point, name);
            } else {
                gl.attachTexture(point, this == CUBE_MAP ? GL_TEXTURE_CUBE_MAP_NEGATIVE_Y : GL_TEXTURE_2D, name);
            }
        }

        int attachNew(ScriptBuilder gl, int point) {
            int name = create(gl);
            attach(gl, point, name);
            return name;
        }

        void bind(ScriptBuilder gl, int name) {
            if (this == RENDERBUFFER) {
                gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, name);
            } else {
                gl.glBindTexture(this == CUBE_MAP ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D, name);
            }
        }

        void delete(ScriptBuilder gl, int name) {
            ObjectKind kind = this == RENDERBUFFER ? ObjectKind.RENDERBUFFER : ObjectKind.TEXTURE;
            kind.delete(gl, name);
            kind.ask(gl, name);
        }
    }

    private AttachmentCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("attachment").about(Extension.FRAMEBUFFER_OBJECT);
        Cases state = all.under("framebuffer").about(Extension.FRAMEBUFFER_OBJECT);
        Consumer<ScriptBuilder> bind = gl -> Owner.RENDERBUFFER.bind(gl, 7);
        GetterCases.addState(
                state,
                bind.andThen(gl -> gl.bindFramebuffer(11)),
                GL_RENDERBUFFER_BINDING_OES,
                GL_FRAMEBUFFER_BINDING_OES);
        GetterCases.addLimits(state, GL_MAX_RENDERBUFFER_SIZE_OES, GL_MAX_COLOR_ATTACHMENTS_OES);
        Cases bound = cases.before(ScriptBuilder::newFramebuffer);
        for (Owner owner : Owner.values()) {
            Cases own = cases.under(TokenNames.slug(owner.name()));
            addAttaching(own, owner);
            addDeleting(own.under("delete"), owner);
        }
        addPoints(bound);
        addLevels(bound.under("level"));
        addDetaching(bound.under("detach"));
        cases.addEach("cube-map.face", FACES, AttachmentCases::attachFace);
        cases.add("cube-map.declared-faces", gl -> gl.declaredFaces().forEach(face -> attachFace(gl, face)));
        bound.addForms("query", Command.GET_ATTACHMENT_PARAMETER, (gl, form) -> {
            gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 7);
            gl.attachRenderbuffer(GL_DEPTH_ATTACHMENT_OES, 7);
            gl.glBindTexture(GL_TEXTURE_2D, 11);
            gl.attachTexture(COLOR, GL_TEXTURE_2D, 11);
            for (int point : List.of(COLOR, GL_DEPTH_ATTACHMENT_OES)) {
                gl.send(form, GL_FRAMEBUFFER_OES, point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES, Operand.room(1));
                gl.send(form, GL_FRAMEBUFFER_OES, point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES, Operand.room(1));
            }
            gl.send(form, GL_FRAMEBUFFER_OES, COLOR, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL_OES, Operand.room(1));
            gl.send(form, GL_FRAMEBUFFER_OES, COLOR, Framebuffers.Z_OFFSET_QUERY, Operand.room(1));
        });
        bound.addEach("empty", PARAMETERS, (gl, pname) -> POINTS.forEach(point -> gl.getAttachment(point, pname)));
    }

    private static void addAttaching(Cases cases, Owner owner) {
        Cases bound = cases.before(ScriptBuilder::newFramebuffer);
        bound.addEach("at", POINTS, (gl, point) -> {
            // A second object keeps the attached one's name apart from the framebuffer's and from the bound one.
            owner.create(gl);
            int name = owner.create(gl);
            owner.bind(gl, 0);
            owner.attach(gl, point, name);
            gl.getAttachedTypes();
            PARAMETERS.forEach(pname -> gl.getAttachment(point, pname));
            gl.getIntegers(GL_RENDERBUFFER_BINDING_OES, GL_TEXTURE_BINDING_2D);
        });
        bound.addEach("replaces", Owner.values(), (gl, earlier) -> {
            earlier.attachNew(gl, COLOR);
            owner.attachNew(gl, COLOR);
            PARAMETERS.forEach(pname -> gl.getAttachment(COLOR, pname));
        });
        cases.add("own-framebuffer", gl -> {
            int first = gl.newFramebuffer();
            owner.attachNew(gl, COLOR);
            gl.newFramebuffer();
            gl.getAttachedTypes();
            owner.attachNew(gl, COLOR);
            gl.between(unused -> gl.getAttached(COLOR), () -> gl.bindFramebuffer(first));
        });
        cases.add("without-image", gl -> {
            gl.needs(owner != Owner.CUBE_MAP || gl.has(Extension.TEXTURE_CUBE_MAP), "cube maps are not advertised");
            gl.newFramebuffer();
            owner.bind(gl, 7);
            owner.attach(gl, COLOR, 7);
            gl.getAttached(COLOR);
            gl.checkStatus();
        });
        cases.add("high-name", gl -> {
            owner.create(gl);
            gl.newFramebuffer();
            owner.bind(gl, 0x80000005);
            owner.attach(gl, COLOR, 0x80000005);
            gl.getAttached(COLOR);
        });
    }

    private static void addDeleting(Cases cases, Owner owner) {
        Cases bound = cases.before(ScriptBuilder::newFramebuffer);
        bound.add("framebuffer-bound", gl -> {
            int name = owner.attachNew(gl, COLOR);
            gl.checkStatus();
            owner.delete(gl, name);
            gl.getAttachedTypes();
            gl.checkStatus();
        });
        bound.add("at-every-point", gl -> {
            int name = owner.create(gl);
            POINTS.forEach(point -> owner.attach(gl, point, name));
            gl.between(ScriptBuilder::getAttachedTypes, () -> owner.delete(gl, name));
        });
        bound.add("other-image-stays", gl -> {
            owner.attachNew(gl, COLOR);
            owner.delete(gl, owner.attachNew(gl, GL_DEPTH_ATTACHMENT_OES));
            gl.getAttachedTypes();
            gl.getAttached(COLOR);
        });
        cases.add("framebuffer-unbound", gl -> {
            int unbound = gl.newFramebuffer();
            int name = owner.attachNew(gl, COLOR);
            gl.newFramebuffer();
            owner.attach(gl, COLOR, name);
            owner.delete(gl, name);
            gl.getAttachedTypes();
            gl.bindFramebuffer(unbound);
            gl.getAttached(COLOR);
            gl.checkStatus();
            gl.glClear(GL_COLOR_BUFFER_BIT);
        });
        cases.add("name-used-again", gl -> {
            int unbound = gl.newFramebuffer();
            int name = owner.attachNew(gl, COLOR);
            gl.bindFramebuffer(0);
            owner.delete(gl, name);
            owner.bind(gl, name);
            gl.bindFramebuffer(unbound);
            gl.checkStatus();
            gl.between(ScriptBuilder::getAttachedTypes, () -> owner.delete(gl, name));
        });
        cases.add("framebuffer-itself", gl -> {
            int framebuffer = gl.newFramebuffer();
            int name = owner.attachNew(gl, COLOR);
            gl.glDeleteFramebuffersOES(1, new int[] {framebuffer}, 0);
            gl.checkStatus();
            gl.bindFramebuffer(framebuffer);
            gl.getAttachedTypes();
            owner.attach(gl, COLOR, name);
            gl.getAttached(COLOR);
        });
    }

    /** A colour point works if it lies below the implementation's count, and is refused if not. */
    private static void addPoints(Cases cases) {
        List<Integer> points =
                IntStream.rangeClosed(COLOR, GL_COLOR_ATTACHMENT15_OES).boxed().toList();
        cases.addEach("point", points, (gl, point) -> {
            gl.getAttachment(point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES);
            for (Owner owner : List.of(Owner.RENDERBUFFER, Owner.TEXTURE_2D)) {
                int name = owner.create(gl);
                gl.between(ScriptBuilder::getAttachedTypes, () -> owner.attach(gl, point, name));
                if (point - COLOR < gl.limit(Limit.MAX_COLOR_ATTACHMENTS)) {
                    gl.getAttached(point);
                }
            }
        });
    }

    private static void addLevels(Cases cases) {
        Map<String, IntUnaryOperator> levels =
                Map.of("negative", last -> -1, "one", last -> 1, "last", last -> last, "past-last", last -> last + 1);
        for (ImageTarget target : List.of(ImageTarget.TEXTURE_2D, ImageTarget.NEGATIVE_X)) {
            levels.forEach((name, level) ->
                    cases.add(TokenNames.slug(target.kind().name()) + "." + name, gl -> {
                        int last = Image.log2(gl.capabilities().maxSize(target.kind()));
                        attachLevel(gl, target, level.applyAsInt(last));
                    }));
        }
        cases.about(Extension.FBO_RENDER_MIPMAP).add("render", gl -> {
            attachLevel(gl, ImageTarget.TEXTURE_2D, 1);
            gl.attachNew(GL_DEPTH_ATTACHMENT_OES, RenderbufferFormat.DEPTH16, SIZE, SIZE);
            gl.checkStatus();
            gl.storage(RenderbufferFormat.DEPTH16, SIZE / 2, SIZE / 2);
            gl.checkStatus();
            gl.glClear(GL_COLOR_BUFFER_BIT);
        });
    }

    private static void attachLevel(ScriptBuilder gl, ImageTarget target, int level) {
        Owner owner = target == ImageTarget.TEXTURE_2D ? Owner.TEXTURE_2D : Owner.CUBE_MAP;
        int name = owner.attachNew(gl, COLOR);
        for (int face : owner == Owner.CUBE_MAP ? FACES : List.of(GL_TEXTURE_2D)) {
            for (int each = 1; SIZE >> each > 0; each++) {
                gl.blankImage(face, each, PixelFormat.RGBA_8888, SIZE >> each, SIZE >> each);
            }
        }
        gl.glTexParameterf(target.kind().code(), GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
        gl.between(
                unused -> gl.getAttachment(COLOR, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL_OES),
                () -> gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, COLOR, target.code(), name, level));
        gl.checkStatus();
    }

    private static void addDetaching(Cases all) {
        for (Owner owner : List.of(Owner.RENDERBUFFER, Owner.TEXTURE_2D)) {
            Cases cases = all.under(TokenNames.slug(owner.name()))
                    .before(gl -> owner.attachNew(gl, COLOR))
                    .before(gl -> gl.attachNew(DEPTH, RenderbufferFormat.DEPTH16, SIZE, SIZE))
                    .between(ScriptBuilder::getAttachedTypes);
            cases.add("as-renderbuffer", gl -> gl.attachRenderbuffer(COLOR, 0));
            cases.add("as-texture", gl -> gl.attachTexture(COLOR, GL_TEXTURE_2D, 0));
            cases.add("bad-renderbuffertarget", gl -> gl.glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, COLOR, 0, 0));
            cases.add("bad-textarget", gl -> gl.attachTexture(COLOR, 0, 0));
            cases.add("bad-level", gl -> gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, COLOR, GL_TEXTURE_2D, 0, -1));
        }
    }

    private static void attachFace(ScriptBuilder gl, int face) {
        gl.newFramebuffer();
        gl.attachTexture(COLOR, face, gl.newCubeMap(SIZE));
        gl.getAttachment(COLOR, GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE_OES);
        gl.checkStatus();
    }
}
