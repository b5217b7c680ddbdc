package glassay.state.token;

import static glassay.api.Gles.*;

import glassay.api.Token;

/** What can be asked of an attachment point (EXT_framebuffer_object §6.1.3). */
public enum AttachmentParameter implements Token {
    OBJECT_TYPE(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES),
    OBJECT_NAME(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES),
    TEXTURE_LEVEL(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL_OES),
    TEXTURE_CUBE_MAP_FACE(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE_OES);

    private final int code;

    AttachmentParameter(int code) {
        this.code = code;
    }

    @Override
    public int code() {
        return code;
    }
}
