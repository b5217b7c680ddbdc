package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Bugs that ports had in the stages that apply textures. */
final class TextureFunctionFaults {
    private TextureFunctionFaults() {}

    static PortFault replaceTakesAlphaOfOpaqueTexture() {
        Consumer<Port> fault = port -> {
            port.during(Port.RASTERIZING, (call, detour) -> {
                for (int unit : Hooks.samplingUnits(port)) {
                    if (port.environment(unit, GL_TEXTURE_ENV_MODE) == GL_REPLACE
                            && isOpaque(Hooks.baseLevel(port, unit).format())) {
                        detour.combine(unit, GL_REPLACE, GL_REPLACE);
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 1, 1, 0, GL_RGB, GL_UNSIGNED_BYTE, Memory.colors(Scene.RED));
            gl.glEnable(GL_TEXTURE_2D);
            Scene.environment(gl, GL_TEXTURE_ENV_MODE, GL_REPLACE);
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_SRC_ALPHA, GL_ZERO);
            gl.glColor4f(1, 1, 1, 0.25f);
            Scene.fill(gl);
        };
        return new PortFault(
                "replace-takes-alpha-of-opaque-texture",
                "google/swiftshader efe9232cdbe5",
                "GL_REPLACE with an RGB or luminance texture falls through to the case for RGBA, and"
                        + " replaces the fragment's alpha with 1.",
                Port.with(fault),
                witness);
    }

    static PortFault scalesOutliveCombineMode() {
        Consumer<Port> fault = port -> {
            port.during(Port.RASTERIZING, (call, detour) -> {
                for (int unit : Hooks.samplingUnits(port)) {
                    int mode = port.environment(unit, GL_TEXTURE_ENV_MODE);
                    int colorScale = port.environment(unit, GL_RGB_SCALE);
                    int alphaScale = port.environment(unit, GL_ALPHA_SCALE);
                    if (mode != GL_COMBINE && mode != GL_BLEND && colorScale * alphaScale != 1) {
                        imitate(detour, unit, mode, Hooks.baseLevel(port, unit).format());
                        detour.environment(unit, GL_RGB_SCALE, colorScale);
                        detour.environment(unit, GL_ALPHA_SCALE, alphaScale);
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.GREY);
            Scene.environment(gl, GL_TEXTURE_ENV_MODE, GL_COMBINE);
            Scene.environment(gl, GL_RGB_SCALE, 2);
            Scene.environment(gl, GL_TEXTURE_ENV_MODE, GL_MODULATE);
            Scene.fill(gl);
        };
        return new PortFault(
                "scales-outlive-combine-mode",
                "fgsfdsfgs/pbgl a02a776b05bb",
                "The colour and alpha scales that were set for GL_COMBINE also multiply the results of the"
                        + " replace, modulate, decal and add modes.",
                Port.with(fault),
                witness);
    }

    static PortFault unitAfterGapSamplesBlack() {
        Consumer<Port> fault = port -> {
            port.during(Port.RASTERIZING, (call, detour) -> {
                Gles sound = port.gl();
                int stages = (int) IntStream.range(0, port.units())
                        .filter(unit -> port.enabled(unit, GL_TEXTURE_2D) || port.enabled(unit, GL_TEXTURE_CUBE_MAP))
                        .count();
                for (int unit : Hooks.samplingUnits(port)) {
                    if (unit >= stages) {
                        int format = Hooks.baseLevel(port, unit).format();
                        ByteBuffer texel = Memory.colors(
                                format == GL_ALPHA ? 0xFF000000 : format == GL_LUMINANCE_ALPHA ? 0xFF0000 : 0xFF);
                        int[] black = {
                            IntStream.iterate(0x7ABC0000, name -> name + 1)
                                    .filter(name -> !sound.glIsTexture(name))
                                    .findFirst()
                                    .orElseThrow()
                        };
                        detour.afterwards(() -> sound.glDeleteTextures(1, black, 0));
                        detour.bind(unit, black[0]);
                        port.runOnUnit(
                                unit,
                                () -> sound.glTexImage2D(
                                        GL_TEXTURE_2D, 0, format, 1, 1, 0, format, GL_UNSIGNED_BYTE, texel));
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glActiveTexture(GL_TEXTURE1);
            Scene.texture(gl, 1, Scene.RED);
            Scene.fill(gl);
        };
        return new PortFault(
                "unit-after-gap-samples-black",
                "fgsfdsfgs/pbgl d7e76fa09a03",
                "With n units in use the samplers of the first n units are switched on, so a unit that a"
                        + " disabled one pushes beyond them reads black.",
                Port.with(fault),
                witness);
    }

    private static boolean isOpaque(int format) {
        return format == GL_RGB || format == GL_LUMINANCE;
    }

    /** Sets a unit's combiner up to do what a plain mode does with a texture of some format. */
    private static void imitate(Detour detour, int unit, int mode, int format) {
        boolean keepsColor = format == GL_ALPHA;
        boolean keepsAlpha = isOpaque(format) || mode == GL_DECAL;
        detour.combine(
                unit,
                keepsColor ? GL_REPLACE : mode == GL_DECAL ? GL_INTERPOLATE : mode,
                keepsAlpha || mode == GL_REPLACE ? GL_REPLACE : GL_MODULATE);
        detour.environment(unit, GL_SRC0_RGB, keepsColor ? GL_PREVIOUS : GL_TEXTURE);
        detour.environment(unit, GL_SRC0_ALPHA, keepsAlpha ? GL_PREVIOUS : GL_TEXTURE);
        detour.environment(unit, GL_SRC2_RGB, GL_TEXTURE);
        detour.environment(unit, GL_OPERAND2_RGB, GL_SRC_ALPHA);
    }
}
