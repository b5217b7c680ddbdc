package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.state.Limit;
import glassay.state.image.BaseFormat;
import glassay.state.image.Channel;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.token.RenderbufferParameter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The part of {@link ScriptBuilder} that makes renderbuffers and framebuffer objects, and asks about them. */
public interface FramebufferSteps extends TextureSteps {
    int COLOR = GL_COLOR_ATTACHMENT0_OES;
    int DEPTH = GL_DEPTH_ATTACHMENT_OES;
    int STENCIL = GL_STENCIL_ATTACHMENT_OES;
    List<Integer> POINTS = List.of(COLOR, DEPTH, STENCIL);

    List<Integer> RENDERBUFFER_PARAMETERS = Stream.concat(
                    Arrays.stream(RenderbufferParameter.values()).map(RenderbufferParameter::code),
                    Arrays.stream(Channel.values()).map(Channel::renderbufferQuery))
            .toList();

    /** Binds a new framebuffer object. */
    default int newFramebuffer() {
        needs(Extension.FRAMEBUFFER_OBJECT);
        int name = genFramebuffer();
        bindFramebuffer(name);
        return name;
    }

    default void bindFramebuffer(int name) {
        glBindFramebufferOES(GL_FRAMEBUFFER_OES, name);
    }

    /** Binds a new renderbuffer without storage. */
    default int newRenderbuffer() {
        needs(Extension.FRAMEBUFFER_OBJECT);
        int name = genRenderbuffer();
        glBindRenderbufferOES(GL_RENDERBUFFER_OES, name);
        return name;
    }

    /** Binds a new renderbuffer. The case is unsupported if the implementation need not take the format or the size. */
    default int newRenderbuffer(RenderbufferFormat format, int width, int height) {
        int name = newRenderbuffer();
        storage(format, width, height);
        return name;
    }

    /** Gives the bound renderbuffer new storage, on the same terms. */
    default void storage(RenderbufferFormat format, int width, int height) {
        needs(format.isOffered(capabilities().extensions()), TokenNames.name(format.code()) + " is not offered");
        needs(
                Math.max(width, height) <= limit(Limit.MAX_RENDERBUFFER_SIZE),
                "no renderbuffer of " + width + " x " + height + " is offered");
        glRenderbufferStorageOES(GL_RENDERBUFFER_OES, format.code(), width, height);
    }

    default void attachRenderbuffer(int point, int renderbuffer) {
        glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, point, GL_RENDERBUFFER_OES, renderbuffer);
    }

    default void attachTexture(int point, int target, int texture) {
        glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, point, target, texture, 0);
    }

    /** Attaches a new renderbuffer or 2D texture, whichever takes the format, and gives its name. */
    default int attachNew(int point, ImageFormat format, int width, int height) {
        if (format instanceof RenderbufferFormat sized) {
            int renderbuffer = newRenderbuffer(sized, width, height);
            attachRenderbuffer(point, renderbuffer);
            return renderbuffer;
        }
        int texture = newTexture(GL_TEXTURE_2D);
        if (format instanceof PalettedFormat paletted) {
            blankPalettedImage(GL_TEXTURE_2D, paletted, width, height);
        } else {
            blankImage(GL_TEXTURE_2D, 0, (PixelFormat) format, width, height);
        }
        attachTexture(point, GL_TEXTURE_2D, texture);
        return texture;
    }

    /** The same at the point where the format belongs. */
    default int attachNew(ImageFormat format, int width, int height) {
        int point = format.base().isColor() ? COLOR : format.base() == BaseFormat.DEPTH ? DEPTH : STENCIL;
        return attachNew(point, format, width, height);
    }

    /** Binds a new framebuffer object with level 0 of a texture as its colour. */
    default void renderTo(int target, int texture) {
        newFramebuffer();
        attachTexture(COLOR, target, texture);
        inspectFramebuffer();
    }

    default void checkStatus() {
        glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES);
    }

    /** Binds a new 2D texture with a copy of a square of the bound framebuffer. That is the only way to show a renderbuffer. */
    default void copyToNewTexture(BaseFormat format, int side) {
        newTexture(GL_TEXTURE_2D);
        glCopyTexImage2D(GL_TEXTURE_2D, 0, format.code(), 0, 0, side, side, 0);
    }

    /** Asks for the status and the bit depths of the bound framebuffer. The envelope is wide until it has seen them. */
    default void inspectFramebuffer() {
        checkStatus();
        Arrays.stream(Channel.values()).forEach(channel -> getIntegers(channel.framebufferQuery()));
    }

    /** Asks for every parameter of the bound renderbuffer. */
    default void getRenderbuffer() {
        RENDERBUFFER_PARAMETERS.forEach(this::getRenderbuffer);
    }

    default void getRenderbuffer(int pname) {
        getInteger(Command.GET_RENDERBUFFER_PARAMETER, GL_RENDERBUFFER_OES, pname);
    }

    default void getAttachment(int point, int pname) {
        getInteger(Command.GET_ATTACHMENT_PARAMETER, GL_FRAMEBUFFER_OES, point, pname);
    }

    /** Asks for the type and the name of what is attached. */
    default void getAttached(int point) {
        getAttachment(point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES);
        getAttachment(point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES);
    }

    /** Asks what kind of object each point holds, which is the one question that an empty point must answer. */
    default void getAttachedTypes() {
        POINTS.forEach(point -> getAttachment(point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES));
    }
}
