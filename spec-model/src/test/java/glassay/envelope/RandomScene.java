package glassay.envelope;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import glassay.api.TokenNames;
import glassay.state.image.PixelFormat;
import glassay.state.token.StencilAction;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.StringJoiner;

/** A few draws with a random choice of every stage, for a surface of {@link #SIZE} pixels. */
final class RandomScene {
    static final int SIZE = 32;

    private static final int[] FACTORS = {
        GL_ZERO, GL_ONE, GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA
    };

    private final Gles gl;
    private final Random random;
    private final boolean palette;

    /** Whether to keep to what leaves little latitude: large flat-on triangles, single levels, no undecided tests. */
    private final boolean calm;

    private final StringJoiner features = new StringJoiner(" ");

    RandomScene(Gles gl, long seed, boolean calm, boolean palette) {
        this.gl = gl;
        this.random = new SplittableRandom(seed)
                .longs(1)
                .mapToObj(Random::new)
                .findFirst()
                .orElseThrow();
        this.calm = calm;
        this.palette = palette;
    }

    /** Draws, and names the stages that were used. */
    String draw() {
        clear();
        if (!calm && chance(5, "render-to-texture")) {
            renderToTexture();
        }
        for (int draws = calm ? 1 : 1 + random.nextInt(2); draws > 0; draws--) {
            features.add("|");
            primitives();
        }
        return features.toString();
    }

    private void clear() {
        gl.glClearColor(unit(), unit(), unit(), unit());
        gl.glClearDepthf(calm ? 1 : 0.5f + unit() / 2);
        gl.glClearStencil(any(0, 1, 255));
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    private void renderToTexture() {
        gl.glBindTexture(GL_TEXTURE_2D, 9);
        image(GL_TEXTURE_2D, 0, SIZE, any(0, 1, 2, 3, 4));
        gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
        gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, 9, 0);
        gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, 1);
        gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, GL_DEPTH_COMPONENT16, SIZE, SIZE);
        gl.glFramebufferRenderbufferOES(GL_FRAMEBUFFER_OES, GL_DEPTH_ATTACHMENT_OES, GL_RENDERBUFFER_OES, 1);
        gl.glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES);
        if (chance(2, "bits")) {
            Studio.queryBits(gl);
        }
        gl.glClear(GL_DEPTH_BUFFER_BIT);
        primitives();
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
    }

    private void primitives() {
        int mode = calm
                ? GL_TRIANGLE_STRIP
                : any(
                        GL_POINTS,
                        GL_LINES,
                        GL_LINE_LOOP,
                        GL_TRIANGLES,
                        GL_TRIANGLE_STRIP,
                        GL_TRIANGLE_STRIP,
                        GL_TRIANGLE_FAN);
        int count = calm ? 4 : 4 + random.nextInt(3);
        features.add("mode=" + mode);
        gl.glColor4f(unit(), unit(), unit(), unit());
        array(GL_COLOR_ARRAY, chance(2, "colors"));
        gl.glColorPointer(4, GL_FLOAT, 0, Studio.floats(numbers(4 * count, 0, 1)));
        gl.glEnableClientState(GL_NORMAL_ARRAY);
        gl.glNormalPointer(GL_FLOAT, 0, Studio.floats(numbers(3 * count, -1, 1)));
        gl.glEnable(GL_NORMALIZE);
        gl.glShadeModel(chance(5, "flat") ? GL_FLAT : GL_SMOOTH);
        // The default material keeps lit colours below 1.
        toggle(GL_LIGHTING, 6, "lit");
        gl.glEnable(GL_LIGHT0);
        for (int unit = 1; unit >= 0; unit--) {
            texturing(unit, count);
        }
        fog();
        tests();
        output();
        if (!calm && chance(10, "draw-texture")) {
            gl.glDrawTexfOES(between(-4, 16), between(-4, 16), unit(), between(1, 30), between(1, 30));
        } else {
            shapes(mode, count);
        }
    }

    private void shapes(int mode, int count) {
        boolean perspective = !calm && chance(3, "perspective");
        gl.glMatrixMode(GL_PROJECTION);
        gl.glLoadIdentity();
        if (perspective) {
            gl.glFrustumf(-0.1f, 0.1f, -0.1f, 0.1f, 1, 20);
        } else {
            gl.glOrthof(-1, 1, -1, 1, 1, 20);
        }
        float[] positions =
                calm ? new float[] {-1, -1, -9, 1, -1, -9, -1, 1, -9, 1, 1, -9} : numbers(3 * count, -1.2f, 1.2f);
        for (int i = 0; i < positions.length; i++) {
            // Some vertices lie on the corners and centres of pixels, where ties arise.
            positions[i] = calm
                    ? positions[i]
                    : i % 3 == 2
                            ? between(-15, -5)
                            : random.nextBoolean()
                                    ? Math.round(positions[i] * 0.8f * SIZE) / (float) SIZE
                                    : positions[i];
        }
        if (!calm) {
            gl.glClipPlanef(GL_CLIP_PLANE0, new float[] {between(-1, 1), between(-1, 1), 0, 0.5f}, 0);
            toggle(GL_CLIP_PLANE0, 8, "clip");
            toggle(GL_POINT_SMOOTH, 4, "point-smooth");
            toggle(GL_POINT_SPRITE_OES, 3, "sprite");
            toggle(GL_LINE_SMOOTH, 4, "line-smooth");
            gl.glPointSize(between(0.6f, 12));
            gl.glLineWidth(chance(2, "wide") ? between(1, 8) : 1);
            gl.glPointParameterf(GL_POINT_FADE_THRESHOLD_SIZE, between(0, 4));
        }
        if (palette) {
            boolean skinned = toggle(GL_MATRIX_PALETTE_OES, 10, "palette");
            array(GL_MATRIX_INDEX_ARRAY_OES, skinned);
            array(GL_WEIGHT_ARRAY_OES, skinned);
            gl.glMatrixIndexPointerOES(1, GL_UNSIGNED_BYTE, 0, ByteBuffer.allocateDirect(count));
            gl.glWeightPointerOES(1, GL_FLOAT, 0, Studio.floats(numbers(count, 1, 1)));
        }
        Studio.draw(gl, mode, 3, positions);
    }

    private void texturing(int unit, int count) {
        gl.glActiveTexture(GL_TEXTURE0 + unit);
        gl.glClientActiveTexture(GL_TEXTURE0 + unit);
        gl.glDisableClientState(GL_TEXTURE_COORD_ARRAY);
        boolean cube = !calm && toggle(GL_TEXTURE_CUBE_MAP, 8, "cube" + unit);
        if (!toggle(GL_TEXTURE_2D, 2 + 2 * unit, "texture" + unit) && !cube) {
            return;
        }
        int target = cube ? GL_TEXTURE_CUBE_MAP : GL_TEXTURE_2D;
        int size = calm ? 2 : 1 << random.nextInt(6);
        int format = random.nextInt(PixelFormat.values().length);
        if (!cube && features.toString().startsWith("render") && chance(2, "rendered")) {
            gl.glBindTexture(target, 9);
        } else {
            gl.glBindTexture(target, 1 + unit + (cube ? 2 : 0));
            for (int face = 0; face < (cube ? 6 : 1); face++) {
                for (int level = 0; size >> level > 0; level++) {
                    image(cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target, level, size >> level, format);
                }
            }
            sampling(target, size);
        }
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        float[] coordinates = numbers(4 * count, calm ? 0 : -1.5f, calm ? 1 : 1.5f);
        boolean projective = !calm && chance(5, "projective");
        for (int i = 3; i < coordinates.length; i += 4) {
            coordinates[i] = projective ? between(0.5f, 2) : 1;
        }
        gl.glTexCoordPointer(4, GL_FLOAT, 0, Studio.floats(coordinates));
        gl.glDisable(GL_TEXTURE_GEN_STR);
        if (cube) {
            toggle(GL_TEXTURE_GEN_STR, 3, "texgen");
        }
        gl.glTexEnvi(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, random.nextInt(2));
        environment(unit);
    }

    private void sampling(int target, int size) {
        int magnifying = calm ? GL_LINEAR : any(GL_NEAREST, GL_LINEAR);
        int minifying = calm || !chance(2, "lod")
                ? magnifying
                : any(
                        GL_NEAREST,
                        GL_LINEAR,
                        GL_NEAREST_MIPMAP_NEAREST,
                        GL_LINEAR_MIPMAP_NEAREST,
                        GL_NEAREST_MIPMAP_LINEAR,
                        GL_LINEAR_MIPMAP_LINEAR);
        features.add(TokenNames.name(minifying) + "/" + TokenNames.name(magnifying));
        gl.glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minifying);
        gl.glTexParameteri(target, GL_TEXTURE_MAG_FILTER, magnifying);
        for (int axis : new int[] {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
            gl.glTexParameteri(
                    target,
                    axis,
                    target == GL_TEXTURE_2D ? any(GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT) : GL_CLAMP_TO_EDGE);
        }
        if (target == GL_TEXTURE_2D) {
            gl.glTexParameteriv(target, GL_TEXTURE_CROP_RECT_OES, new int[] {0, 0, size, size}, 0);
            if (!calm && chance(8, "copy")) {
                gl.glCopyTexImage2D(target, 0, any(GL_RGB, GL_LUMINANCE), random.nextInt(4), 0, size, size, 0);
                gl.glGenerateMipmapOES(target);
            }
        }
    }

    private void image(int target, int level, int size, int formatIndex) {
        PixelFormat format = PixelFormat.values()[formatIndex];
        byte[] bytes = new byte[(int) format.byteSize(size, size, 4)];
        random.nextBytes(bytes);
        gl.glTexImage2D(
                target,
                level,
                format.base().code(),
                size,
                size,
                0,
                format.base().code(),
                format.type(),
                ByteBuffer.wrap(bytes));
    }

    private void environment(int unit) {
        int mode = calm
                ? any(GL_REPLACE, GL_MODULATE, GL_BLEND, GL_ADD)
                : any(GL_REPLACE, GL_MODULATE, GL_DECAL, GL_BLEND, GL_ADD, GL_COMBINE, GL_COMBINE);
        features.add(TokenNames.name(mode));
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, mode);
        gl.glTexEnvfv(GL_TEXTURE_ENV, GL_TEXTURE_ENV_COLOR, numbers(4, 0, 1), 0);
        if (mode != GL_COMBINE) {
            return;
        }
        int function = any(
                GL_REPLACE, GL_MODULATE, GL_ADD, GL_ADD_SIGNED, GL_INTERPOLATE, GL_SUBTRACT, GL_DOT3_RGB, GL_DOT3_RGBA);
        features.add(TokenNames.name(function));
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, function);
        gl.glTexEnvi(
                GL_TEXTURE_ENV,
                GL_COMBINE_ALPHA,
                any(GL_REPLACE, GL_MODULATE, GL_ADD, GL_ADD_SIGNED, GL_INTERPOLATE, GL_SUBTRACT));
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_RGB_SCALE, any(1, 1, 2, 4));
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_ALPHA_SCALE, any(1, 1, 2, 4));
        for (int i = 0; i < 3; i++) {
            for (int source : new int[] {GL_SRC0_RGB, GL_SRC0_ALPHA}) {
                gl.glTexEnvi(
                        GL_TEXTURE_ENV,
                        source + i,
                        any(
                                GL_TEXTURE,
                                GL_CONSTANT,
                                GL_PRIMARY_COLOR,
                                GL_PREVIOUS,
                                chance(8, "crossbar") ? GL_TEXTURE1 - unit : GL_TEXTURE));
            }
            gl.glTexEnvi(GL_TEXTURE_ENV, GL_OPERAND0_RGB + i, GL_SRC_COLOR + random.nextInt(4));
            gl.glTexEnvi(GL_TEXTURE_ENV, GL_OPERAND0_ALPHA + i, GL_SRC_ALPHA + random.nextInt(2));
        }
    }

    private void fog() {
        toggle(GL_FOG, 5, "fog");
        gl.glFogx(GL_FOG_MODE, any(GL_LINEAR, GL_EXP, GL_EXP2));
        gl.glFogf(GL_FOG_DENSITY, between(0, 0.15f));
        gl.glFogf(GL_FOG_START, between(0, 8));
        gl.glFogf(GL_FOG_END, between(12, 30));
        gl.glFogfv(GL_FOG_COLOR, numbers(4, 0, 1), 0);
    }

    private void tests() {
        toggle(GL_DEPTH_TEST, 3, "depth");
        toggle(GL_STENCIL_TEST, 5, "stencil");
        gl.glStencilFunc(GL_NEVER + random.nextInt(8), any(0, 1, 2, 255, 300), any(-1, 1));
        int[] actions = Arrays.stream(StencilAction.values())
                .mapToInt(StencilAction::code)
                .toArray();
        gl.glStencilOp(any(actions), any(actions), any(actions));
        gl.glStencilMask(any(-1, -1, 6));
        if (!calm) {
            gl.glDepthFunc(any(GL_LESS, GL_LESS, GL_NEVER + random.nextInt(8)));
            toggle(GL_POLYGON_OFFSET_FILL, 5, "offset");
            gl.glPolygonOffset(between(-3, 3), between(-500, 500));
            toggle(GL_ALPHA_TEST, 6, "alpha");
            gl.glAlphaFunc(GL_NEVER + random.nextInt(8), unit());
            toggle(GL_SAMPLE_ALPHA_TO_COVERAGE, 12, "to-coverage");
            toggle(GL_SAMPLE_ALPHA_TO_ONE, 12, "to-one");
            toggle(GL_SAMPLE_COVERAGE, 12, "coverage");
            gl.glSampleCoverage(any(0, 1, 2) / 2f, random.nextBoolean());
        }
    }

    private void output() {
        toggle(GL_DITHER, 4, "dither");
        toggle(GL_BLEND, 3, "blend");
        gl.glBlendFuncSeparate(
                any(any(FACTORS), any(FACTORS), GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR, GL_SRC_ALPHA_SATURATE),
                any(any(FACTORS), any(FACTORS), GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR),
                any(FACTORS),
                any(FACTORS));
        gl.glBlendEquationSeparate(
                any(GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT), any(GL_FUNC_ADD, GL_FUNC_SUBTRACT));
        if (!calm) {
            toggle(GL_COLOR_LOGIC_OP, 10, "logic");
            gl.glLogicOp(GL_CLEAR + random.nextInt(16));
            boolean masked = chance(8, "mask");
            gl.glColorMask(true, !masked, true, !masked);
        }
    }

    private void array(int array, boolean enabled) {
        if (enabled) {
            gl.glEnableClientState(array);
        } else {
            gl.glDisableClientState(array);
        }
    }

    private boolean toggle(int capability, int oneIn, String name) {
        boolean enabled = chance(oneIn, name);
        if (enabled) {
            gl.glEnable(capability);
        } else {
            gl.glDisable(capability);
        }
        return enabled;
    }

    private boolean chance(int oneIn, String name) {
        boolean taken = random.nextInt(oneIn) == 0;
        if (taken) {
            features.add(name);
        }
        return taken;
    }

    private int any(int... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private float unit() {
        return between(0, 1);
    }

    private float between(float low, float high) {
        return low + (high - low) * random.nextFloat();
    }

    private float[] numbers(int count, float low, float high) {
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = between(low, high);
        }
        return numbers;
    }
}
