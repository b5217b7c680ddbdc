package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Queries of a sound context that leave it as it was. Texture units are counted from 0. */
class Readings {
    private final Gles gl;
    private final int units;
    private final int[] surface;
    private final Set<String> extensions;

    Readings(Gles gl) {
        this.gl = gl;
        this.units = integer(GL_MAX_TEXTURE_UNITS);
        this.surface = integers(GL_VIEWPORT);
        this.extensions = new HashSet<>(List.of(gl.glGetString(GL_EXTENSIONS).split(" ")));
    }

    /** The sound context. */
    final Gles gl() {
        return gl;
    }

    final boolean has(String extension) {
        return extensions.contains(extension);
    }

    final int surfaceWidth() {
        return surface[2];
    }

    final int surfaceHeight() {
        return surface[3];
    }

    final int integer(int pname) {
        return integers(pname)[0];
    }

    final int[] integers(int pname) {
        int[] values = new int[4];
        gl.glGetIntegerv(pname, values, 0);
        return values;
    }

    final float[] reals(int pname, int count) {
        float[] values = new float[count];
        gl.glGetFloatv(pname, values, 0);
        return values;
    }

    final boolean enabled(int capability) {
        return gl.glIsEnabled(capability);
    }

    final boolean enabled(int unit, int capability) {
        return onUnit(unit, () -> enabled(capability));
    }

    final int units() {
        return units;
    }

    final int activeUnit() {
        return integer(GL_ACTIVE_TEXTURE) - GL_TEXTURE0;
    }

    final int clientUnit() {
        return integer(GL_CLIENT_ACTIVE_TEXTURE) - GL_TEXTURE0;
    }

    /** The units on which two-dimensional texturing is enabled. */
    final List<Integer> texturedUnits() {
        return unitsWith(GL_TEXTURE_2D);
    }

    /** Whether either kind of texturing is enabled on a unit. */
    final boolean isTextured(int unit) {
        return enabled(unit, GL_TEXTURE_2D) || (has("GL_OES_texture_cube_map") && enabled(unit, GL_TEXTURE_CUBE_MAP));
    }

    final List<Integer> unitsWith(int capability) {
        return IntStream.range(0, units)
                .filter(unit -> enabled(unit, capability))
                .boxed()
                .toList();
    }

    final <T> T onUnit(int unit, Supplier<T> query) {
        int active = integer(GL_ACTIVE_TEXTURE);
        gl.glActiveTexture(GL_TEXTURE0 + unit);
        try {
            return query.get();
        } finally {
            gl.glActiveTexture(active);
        }
    }

    final void runOnUnit(int unit, Runnable action) {
        onUnit(unit, () -> {
            action.run();
            return unit;
        });
    }

    final int boundTexture() {
        return integer(GL_TEXTURE_BINDING_2D);
    }

    final int boundTexture(int unit) {
        return onUnit(unit, this::boundTexture);
    }

    final int textureParameter(int target, int pname) {
        int[] value = new int[4];
        gl.glGetTexParameteriv(target, pname, value, 0);
        return value[0];
    }

    final boolean filtersMipmaps(int unit, int target) {
        int filter = onUnit(unit, () -> textureParameter(target, GL_TEXTURE_MIN_FILTER));
        return filter != GL_NEAREST && filter != GL_LINEAR;
    }

    final int environment(int unit, int pname) {
        int[] value = new int[4];
        runOnUnit(unit, () -> gl.glGetTexEnviv(GL_TEXTURE_ENV, pname, value, 0));
        return value[0];
    }

    final float[] matrix(int mode) {
        return reals(
                switch (mode) {
                    case GL_MODELVIEW -> GL_MODELVIEW_MATRIX;
                    case GL_PROJECTION -> GL_PROJECTION_MATRIX;
                    default -> GL_TEXTURE_MATRIX;
                },
                16);
    }

    final float[] light(int light, int pname) {
        float[] values = new float[4];
        gl.glGetLightfv(light, pname, values, 0);
        return values;
    }

    final float[] material(int pname) {
        float[] values = new float[4];
        gl.glGetMaterialfv(GL_FRONT, pname, values, 0);
        return values;
    }

    /** The source and destination factors for colour, then those for alpha. */
    final List<Integer> blendFactors() {
        if (has("GL_OES_blend_func_separate")) {
            return Stream.of(GL_BLEND_SRC_RGB, GL_BLEND_DST_RGB, GL_BLEND_SRC_ALPHA, GL_BLEND_DST_ALPHA)
                    .map(this::integer)
                    .toList();
        }
        return Stream.of(GL_BLEND_SRC, GL_BLEND_DST, GL_BLEND_SRC, GL_BLEND_DST)
                .map(this::integer)
                .toList();
    }

    final int framebuffer() {
        return has("GL_OES_framebuffer_object") ? integer(GL_FRAMEBUFFER_BINDING_OES) : 0;
    }

    /** The two-dimensional texture whose base level is being drawn to, or 0. */
    final int colorTexture() {
        boolean plain = framebuffer() != 0
                && colorAttachment(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE_OES) == GL_TEXTURE
                && colorAttachment(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_LEVEL_OES) == 0
                && colorAttachment(GL_FRAMEBUFFER_ATTACHMENT_TEXTURE_CUBE_MAP_FACE_OES) == 0;
        return plain ? colorAttachment(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_NAME_OES) : 0;
    }

    private int colorAttachment(int pname) {
        int[] value = new int[1];
        gl.glGetFramebufferAttachmentParameterivOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, pname, value, 0);
        return value[0];
    }
}
