package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.Buffer;

/**
 * The arguments of a pointer call.
 *
 * @param owner the caller's buffer, or null if the array lies in a buffer object
 * @param buffer the name of the buffer object, or 0
 * @param start the position of the caller's buffer, or the offset into the buffer object
 * @param limit the limit of the caller's buffer
 */
record ArrayPointer(Slot slot, int size, int type, int stride, Buffer owner, int buffer, int start, int limit) {
    /** Makes the call again. It changes the client's active unit and the array buffer binding. */
    void send(Gles gl) {
        gl.glClientActiveTexture(GL_TEXTURE0 + slot.unit());
        gl.glBindBuffer(GL_ARRAY_BUFFER, buffer);
        if (owner == null) {
            sendOffset(gl);
            return;
        }
        int position = owner.position();
        int end = owner.limit();
        owner.limit(limit).position(start);
        try {
            sendOwner(gl);
        } finally {
            owner.limit(end).position(position);
        }
    }

    private void sendOffset(Gles gl) {
        switch (slot.array()) {
            case GL_VERTEX_ARRAY -> gl.glVertexPointer(size, type, stride, start);
            case GL_NORMAL_ARRAY -> gl.glNormalPointer(type, stride, start);
            case GL_COLOR_ARRAY -> gl.glColorPointer(size, type, stride, start);
            case GL_TEXTURE_COORD_ARRAY -> gl.glTexCoordPointer(size, type, stride, start);
            case GL_POINT_SIZE_ARRAY_OES -> gl.glPointSizePointerOES(type, stride, start);
            case GL_WEIGHT_ARRAY_OES -> gl.glWeightPointerOES(size, type, stride, start);
            default -> gl.glMatrixIndexPointerOES(size, type, stride, start);
        }
    }

    private void sendOwner(Gles gl) {
        switch (slot.array()) {
            case GL_VERTEX_ARRAY -> gl.glVertexPointer(size, type, stride, owner);
            case GL_NORMAL_ARRAY -> gl.glNormalPointer(type, stride, owner);
            case GL_COLOR_ARRAY -> gl.glColorPointer(size, type, stride, owner);
            case GL_TEXTURE_COORD_ARRAY -> gl.glTexCoordPointer(size, type, stride, owner);
            case GL_POINT_SIZE_ARRAY_OES -> gl.glPointSizePointerOES(type, stride, owner);
            case GL_WEIGHT_ARRAY_OES -> gl.glWeightPointerOES(size, type, stride, owner);
            default -> gl.glMatrixIndexPointerOES(size, type, stride, owner);
        }
    }
}
