package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.TokenNames;
import glassay.state.Limit;
import glassay.state.image.Channel;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.token.RenderbufferParameter;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Steps that make renderbuffers and framebuffer objects, and that ask about them. */
public final class FramebufferSteps {
    public static final List<Integer> POINTS =
            List.of(GL_COLOR_ATTACHMENT0_OES, GL_DEPTH_ATTACHMENT_OES, GL_STENCIL_ATTACHMENT_OES);

    public static final List<Integer> RENDERBUFFER_PARAMETERS = Stream.concat(
                    Arrays.stream(RenderbufferParameter.values()).map(RenderbufferParameter::code),
                    Arrays.stream(Channel.values()).map(Channel::renderbufferQuery))
            .toList();

    private FramebufferSteps() {}

    /** Binds a new framebuffer object. */
    public static int framebuffer(ScriptBuilder gl) {
        gl.needs(Extension.FRAMEBUFFER_OBJECT);
        int name = gl.genFramebuffer();
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, name);
        return name;
    }

    /** Binds a new renderbuffer without storage. */
    public static int renderbuffer(ScriptBuilder gl) {
        gl.needs(Extension.FRAMEBUFFER_OBJECT);
        int name = gl.genRenderbuffer();
        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, name);
        return name;
    }

    /** Binds a new renderbuffer. The case is unsupported if the implementation need not take the format or the size. */
    public static int renderbuffer(ScriptBuilder gl, RenderbufferFormat format, int width, int height) {
        int name = renderbuffer(gl);
        storage(gl, format, width, height);
        return name;
    }

    /** Gives the bound renderbuffer new storage, on the same terms. */
    public static void storage(ScriptBuilder gl, RenderbufferFormat format, int width, int height) {
        gl.needs(format.isOffered(gl.profile().extensions()), TokenNames.name(format.code()) + " is not offered");
        gl.needs(
                Math.max(width, height) <= gl.limit(Limit.MAX_RENDERBUFFER_SIZE),
                "no renderbuffer of " + width + " x " + height + " is offered");
        gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, format.code(), width, height);
    }

    public static void attachRenderbuffer(ScriptBuilder gl, int point, int renderbuffer) {
        gl.glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, point, GL_RENDERBUFFER_OES, renderbuffer);
    }

    public static void attachTexture(ScriptBuilder gl, int point, int target, int texture) {
        gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, point, target, texture, 0);
    }

    /** Attaches a new renderbuffer or 2D texture, whichever takes the format, and gives its name. */
    public static int attachNew(ScriptBuilder gl, int point, ImageFormat format, int width, int height) {
        if (format instanceof RenderbufferFormat sized) {
            int renderbuffer = renderbuffer(gl, sized, width, height);
            attachRenderbuffer(gl, point, renderbuffer);
            return renderbuffer;
        }
        int texture = TextureSteps.bindNew(gl, GL_TEXTURE_2D);
        if (format instanceof PalettedFormat paletted) {
            TextureSteps.paletted(gl, GL_TEXTURE_2D, paletted, width, height);
        } else {
            TextureSteps.image(gl, GL_TEXTURE_2D, 0, (PixelFormat) format, width, height);
        }
        attachTexture(gl, point, GL_TEXTURE_2D, texture);
        return texture;
    }

    public static void status(ScriptBuilder gl) {
        gl.glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES);
    }

    /** Asks for every parameter of the bound renderbuffer. */
    public static void getRenderbuffer(ScriptBuilder gl) {
        RENDERBUFFER_PARAMETERS.forEach(pname -> getRenderbuffer(gl, pname));
    }

    public static void getRenderbuffer(ScriptBuilder gl, int pname) {
        gl.send(Command.GET_RENDERBUFFER_PARAMETER, NumberFormat.INT, GL_RENDERBUFFER_OES, pname, Operand.room(1));
    }

    public static void getAttachment(ScriptBuilder gl, int point, int pname) {
        gl.send(Command.GET_ATTACHMENT_PARAMETER, NumberFormat.INT, GL_FRAMEBUFFER_OES, point, pname, Operand.room(1));
    }

    /** Asks for the type and the name of what is attached. */
    public static void getAttached(ScriptBuilder gl, int point) {
        getAttachment(gl, point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES);
        getAttachment(gl, point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES);
    }

    /** Asks what kind of object each point holds, which is the one question that an empty point must answer. */
    public static void getAttachedTypes(ScriptBuilder gl) {
        POINTS.forEach(point -> getAttachment(gl, point, GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES));
    }
}
