package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.FloatBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Bugs that ports had in the copies of state that they hand to the hardware. */
final class ShaderCacheFaults {
    private ShaderCacheFaults() {}

    static PortFault combinerChangeKeepsOldShader() {
        Consumer<Port> fault = port -> {
            int[] pnames = {
                GL_COMBINE_RGB,
                GL_COMBINE_ALPHA,
                GL_SRC0_RGB,
                GL_SRC1_RGB,
                GL_SRC2_RGB,
                GL_SRC0_ALPHA,
                GL_SRC1_ALPHA,
                GL_SRC2_ALPHA,
                GL_OPERAND0_RGB,
                GL_OPERAND1_RGB,
                GL_OPERAND2_RGB,
                GL_OPERAND0_ALPHA,
                GL_OPERAND1_ALPHA,
                GL_OPERAND2_ALPHA
            };
            Supplier<List<Integer>> units = () -> port.texturedUnits().stream()
                    .filter(unit -> port.arrays().isEnabled(Slot.texture(unit)))
                    .toList();
            Hooks.latch(
                    port,
                    () -> List.of(fragmentKey(port), units.get()),
                    () -> units.get().stream()
                            .flatMap(unit -> Arrays.stream(pnames)
                                    .mapToObj(pname -> new int[] {unit, pname, port.environment(unit, pname)}))
                            .toList(),
                    (settings, detour) -> settings.forEach(s -> detour.environment(s[0], s[1], s[2])));
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED);
            Scene.coordinates(gl, 1);
            Scene.color(gl, Scene.GREEN);
            Scene.environment(gl, GL_TEXTURE_ENV_MODE, GL_COMBINE);
            Scene.left(gl);
            Scene.environment(gl, GL_COMBINE_RGB, GL_ADD);
            Scene.right(gl);
        };
        return new PortFault(
                "combiner-change-keeps-old-shader",
                "Rinnegatamante/vitaGL b616e861cb0d",
                "A change of the combiner's functions, sources or operands takes effect only when something"
                        + " else in the key of the fragment shader changes too.",
                Port.with(fault),
                witness);
    }

    static PortFault environmentModeWaitsForTextureCall() {
        Consumer<Port> fault = port -> {
            Cell<Boolean> dirty = Hooks.latch(
                    port,
                    List::of,
                    () -> IntStream.range(0, port.units())
                            .map(unit -> port.environment(unit, GL_TEXTURE_ENV_MODE))
                            .toArray(),
                    (modes, detour) -> IntStream.range(0, modes.length)
                            .forEach(unit -> detour.environment(unit, GL_TEXTURE_ENV_MODE, modes[unit])));
            port.after("glBindTexture|gl.*TexImage2D|glTexParameter.*", call -> dirty.set(true));
            port.after(Port.SWITCHES, call -> {
                if (call.integer(0) == GL_TEXTURE_2D || call.integer(0) == GL_TEXTURE_CUBE_MAP) {
                    dirty.set(true);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED);
            Scene.color(gl, Scene.GREY);
            Scene.left(gl);
            Scene.environment(gl, GL_TEXTURE_ENV_MODE, GL_REPLACE);
            Scene.right(gl);
        };
        return new PortFault(
                "environment-mode-waits-for-texture-call",
                "SerenityOS/serenity 4450aef175ca",
                "A new texture environment mode does not reach the samplers until a texture is next bound,"
                        + " defined, switched or given a parameter.",
                Port.with(fault),
                witness);
    }

    static PortFault currentColorWaitsForOtherUniform() {
        Consumer<Port> fault = port -> {
            Gles sound = port.gl();
            Cell<Boolean> dirty = Hooks.latch(
                    port,
                    () -> programKey(port),
                    () -> List.of(port.reals(GL_CURRENT_COLOR, 4), port.reals(GL_CURRENT_NORMAL, 3)),
                    (old, detour) -> {
                        detour.change(
                                port.reals(GL_CURRENT_COLOR, 4),
                                old.get(0),
                                c -> sound.glColor4f(c[0], c[1], c[2], c[3]));
                        detour.change(
                                port.reals(GL_CURRENT_NORMAL, 3), old.get(1), n -> sound.glNormal3f(n[0], n[1], n[2]));
                    });
            port.after(uniformCalls() + "|glPopMatrix", call -> dirty.set(true));
        };
        Consumer<Gles> witness = gl -> {
            Scene.color(gl, Scene.RED);
            Scene.left(gl);
            Scene.color(gl, Scene.GREEN);
            Scene.right(gl);
        };
        return new PortFault(
                "current-color-waits-for-other-uniform",
                "p3/regal e53bf69f154d",
                "A new current colour or normal is not sent to the shader unless a matrix, another uniform"
                        + " or the shader has changed since the last draw.",
                Port.with(fault),
                witness);
    }

    static PortFault poppedMatrixWaitsForOtherUniform() {
        Consumer<Port> fault = port -> {
            Cell<Boolean> dirty = Hooks.latch(
                    port,
                    () -> programKey(port),
                    () -> Stream.concat(
                                    Stream.of(port.matrix(GL_MODELVIEW), port.matrix(GL_PROJECTION)),
                                    IntStream.range(0, port.units())
                                            .mapToObj(unit -> port.onUnit(unit, () -> port.matrix(GL_TEXTURE))))
                            .toList(),
                    (old, detour) -> {
                        detour.matrix(GL_MODELVIEW, old.get(0));
                        detour.matrix(GL_PROJECTION, old.get(1));
                        IntStream.range(0, port.units()).forEach(unit -> detour.textureMatrix(unit, old.get(2 + unit)));
                    });
            port.after(uniformCalls(), call -> dirty.set(true));
        };
        Consumer<Gles> witness = gl -> {
            gl.glPushMatrix();
            gl.glTranslatef(1, 0, 0);
            Scene.left(gl);
            gl.glPopMatrix();
            Scene.left(gl);
        };
        return new PortFault(
                "popped-matrix-waits-for-other-uniform",
                "p3/regal aff6c0bf680c",
                "A draw straight after glPopMatrix keeps the matrices of the draw before, unless another"
                        + " uniform or the shader has changed between them.",
                Port.with(fault),
                witness);
    }

    static PortFault matrixQueryDependsOnMode() {
        Consumer<Port> fault = port -> {
            Map<Integer, Deque<float[]>> stacks =
                    Map.of(GL_MODELVIEW, new ArrayDeque<>(), GL_PROJECTION, new ArrayDeque<>());
            port.after("gl(Push|Pop)Matrix", call -> {
                int mode = port.integer(GL_MATRIX_MODE);
                if (stacks.containsKey(mode) && call.is("glPushMatrix")) {
                    stacks.get(mode).push(port.matrix(mode));
                } else if (stacks.containsKey(mode)) {
                    stacks.get(mode).poll();
                }
            });
            port.after("glGetFloatv", call -> {
                Integer asked = Map.of(GL_MODELVIEW_MATRIX, GL_MODELVIEW, GL_PROJECTION_MATRIX, GL_PROJECTION)
                        .get(call.integer(0));
                if (asked != null && asked != port.integer(GL_MATRIX_MODE)) {
                    float[] answer =
                            Objects.requireNonNullElse(stacks.get(asked).peek(), Vectors.identity());
                    if (call.argument(1) instanceof FloatBuffer buffer) {
                        buffer.put(buffer.position(), answer);
                    } else {
                        System.arraycopy(answer, 0, call.argument(1), call.integer(2), answer.length);
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glMatrixMode(GL_PROJECTION);
            gl.glScalef(0.5f, 0.5f, 1);
            gl.glMatrixMode(GL_MODELVIEW);
            float[] projection = new float[16];
            gl.glGetFloatv(GL_PROJECTION_MATRIX, projection, 0);
            gl.glLoadMatrixf(projection, 0);
            Scene.fill(gl);
        };
        return new PortFault(
                "matrix-query-depends-on-mode",
                "SerenityOS/serenity 36a732e98eef",
                "While another matrix mode is current, glGetFloatv gives the model-view or projection"
                        + " matrix that was last pushed, or the identity.",
                Port.with(fault),
                witness);
    }

    /** The calls, other than glPopMatrix, that change a uniform of a shader for the fixed functions. */
    private static String uniformCalls() {
        return "glLoadIdentity|gl(Load|Mult)Matrix.|gl(Translate|Rotate|Scale|Ortho|Frustum)."
                + "|gl(Light|Material|AlphaFunc|ClipPlane|TexEnv|TexGen|Fog|LoadPalette).*";
    }

    /** The state that selects a fragment shader, apart from the combiners. */
    private static List<Object> fragmentKey(Port port) {
        return List.of(
                port.enabled(GL_ALPHA_TEST) ? port.integer(GL_ALPHA_TEST_FUNC) : GL_ALWAYS,
                port.enabled(GL_FOG) ? port.integer(GL_FOG_MODE) : 0,
                port.enabled(GL_LIGHTING) ? Hooks.enabledLights(port).size() : 0,
                port.enabled(GL_POINT_SPRITE_OES),
                port.integer(GL_SHADE_MODEL),
                port.arrays().isEnabled(Slot.COLOR),
                port.texturedUnits().stream()
                        .map(unit -> port.environment(unit, GL_TEXTURE_ENV_MODE))
                        .toList());
    }

    /** The state that selects a whole program. */
    private static List<Object> programKey(Port port) {
        IntStream switches = IntStream.concat(
                IntStream.of(GL_LIGHTING, GL_COLOR_MATERIAL, GL_NORMALIZE, GL_RESCALE_NORMAL, GL_MATRIX_PALETTE_OES),
                IntStream.range(GL_CLIP_PLANE0, GL_CLIP_PLANE0 + port.integer(GL_MAX_CLIP_PLANES)));
        return List.of(
                fragmentKey(port),
                switches.filter(port::enabled).boxed().toList(),
                Hooks.enabledLights(port),
                port.arrays().enabled(),
                port.texturedUnits().stream()
                        .map(unit -> List.of(unit, Hooks.baseLevel(port, unit).format()))
                        .toList(),
                port.unitsWith(GL_TEXTURE_CUBE_MAP),
                port.unitsWith(GL_TEXTURE_GEN_STR));
    }
}
