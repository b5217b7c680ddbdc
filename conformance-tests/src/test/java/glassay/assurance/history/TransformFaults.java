package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Bugs that ports had in the transformation of coordinates. */
final class TransformFaults {
    private TransformFaults() {}

    static PortFault disabledClipPlaneKeepsClipping() {
        Consumer<Port> fault = port -> {
            int planes = port.integer(GL_MAX_CLIP_PLANES);
            Set<Integer> clipping = new HashSet<>();
            port.after("glEnable", call -> {
                if (call.integer(0) >= GL_CLIP_PLANE0 && call.integer(0) < GL_CLIP_PLANE0 + planes) {
                    clipping.add(call.integer(0));
                }
            });
            port.after("glDisable", call -> {
                if (call.integer(0) == GL_CLIP_PLANE0) {
                    port.gl().glDisable(GL_STENCIL_TEST);
                }
            });
            port.during(Port.DRAWS, (call, detour) -> clipping.forEach(plane -> detour.enable(plane, true)));
        };
        Consumer<Gles> witness = gl -> {
            gl.glClipPlanef(GL_CLIP_PLANE0, new float[] {1, 0, 0, 0}, 0);
            gl.glEnable(GL_CLIP_PLANE0);
            gl.glDisable(GL_CLIP_PLANE0);
            Scene.fill(gl);
        };
        return new PortFault(
                "disabled-clip-plane-keeps-clipping",
                "devkitPro/opengx b9914d2dfd87",
                "Disabling a clip plane clears a bit of the stencil enable instead, so the plane goes on"
                        + " clipping and plane 0 turns the stencil test off.",
                Port.with(fault),
                witness);
    }

    static PortFault loadedTextureMatrixCountsAsIdentity() {
        Consumer<Port> fault = port -> {
            Set<Integer> ignored = new HashSet<>();
            String changes = "glLoadIdentity|gl(Load|Mult|Pop)Matrix.?|gl(Translate|Rotate|Scale|Ortho|Frustum).";
            port.around(changes, call -> {
                boolean wasIdentity = Arrays.equals(port.matrix(GL_TEXTURE), Vectors.identity());
                if (call.proceed() && port.integer(GL_MATRIX_MODE) == GL_TEXTURE) {
                    ignored.remove(port.activeUnit());
                    if (wasIdentity && call.name().startsWith("glLoadMatrix")) {
                        ignored.add(port.activeUnit());
                    }
                }
            });
            port.during(
                    Port.DRAWS,
                    (call, detour) -> ignored.forEach(unit -> detour.textureMatrix(unit, Vectors.identity())));
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED, Scene.GREEN);
            gl.glMatrixMode(GL_TEXTURE);
            gl.glLoadMatrixf(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0.75f, 0, 0, 1}, 0);
            Scene.fill(gl);
        };
        return new PortFault(
                "loaded-texture-matrix-counts-as-identity",
                "ptitSeb/gl4es 509d3843b2fe",
                "A texture matrix that is loaded over the identity is still flagged as the identity, and"
                        + " has no effect until it is next changed.",
                Port.with(fault),
                witness);
    }

    static PortFault textureCoordinatesAreNotProjected() {
        Consumer<Port> fault = port -> {
            port.redraw(call -> port.arrays().usesAny(array -> array.slot().isTexture()), draw -> {
                try (Detour detour = new Detour(port)) {
                    for (int unit : port.texturedUnits()) {
                        float[] m = port.onUnit(unit, () -> port.matrix(GL_TEXTURE));
                        boolean projective = m[3] != 0 || m[7] != 0 || m[11] != 0 || m[15] != 1;
                        if (port.arrays().uses(Slot.texture(unit), array -> projective || array.size() == 4)
                                && !port.enabled(unit, GL_TEXTURE_CUBE_MAP)) {
                            draw.alter(Slot.texture(unit), source -> source.map(3, v -> Vectors.transform(m, v)));
                            detour.textureMatrix(unit, Vectors.identity());
                        }
                    }
                    draw.run();
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED, Scene.GREEN);
            gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
            gl.glTexCoordPointer(4, GL_FLOAT, 0, Memory.floats(0, 0, 0, 2, 2, 0, 0, 2, 0, 2, 0, 2, 2, 2, 0, 2));
            Scene.fill(gl);
        };
        return new PortFault(
                "texture-coordinates-are-not-projected",
                "ptitSeb/gl4es 3ebf35dc8484",
                "Two-dimensional textures are sampled at s and t without the division by q.",
                Port.with(fault),
                witness);
    }
}
