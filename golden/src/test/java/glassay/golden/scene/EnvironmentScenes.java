package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;

import glassay.api.Gles;
import java.util.List;

/** Texture functions and combiners. */
final class EnvironmentScenes {
    static final List<Scene> ALL = List.of(
            Scene.of("environment.functions", EnvironmentScenes::functions),
            Scene.of("environment.combine-rgb", gl -> combine(gl, false)),
            Scene.of("environment.combine-alpha", gl -> combine(gl, true)),
            Scene.of("environment.operands", EnvironmentScenes::operands),
            Scene.of("environment.dot3", EnvironmentScenes::dot3),
            Scene.of("environment.four-units", EnvironmentScenes::fourUnits),
            Scene.of("environment.crossbar", EnvironmentScenes::crossbar));

    private EnvironmentScenes() {}

    /**
     * The letter on an orange fragment, blended; the constant is cyan. Across: alpha, luminance, both, RGB, RGBA. Down:
     * replace, modulate, blend, add, and decal, which is undefined for the first three.
     */
    private static void functions(Gles gl) {
        blendByAlpha(gl);
        newTexture(gl, GL_TEXTURE_2D);
        color(gl, 0xE08020E0);
        gl.glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new float[] {0, 1, 1, 1}, 0);
        cells(gl, 5, 5, i -> {
            TextureImageScenes.letterIn(gl, TextureImageScenes.BASE_FORMATS[i % 5], GL_UNSIGNED_BYTE);
            env(gl, GL_TEXTURE_ENV_MODE, new int[] {GL_REPLACE, GL_MODULATE, GL_BLEND, GL_ADD, GL_DECAL}[i / 5]);
            if (i < 20 || i > 22) {
                textured(gl);
            }
        });
    }

    /**
     * A texture that rises to the right with a fragment that rises upwards. Across: replace, modulate, add, add signed,
     * interpolate, subtract. Down: scales 1, 2 and 4. Alpha is shown as the opacity of yellow.
     */
    private static void combine(Gles gl, boolean alpha) {
        int[] functions = {GL_REPLACE, GL_MODULATE, GL_ADD, GL_ADD_SIGNED, GL_INTERPOLATE, GL_SUBTRACT};
        newTexture(gl, 8, (x, y) -> 0x20202020 * x);
        gl.glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new float[] {1, 0.9f, 0.1f, 0.25f}, 0);
        env(gl, GL_TEXTURE_ENV_MODE, GL_COMBINE);
        if (alpha) {
            blendByAlpha(gl);
            env(gl, GL_COMBINE_RGB, GL_REPLACE, GL_SRC0_RGB, GL_CONSTANT);
        }
        cells(gl, 6, 3, i -> {
            env(
                    gl,
                    alpha ? GL_COMBINE_ALPHA : GL_COMBINE_RGB,
                    functions[i % 6],
                    alpha ? GL_ALPHA_SCALE : GL_RGB_SCALE,
                    1 << i / 6);
            ramp(gl, () -> textured(gl), 0, 0, 0xC0C0C0C0, 0xC0C0C0C0);
        });
    }

    /**
     * Across: colour, its complement, alpha, its complement. Down: the letter, a blue constant with alpha 0.25, the red
     * fragment, and the previous unit's green. The last column is also blended by the complement of alpha.
     */
    private static void operands(Gles gl) {
        newTexture(gl, 1, (x, y) -> 0x30E030C0);
        env(gl, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        gl.glActiveTexture(GL_TEXTURE1);
        newTexture(gl, 8, Pictures::letter);
        gl.glTexEnvxv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, new int[] {0, 0, fixed(1), fixed(0.25f)}, 0);
        env(
                gl,
                GL_TEXTURE_ENV_MODE,
                GL_COMBINE,
                GL_COMBINE_RGB,
                GL_REPLACE,
                GL_COMBINE_ALPHA,
                GL_REPLACE,
                GL_OPERAND0_ALPHA,
                GL_ONE_MINUS_SRC_ALPHA);
        color(gl, 0xFF303099);
        cells(gl, 4, 4, i -> {
            int source = new int[] {GL_TEXTURE, GL_CONSTANT, GL_PRIMARY_COLOR, GL_PREVIOUS}[i / 4];
            env(gl, GL_SRC0_RGB, source, GL_SRC0_ALPHA, source, GL_OPERAND0_RGB, GL_SRC_COLOR + i % 4);
            if (i % 4 == 3) {
                blendByAlpha(gl);
            }
            textured(gl, 2, 0, 1);
            gl.glDisable(GL_BLEND);
        });
    }

    /** A dome's normal map lit from the right and from above. Below, the product is alpha too, and dark is clear. */
    private static void dot3(Gles gl) {
        newTexture(gl, 32, (x, y) -> {
            int right = 8 * x - 124;
            int up = 8 * y - 124;
            int out = (int) StrictMath.sqrt(Math.max(0, 127 * 127 - right * right - up * up));
            return out == 0 ? GREY : (128 + right) << 24 | (128 + up) << 16 | (128 + out) << 8 | 0xFF;
        });
        filters(gl, GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
        blendByAlpha(gl);
        cells(gl, 2, 2, i -> {
            env(gl, GL_TEXTURE_ENV_MODE, GL_COMBINE, GL_COMBINE_RGB, i < 2 ? GL_DOT3_RGB : GL_DOT3_RGBA);
            color(gl, i % 2 == 0 ? 0xDA80DAFF : 0x80DADAFF);
            textured(gl);
        });
    }

    /** Unit 0 has the letter, and the others a red, a green and a blue chequer, each half as fine as the one before. */
    private static void stack(Gles gl) {
        newTexture(gl, 8, Pictures::letter);
        for (int unit = 1; unit < 4; unit++) {
            gl.glActiveTexture(GL_TEXTURE0 + unit);
            newTexture(gl, 8, checker(1 << unit - 1, 0xC0 << 32 - 8 * unit | 0xFF, 0x60));
        }
    }

    /** The letter, with one more chequer added in each cell. */
    private static void fourUnits(Gles gl) {
        stack(gl);
        cells(gl, 2, 2, i -> {
            for (int unit = 1; unit < 4; unit++) {
                gl.glActiveTexture(GL_TEXTURE0 + unit);
                env(gl, GL_TEXTURE_ENV_MODE, GL_ADD);
                gl.glDisable(GL_TEXTURE_2D);
                if (unit <= i) {
                    gl.glEnable(GL_TEXTURE_2D);
                }
            }
            textured(gl, 4, 0, 1);
        });
    }

    /** The first unit reads all four: the colour of one across, blended by the alpha of one down. */
    private static void crossbar(Gles gl) {
        stack(gl);
        for (int unit = 3; unit >= 0; unit--) {
            gl.glActiveTexture(GL_TEXTURE0 + unit);
            env(gl, GL_TEXTURE_ENV_MODE, GL_COMBINE, GL_COMBINE_RGB, GL_REPLACE, GL_COMBINE_ALPHA, GL_REPLACE);
            env(gl, GL_SRC0_RGB, GL_PREVIOUS, GL_SRC0_ALPHA, GL_PREVIOUS);
        }
        blendByAlpha(gl);
        cells(gl, 4, 4, i -> {
            env(gl, GL_SRC0_RGB, GL_TEXTURE0 + i % 4, GL_SRC0_ALPHA, GL_TEXTURE0 + i / 4);
            textured(gl, 4, 0, 1);
        });
    }
}
