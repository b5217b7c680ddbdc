package glassay.assurance.history;

import static glassay.api.Gles.*;

/** One of the vertex arrays: its token, and its unit if it holds texture coordinates. */
record Slot(int array, int unit) {
    static final Slot VERTEX = new Slot(GL_VERTEX_ARRAY, 0);
    static final Slot NORMAL = new Slot(GL_NORMAL_ARRAY, 0);
    static final Slot COLOR = new Slot(GL_COLOR_ARRAY, 0);

    static Slot texture(int unit) {
        return new Slot(GL_TEXTURE_COORD_ARRAY, unit);
    }

    boolean isTexture() {
        return array == GL_TEXTURE_COORD_ARRAY;
    }
}
