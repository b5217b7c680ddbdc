package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Bugs that ports had in how textures are applied. */
final class TextureEnvironmentFaults {
    private TextureEnvironmentFaults() {}

    static PortFault alphaFunctionSpillsIntoColorFunction() {
        Consumer<Port> fault = port -> {
            List<Integer> codes = List.of(
                    GL_REPLACE,
                    GL_MODULATE,
                    GL_ADD,
                    GL_ADD_SIGNED,
                    GL_INTERPOLATE,
                    GL_SUBTRACT,
                    GL_DOT3_RGB,
                    GL_DOT3_RGBA);
            Map<Integer, Integer> packed = new HashMap<>();
            port.around("glTexEnv.*", call -> {
                int unit = port.activeUnit();
                int color = port.environment(unit, GL_COMBINE_RGB);
                int alpha = port.environment(unit, GL_COMBINE_ALPHA);
                call.proceed();
                if (port.environment(unit, GL_COMBINE_ALPHA) != alpha) {
                    int spilt = codes.indexOf(port.environment(unit, GL_COMBINE_ALPHA));
                    packed.put(unit, packed.getOrDefault(unit, codes.indexOf(color)) | spilt);
                } else if (port.environment(unit, GL_COMBINE_RGB) != color) {
                    packed.replace(unit, codes.indexOf(port.environment(unit, GL_COMBINE_RGB)));
                }
            });
            port.during(
                    Port.RASTERIZING,
                    (call, detour) -> packed.forEach((unit, code) -> {
                        detour.environment(unit, GL_COMBINE_RGB, codes.get(code));
                        detour.environment(unit, GL_COMBINE_ALPHA, GL_REPLACE);
                    }));
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.WHITE);
            Scene.environment(gl, GL_TEXTURE_ENV_MODE, GL_COMBINE);
            Scene.environment(gl, GL_COMBINE_ALPHA, GL_ADD);
            Scene.color(gl, Scene.RED);
            Scene.fill(gl);
        };
        return new PortFault(
                "alpha-function-spills-into-color-function",
                "ptitSeb/gl4es 004c248b5387",
                "A changed alpha combine function is packed into the colour function's bits, which"
                        + " corrupts that one and leaves alpha at replace.",
                Port.with(fault),
                witness);
    }

    static PortFault scaleNeedsConstantColor() {
        Consumer<Port> fault = port -> {
            IntPredicate usesConstant = unit -> {
                int mode = port.environment(unit, GL_TEXTURE_ENV_MODE);
                int[][] halves = {{GL_COMBINE_RGB, GL_SRC0_RGB}, {GL_COMBINE_ALPHA, GL_SRC0_ALPHA}};
                return mode == GL_BLEND
                        || (mode == GL_COMBINE
                                && Stream.of(halves).anyMatch(half -> {
                                    int function = port.environment(unit, half[0]);
                                    return IntStream.range(
                                                    0, function == GL_REPLACE ? 1 : function == GL_INTERPOLATE ? 3 : 2)
                                            .anyMatch(i -> port.environment(unit, half[1] + i) == GL_CONSTANT);
                                }));
            };
            port.during(Port.RASTERIZING, (call, detour) -> {
                List<Integer> units = port.texturedUnits();
                if (units.stream().noneMatch(usesConstant::test)) {
                    for (int unit : units) {
                        detour.environment(unit, GL_RGB_SCALE, 1);
                        detour.environment(unit, GL_ALPHA_SCALE, 1);
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.GREY);
            Scene.environment(gl, GL_TEXTURE_ENV_MODE, GL_COMBINE);
            gl.glTexEnvf(GL_TEXTURE_ENV, GL_RGB_SCALE, 2);
            Scene.fill(gl);
        };
        return new PortFault(
                "scale-needs-constant-color",
                "Rinnegatamante/vitaGL 1daa8f930a46",
                "The combiner's colour and alpha scales take effect only while some unit makes use of its"
                        + " constant colour.",
                Port.with(fault),
                witness);
    }

    static PortFault unitsShareOneTextureSwitch() {
        Consumer<Port> fault = port -> {
            Cell<Boolean> on = new Cell<>(false);
            port.after(Port.SWITCHES, call -> {
                if (call.integer(0) == GL_TEXTURE_2D) {
                    on.set(call.is("glEnable"));
                }
            });
            port.during(
                    Port.RASTERIZING,
                    (call, detour) -> IntStream.range(0, port.units())
                            .forEach(unit -> detour.enable(unit, GL_TEXTURE_2D, on.get())));
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED);
            gl.glActiveTexture(GL_TEXTURE1);
            gl.glDisable(GL_TEXTURE_2D);
            Scene.fill(gl);
        };
        return new PortFault(
                "units-share-one-texture-switch",
                "google/swiftshader 75611d099fd5",
                "One flag enables texturing for all units, so the last glEnable or glDisable on any unit"
                        + " decides for every one.",
                Port.with(fault),
                witness);
    }
}
