package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Bugs that ports had in the state of the texture units. */
final class TextureUnitFaults {
    private TextureUnitFaults() {}

    static PortFault environmentModeWipesItsColor() {
        Consumer<Port> fault = port -> {
            port.after("glTexEnv[ifx]", call -> {
                if (call.integer(0) == GL_TEXTURE_ENV && call.integer(1) == GL_TEXTURE_ENV_MODE) {
                    port.gl().glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new float[4], 0);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.WHITE);
            gl.glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new float[] {0, 1, 0, 1}, 0);
            Scene.environment(gl, GL_TEXTURE_ENV_MODE, GL_BLEND);
            Scene.fill(gl);
        };
        return new PortFault(
                "environment-mode-wipes-its-color",
                "masterfeizz/picaGL a80de0dad2fa",
                "Setting a unit's environment mode clears its whole record, and the environment colour" + " with it.",
                Port.with(fault),
                witness);
    }

    static PortFault cubeMapSwitchGoesToLastUsedUnit() {
        Consumer<Port> fault = port -> {
            Cell<Integer> driverUnit = new Cell<>(0);
            Map<Integer, Boolean> driverSwitches = new HashMap<>();
            port.after(
                    "gl.*Tex(Sub)?Image2D|glTex(Env|Parameter).*|" + Port.RASTERIZING,
                    call -> driverUnit.set(port.activeUnit()));
            port.after("glBindTexture", call -> {
                if (call.integer(0) == GL_TEXTURE_CUBE_MAP) {
                    driverUnit.set(port.activeUnit());
                }
            });
            port.after(Port.SWITCHES, call -> {
                if (call.integer(0) == GL_TEXTURE_2D) {
                    driverUnit.set(port.activeUnit());
                } else if (call.integer(0) == GL_TEXTURE_CUBE_MAP) {
                    driverSwitches.putIfAbsent(port.activeUnit(), false);
                    driverSwitches.put(driverUnit.get(), call.is("glEnable"));
                }
            });
            port.during(
                    Port.RASTERIZING,
                    (call, detour) ->
                            driverSwitches.forEach((unit, on) -> detour.enable(unit, GL_TEXTURE_CUBE_MAP, on)));
        };
        Consumer<Gles> witness = gl -> {
            gl.glActiveTexture(GL_TEXTURE1);
            cube(gl);
            gl.glActiveTexture(GL_TEXTURE0);
            Scene.texture(gl, 1, Scene.WHITE);
            gl.glActiveTexture(GL_TEXTURE1);
            gl.glDisable(GL_TEXTURE_CUBE_MAP);
            gl.glMultiTexCoord4f(GL_TEXTURE1, 1, 0, 0, 1);
            Scene.fill(gl);
        };
        return new PortFault(
                "cube-map-switch-goes-to-last-used-unit",
                "ptitSeb/gl4es 26a481a2d3fc",
                "The driver learns of a new active unit only when it needs to, and switching cube mapping"
                        + " straight after glActiveTexture acts on the unit used before.",
                Port.with(fault),
                witness);
    }

    static PortFault cubeMapIsJudgedByFlatTexture() {
        Consumer<Port> fault = port -> {
            if (!port.has("GL_OES_texture_cube_map")) {
                return;
            }
            port.during(Port.DRAWS, (call, detour) -> {
                for (int unit : port.unitsWith(GL_TEXTURE_CUBE_MAP)) {
                    if (port.filtersMipmaps(unit, GL_TEXTURE_CUBE_MAP)
                            && !port.textures().hasAllMipmaps(port.boundTexture(unit))) {
                        detour.enable(unit, GL_TEXTURE_CUBE_MAP, false);
                        detour.enable(unit, GL_TEXTURE_2D, false);
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            cube(gl);
            gl.glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
            gl.glMultiTexCoord4f(GL_TEXTURE0, 1, 0, 0, 1);
            Scene.fill(gl);
        };
        return new PortFault(
                "cube-map-is-judged-by-flat-texture",
                "google/angle 74e908686353",
                "A cube map with a mipmap filter is applied only if the unit's two-dimensional texture"
                        + " has all of its mipmaps.",
                Port.with(fault),
                witness);
    }

    static PortFault untexturedDrawSwallowsGenerationChange() {
        Consumer<Port> fault = port -> {
            if (!port.has("GL_OES_texture_cube_map")) {
                return;
            }
            Supplier<Integer> mode = () -> {
                int[] value = new int[1];
                port.runOnUnit(0, () -> port.gl().glGetTexGeniv(GL_TEXTURE_GEN_STR, GL_TEXTURE_GEN_MODE, value, 0));
                return value[0];
            };
            Cell<Boolean> dirty = new Cell<>(true);
            Cell<Boolean> appliedSwitch = new Cell<>(false);
            Cell<Integer> appliedMode = new Cell<>(mode.get());
            port.after("glTexGen.*|glClear", call -> dirty.set(true));
            port.after(Port.SWITCHES, call -> dirty.set(dirty.get() || call.integer(0) == GL_TEXTURE_GEN_STR));
            port.after(Port.DRAWS, call -> {
                if (dirty.get() && port.isTextured(0)) {
                    appliedSwitch.set(port.enabled(0, GL_TEXTURE_GEN_STR));
                    appliedMode.set(mode.get());
                }
                dirty.set(false);
            });
            port.during(Port.DRAWS, (call, detour) -> {
                if (!dirty.get() && port.isTextured(0)) {
                    detour.enable(0, GL_TEXTURE_GEN_STR, appliedSwitch.get());
                    detour.change(
                            mode.get(),
                            appliedMode.get(),
                            value -> port.runOnUnit(
                                    0, () -> port.gl().glTexGeni(GL_TEXTURE_GEN_STR, GL_TEXTURE_GEN_MODE, value)));
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glTexGeni(GL_TEXTURE_GEN_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP);
            gl.glEnable(GL_TEXTURE_GEN_STR);
            gl.glMultiTexCoord4f(GL_TEXTURE0, 1, 0, 0, 1);
            Scene.left(gl);
            cube(gl);
            Scene.right(gl);
        };
        return new PortFault(
                "untextured-draw-swallows-generation-change",
                "devkitPro/opengx 18774095a34f",
                "Every draw clears the dirty flag of the first unit's coordinate generation but only a"
                        + " textured one acts on it, so a change before an untextured draw is lost until the next"
                        + " change or clear.",
                Port.with(fault),
                witness);
    }

    /** Enables an unfiltered cube map that is red towards positive x and green elsewhere. */
    private static void cube(Gles gl) {
        gl.glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        Scene.cube(gl, Scene.RED, Scene.GREEN, Scene.GREEN, Scene.GREEN, Scene.GREEN, Scene.GREEN);
    }
}
