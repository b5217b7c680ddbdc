package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Bugs that ports had in their matrices. */
final class MatrixStackFaults {
    private MatrixStackFaults() {}

    static PortFault textureMatrixFollowsClientUnit() {
        Consumer<Port> fault = port -> {
            Cell<Integer> unit = new Cell<>(0);
            port.after("glMatrixMode", call -> unit.set(port.clientUnit()));
            port.during(
                    "glLoadIdentity|gl(Load|Mult|Push|Pop)Matrix.?|gl(Translate|Rotate|Scale|Ortho|Frustum).",
                    (call, detour) -> {
                        if (port.integer(GL_MATRIX_MODE) == GL_TEXTURE) {
                            detour.activate(unit.get());
                        }
                    });
        };
        Consumer<Gles> witness = gl -> {
            gl.glActiveTexture(GL_TEXTURE1);
            Scene.texture(gl, 1, Scene.RED, Scene.GREEN);
            gl.glMatrixMode(GL_TEXTURE);
            gl.glTranslatef(0.75f, 0, 0);
            Scene.fill(gl);
        };
        return new PortFault(
                "texture-matrix-follows-client-unit",
                "emscripten-core/emscripten e847649e072a",
                "glMatrixMode picks the texture matrix of the client's active unit, and glActiveTexture"
                        + " does not change the choice.",
                Port.with(fault),
                witness);
    }

    static PortFault pushedTextureMatrixIsNotCopied() {
        Consumer<Port> fault = port -> {
            Map<List<Integer>, float[]> left = new HashMap<>();
            Supplier<List<Integer>> top = () -> List.of(port.activeUnit(), port.integer(GL_TEXTURE_STACK_DEPTH));
            float[] unused = new float[16];
            unused[15] = 1;
            port.around("glPopMatrix", call -> {
                left.put(top.get(), port.matrix(GL_TEXTURE));
                call.proceed();
            });
            port.after("glPushMatrix", call -> {
                if (port.integer(GL_MATRIX_MODE) == GL_TEXTURE) {
                    port.gl().glLoadMatrixf(left.getOrDefault(top.get(), unused), 0);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED, Scene.GREEN);
            gl.glMatrixMode(GL_TEXTURE);
            gl.glTranslatef(0.75f, 0, 0);
            gl.glPushMatrix();
            Scene.fill(gl);
        };
        return new PortFault(
                "pushed-texture-matrix-is-not-copied",
                "devkitPro/opengx 6e150898eefb",
                "A push on a texture stack only moves its top, which then holds whatever was last left in"
                        + " that place.",
                Port.with(fault),
                witness);
    }

    static PortFault multipliedModelViewLosesItsW() {
        Consumer<Port> fault = port -> {
            Cell<Boolean> multiplied = new Cell<>(false);
            port.after(
                    "glMultMatrix.",
                    call -> multiplied.set(multiplied.get()
                            || (port.integer(GL_MATRIX_MODE) == GL_MODELVIEW && call.reals(0, 16)[15] != 1)));
            port.during(Port.DRAWS, (call, detour) -> {
                float[] m = port.matrix(GL_MODELVIEW);
                if (multiplied.get() && m[3] == 0 && m[7] == 0 && m[11] == 0 && m[15] != 0) {
                    m[15] = 1;
                    detour.matrix(GL_MODELVIEW, m);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glMultMatrixf(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2}, 0);
            Scene.fill(gl);
        };
        return new PortFault(
                "multiplied-model-view-loses-its-w",
                "devkitPro/opengx f467274732d6",
                "Only three rows of the model-view matrix reach the hardware, so a multiplied matrix"
                        + " whose last element is not 1, such as that of a planar shadow, has the wrong scale.",
                Port.with(fault),
                witness);
    }
}
