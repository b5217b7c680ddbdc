package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;
import static glassay.catalogue.generated.random.RandomValues.FLAG;
import static glassay.catalogue.generated.random.RandomValues.SEED;
import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.bytes;
import static glassay.catalogue.generated.random.RandomValues.real;
import static glassay.catalogue.generated.scene.SceneValues.DIRECTION;
import static glassay.catalogue.generated.scene.SceneValues.vec4;
import static glassay.catalogue.generated.scene.SceneValues.vector;

import glassay.api.Command;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.RandomTextures;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.generated.scene.VertexData;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.state.Attribute;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.token.texture.ImageTarget;
import glassay.state.value.Box;
import glassay.state.value.Vec4;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;

/** Texture images and their filters. */
final class TextureFeatures {
    static final Feature TEXTURE = Feature.of(
            "texture", Stage.TEXTURE, TexturePictureRules.TEXTURE_IMAGE, scene -> simple(scene, anyUnit(scene)));
    static final Feature FIRST_UNIT =
            Feature.of("first-unit", Stage.TEXTURE, TexturePictureRules.TEXTURE_IMAGE, scene -> simple(scene, 0));
    static final Feature UNITS = Feature.of(
                    "multitexture", Stage.UNITS, TexturePictureRules.MULTITEXTURE, TextureFeatures::moreUnits)
            .requires(TEXTURE)
            .onlyIf(capabilities -> capabilities.textureUnits() > 1);
    static final Feature CUBE_MAP =
            Feature.of("cube-map", Stage.TEXTURE, CubeMapPictureRules.CUBE_FORMULA, scene -> cube(scene, false));

    static final List<Feature> ALL = List.of(
            TEXTURE,
            UNITS,
            Feature.of("paletted", Stage.TEXTURE, TexturePictureRules.PALETTED_TEXTURE, TextureFeatures::paletted),
            Feature.of("mipmaps", Stage.TEXTURE, TexturePictureRules.MINIFICATION, TextureFeatures::mipmaps),
            Feature.of("switch-over", Stage.TEXTURE, TexturePictureRules.MAGNIFICATION, TextureFeatures::switchOver),
            CUBE_MAP,
            Feature.of("cube-mipmaps", Stage.TEXTURE, CubeMapPictureRules.CUBE_LEVEL, scene -> cube(scene, true)),
            Feature.of("sub-image", Stage.UPDATE, TexturePictureRules.TEXTURE_UPDATE, TextureFeatures::subImage)
                    .requires(TEXTURE),
            Feature.of("copy", Stage.UPDATE, TexturePictureRules.TEXTURE_UPDATE, TextureFeatures::copy)
                    .requires(TEXTURE)
                    .excludes(Stage.TARGET));

    private static final Arbitrary<Integer> FILTER = Arbitraries.of(GL_NEAREST, GL_LINEAR);

    private TextureFeatures() {}

    /** Makes the unit of one of the scene's layers active. */
    static SceneBuilder.Layer activate(SceneBuilder scene, int index) {
        SceneBuilder.Layer layer = scene.layers.get(index);
        scene.gl().glActiveTexture(GL_TEXTURE0 + layer.unit);
        return layer;
    }

    static void parameter(SceneBuilder scene, int target, int pname, int token) {
        scene.set(Command.TEX_PARAMETER, target, pname, Operand.token(token));
    }

    /**
     * Coordinates that are linear in the window, at any angle.
     *
     * @param s how many copies of the texture lie across the frame along its own s axis
     */
    static VertexData coordinates(SceneBuilder scene, int unit, double s, double t) {
        double angle = scene.next(FLAG) ? scene.next(between(0, 3)) * Math.PI / 2 : scene.next(real(0, 7));
        Vector3D alongS = new Vector3D(angle, 0).scalarMultiply(s / 2);
        Vector3D alongT = new Vector3D(angle + Math.PI / 2, 0).scalarMultiply(t / 2);
        Vector3D middle = scene.next(vector(0.2f)).add(new Vector3D(0.5, 0.5, 0));
        return new VertexData(Attribute.TEXTURE_COORD, unit, scene.next(between(2, 4)), scene.each(vertex -> {
            Vector3D place = scene.mesh.places().get(vertex);
            return vec4(middle.add(new Vector3D(alongS.dotProduct(place), alongT.dotProduct(place), 0)), 1);
        }));
    }

    private static int anyUnit(SceneBuilder scene) {
        return scene.next(FLAG)
                ? 0
                : scene.next(between(0, scene.gl().capabilities().textureUnits() - 1));
    }

    /** Binds and enables a new texture. */
    private static void add(SceneBuilder scene, SceneBuilder.Layer layer, int minifying, int magnifying) {
        int index = scene.layers.size();
        scene.layers.add(layer);
        activate(scene, index);
        scene.gl().glBindTexture(layer.target, scene.gl().genTexture());
        parameter(scene, layer.target, GL_TEXTURE_MIN_FILTER, minifying);
        parameter(scene, layer.target, GL_TEXTURE_MAG_FILTER, magnifying);
        scene.gl().glEnable(layer.target);
        scene.undo(() -> scene.gl().glDisable(activate(scene, index).target));
    }

    private static void addMagnified(SceneBuilder scene, int unit, RandomTextures.Shape shape) {
        int filter = scene.next(FILTER);
        VertexData coordinates = coordinates(scene, unit, scene.next(real(0.5f, 1.5f)), scene.next(real(0.5f, 1.5f)));
        add(scene, new SceneBuilder.Layer(GL_TEXTURE_2D, shape, coordinates), filter, filter);
    }

    private static void simple(SceneBuilder scene, int unit) {
        RandomTextures.Shape shape = scene.next(RandomTextures.shape(scene.gl().capabilities(), 0, 3));
        addMagnified(scene, unit, shape);
        RandomTextures.image(scene.gl(), scene.random(), GL_TEXTURE_2D, 0, shape);
    }

    private static void moreUnits(SceneBuilder scene) {
        int units = scene.gl().capabilities().textureUnits();
        int unit = scene.layers.get(0).unit;
        int step = scene.next(Arbitraries.of(1, units - 1));
        for (int more = 1, count = Math.min(units, scene.next(between(2, 3))); more < count; more++) {
            simple(scene, (unit + more * step) % units);
        }
    }

    private static void paletted(SceneBuilder scene) {
        PalettedFormat format = scene.next(Arbitraries.of(PalettedFormat.class));
        RandomTextures.Shape shape = new RandomTextures.Shape(
                format.entry(), 1 << scene.next(between(1, 3)), 1 << scene.next(between(0, 3)));
        addMagnified(scene, anyUnit(scene), shape);
        byte[] data = scene.next(bytes(format.byteSize(shape.width(), shape.height(), 1), SEED));
        scene.gl().palettedImage(GL_TEXTURE_2D, format, shape.width(), shape.height(), 1, data);
    }

    /** The filters that leave magnification at a level of detail of 0 (ES 1.1 §3.7.8). */
    private static void addMipmapped(SceneBuilder scene, SceneBuilder.Layer layer) {
        int minifying = scene.next(Arbitraries.of(
                GL_NEAREST_MIPMAP_NEAREST,
                GL_NEAREST_MIPMAP_LINEAR,
                GL_LINEAR_MIPMAP_NEAREST,
                GL_LINEAR_MIPMAP_LINEAR));
        boolean nearest = minifying == GL_NEAREST_MIPMAP_NEAREST || minifying == GL_NEAREST_MIPMAP_LINEAR;
        add(scene, layer, minifying, nearest ? GL_NEAREST : scene.next(FILTER));
    }

    /** One axis mostly dominates, because only then do the bounds on the scale factor lie close together. */
    private static SceneBuilder.Layer scaled(SceneBuilder scene, RandomTextures.Shape shape, float levelOfDetail) {
        double texels = SceneBuilder.SIDE * Math.pow(2, levelOfDetail);
        double lesser = texels * Math.pow(scene.next(real(0, 1)), 4);
        boolean alongS = scene.next(FLAG);
        double s = (alongS ? texels : lesser) / shape.width();
        double t = (alongS ? lesser : texels) / shape.height();
        return new SceneBuilder.Layer(GL_TEXTURE_2D, shape, coordinates(scene, anyUnit(scene), s, t));
    }

    private static void mipmaps(SceneBuilder scene) {
        RandomTextures.Shape shape = scene.next(RandomTextures.shape(scene.gl().capabilities(), 2, 5));
        addMipmapped(scene, scaled(scene, shape, scene.next(real(-0.7f, shape.levels() - 0.5f))));
        RandomTextures.chain(scene.gl(), scene.random(), GL_TEXTURE_2D, shape);
    }

    private static void switchOver(SceneBuilder scene) {
        RandomTextures.Shape shape = scene.next(RandomTextures.shape(scene.gl().capabilities(), 1, 2));
        int magnifying = scene.next(Arbitraries.of(GL_NEAREST, GL_LINEAR, GL_LINEAR));
        int minifying = magnifying == GL_NEAREST
                ? GL_LINEAR
                : scene.next(Arbitraries.of(GL_NEAREST, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR));
        add(scene, scaled(scene, shape, scene.next(real(-0.6f, 0.9f))), minifying, magnifying);
        IntStream.range(0, shape.levels())
                .forEach(level ->
                        RandomTextures.image(scene.gl(), scene.random(), GL_TEXTURE_2D, level, shape.level(level)));
    }

    /** The directions are a plane's, which stays clear of the origin. */
    private static void cube(SceneBuilder scene, boolean mipmapped) {
        int side = 1 << (mipmapped ? 4 : scene.next(between(0, 2)));
        RandomTextures.Shape shape =
                new RandomTextures.Shape(scene.next(Arbitraries.of(PixelFormat.class)), side, side);
        Vector3D middle = scene.next(DIRECTION);
        Vector3D across = middle.orthogonal().scalarMultiply(scene.next(real(0.5f, mipmapped ? 12 : 2.5f)));
        Vector3D up = middle.crossProduct(across).scalarMultiply(mipmapped ? scene.next(real(0, 0.3f)) : 1);
        float length = scene.next(real(0.3f, 3));
        List<Vec4> directions = scene.mesh.places().stream()
                .map(place -> new Vector3D(1, middle, place.getX(), across, place.getY(), up))
                .map(direction -> vec4(direction.scalarMultiply(length), 1))
                .toList();
        VertexData coordinates = new VertexData(Attribute.TEXTURE_COORD, anyUnit(scene), 3, directions);
        SceneBuilder.Layer layer = new SceneBuilder.Layer(GL_TEXTURE_CUBE_MAP, shape, coordinates);
        if (mipmapped) {
            addMipmapped(scene, layer);
        } else {
            int filter = scene.next(FILTER);
            add(scene, layer, filter, filter);
        }
        parameter(scene, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        parameter(scene, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        for (ImageTarget face : ImageTarget.FACES) {
            int target = scene.gl().capabilities().declared(face);
            if (mipmapped) {
                RandomTextures.chain(scene.gl(), scene.random(), target, shape);
            } else {
                RandomTextures.image(scene.gl(), scene.random(), target, 0, shape);
            }
        }
    }

    private static void subImage(SceneBuilder scene) {
        RandomTextures.subImage(scene.gl(), scene.random(), GL_TEXTURE_2D, activate(scene, 0).shape);
    }

    /** Only a surface with alpha can be copied to a format with alpha (ES 1.1 table 3.9). */
    private static void copy(SceneBuilder scene) {
        ScriptBuilder gl = scene.gl();
        int format = scene.storesAlpha
                ? scene.next(Arbitraries.of(GL_RGBA, GL_RGB, GL_LUMINANCE, GL_LUMINANCE_ALPHA, GL_ALPHA))
                : scene.next(Arbitraries.of(GL_RGB, GL_LUMINANCE));
        RandomTextures.Shape shape = scene.next(RandomTextures.shape(scene.gl().capabilities(), 3, 4));
        activate(scene, 0);
        Box from = scene.next(source(shape.width(), shape.height()));
        gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, format, from.x(), from.y(), from.width(), from.height(), 0);
        if (scene.next(FLAG)) {
            Box part = scene.next(RandomTextures.part(shape));
            from = scene.next(source(part.width(), part.height()));
            gl.glCopyTexSubImage2D(
                    GL_TEXTURE_2D, 0, part.x(), part.y(), from.x(), from.y(), from.width(), from.height());
        }
    }

    private static Arbitrary<Box> source(int width, int height) {
        return Combinators.combine(between(0, SceneBuilder.SIDE - width), between(0, SceneBuilder.SIDE - height))
                .as((x, y) -> new Box(x, y, width, height));
    }
}
