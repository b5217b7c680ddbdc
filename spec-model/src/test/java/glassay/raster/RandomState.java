package glassay.raster;

import static glassay.state.StateTable.*;

import glassay.state.Attribute;
import glassay.state.image.PixelFormat;
import glassay.state.object.Texture;
import glassay.state.token.Comparison;
import glassay.state.token.texture.CombineSource;
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.MagFilter;
import glassay.state.token.texture.MinFilter;
import glassay.state.token.texture.TextureKind;
import glassay.state.token.texture.Wrap;
import glassay.state.value.Box;
import glassay.state.value.Vec4;
import glassay.state.variable.Variable;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;

/** Turns on a random choice of the pipeline's stages. */
final class RandomState {
    private final Scene scene;
    private final Random random;
    private final DoubleSupplier numbers;

    RandomState(Scene scene, Random random, DoubleSupplier numbers) {
        this.scene = scene;
        this.random = random;
        this.numbers = numbers;
    }

    double[] numbers(int count) {
        return DoubleStream.generate(numbers).limit(count).toArray();
    }

    Vec4 vector() {
        double[] v = numbers(4);
        return Scene.vector(v[0], v[1], v[2], v[3]);
    }

    <T extends Enum<T>> T any(Class<T> type) {
        return type.getEnumConstants()[random.nextInt(type.getEnumConstants().length)];
    }

    <T extends Enum<T>> void vary(Variable<T> variable) {
        scene.set(variable, any(variable.initial().getDeclaringClass()));
    }

    void toggle(List<Variable<Boolean>> flags) {
        flags.forEach(flag -> scene.set(flag, random.nextInt(3) == 0));
    }

    /** Everything that decides a fragment's data and what becomes of it, apart from dithering. */
    void shading(int vertices) {
        scene.array(Attribute.COLOR, 4, numbers(4 * vertices)).array(Attribute.NORMAL, 3, numbers(3 * vertices));
        toggle(List.of(FOG, BLEND, ALPHA_TEST, COLOR_LOGIC_OP, POLYGON_OFFSET_FILL));
        toggle(List.of(POINT_SMOOTH, POINT_SPRITE, LINE_SMOOTH, SAMPLE_ALPHA_TO_COVERAGE));
        vary(FOG_MODE);
        vary(SHADE_MODEL);
        vary(BLEND_SRC_RGB);
        vary(BLEND_DST_ALPHA);
        vary(LOGIC_OP);
        scene.set(ALPHA_FUNC, Comparison.GREATER).set(ALPHA_REF, 0.25f).set(DITHER, false);
        scene.set(POLYGON_OFFSET_FACTOR, vector().x()).set(POLYGON_OFFSET_UNITS, vector().x());
        scene.set(POINT_SIZE, 4 * vector().x()).set(LINE_WIDTH, 4 * vector().x());
        scene.enable(DEPTH_TEST).counting().clear(Scene.vector(0.3, 0.5, 0.7, 0.9));
        for (int unit = random.nextInt(3); unit > 0; unit--) {
            scene.set(ACTIVE_TEXTURE, unit).set(CLIENT_ACTIVE_TEXTURE, unit);
            texture(vertices);
        }
    }

    private void texture(int vertices) {
        Texture texture = scene.texture(any(TextureKind.class), any(MinFilter.class), any(MagFilter.class));
        texture.parameters().set(WRAP_S, any(Wrap.class));
        texture.parameters().set(WRAP_T, any(Wrap.class));
        texture.parameters().set(CROP_RECT, new Box(random.nextInt(), 0, random.nextInt(), 3));
        PixelFormat format = any(PixelFormat.class);
        int size = 1 + random.nextInt(16);
        for (ImageTarget target : texture.targets()) {
            for (int level = 0; size >> level > 0; level++) {
                int side = size >> level;
                int[] data =
                        random.ints((long) side * side * format.bytesPerPixel()).toArray();
                texture.setImage(target, Scene.upload(format, side, level, data));
            }
        }
        scene.array(Attribute.TEXTURE_COORD, 4, numbers(4 * vertices));
        scene.set(SOURCES_RGB.get(1), new CombineSource.Unit(random.nextInt(6)));
        toggle(List.of(COORD_REPLACE));
        vary(ENV_MODE);
        vary(COMBINE_RGB);
    }
}
