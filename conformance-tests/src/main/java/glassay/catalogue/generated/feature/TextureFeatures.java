package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.Mesh;
import glassay.catalogue.generated.scene.RandomTextures;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.SceneValues;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.generated.scene.VertexArrays;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.state.Attribute;
import glassay.state.image.PalettedFormat;
import glassay.state.token.texture.ImageTarget;
import glassay.state.value.Box;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;

/** Texture images and their filters. */
final class TextureFeatures {
    static final Feature TEXTURE = Feature.of(
            "texture",
            Stage.TEXTURE,
            TexturePictureRules.TEXTURE_IMAGE,
            (draft, dice) -> simple(draft, dice, anyUnit(draft, dice)));
    static final Feature FIRST_UNIT = Feature.of(
            "first-unit", Stage.TEXTURE, TexturePictureRules.TEXTURE_IMAGE, (draft, dice) -> simple(draft, dice, 0));
    static final Feature UNITS = Feature.of(
                    "multitexture", Stage.UNITS, TexturePictureRules.MULTITEXTURE, TextureFeatures::moreUnits)
            .needing(TEXTURE)
            .given(profile -> profile.textureUnits() > 1);
    static final Feature CUBE_MAP = Feature.of(
            "cube-map", Stage.TEXTURE, CubeMapPictureRules.CUBE_FORMULA, (draft, dice) -> cube(draft, dice, false));

    static final List<Feature> ALL = List.of(
            TEXTURE,
            UNITS,
            Feature.of("paletted", Stage.TEXTURE, TexturePictureRules.PALETTED_TEXTURE, TextureFeatures::paletted),
            Feature.of("mipmaps", Stage.TEXTURE, TexturePictureRules.MINIFICATION, TextureFeatures::mipmaps),
            Feature.of("switch-over", Stage.TEXTURE, TexturePictureRules.MAGNIFICATION, TextureFeatures::switchOver)
                    .being(Feature.Trait.SOLITARY),
            CUBE_MAP,
            Feature.of(
                            "cube-mipmaps",
                            Stage.TEXTURE,
                            CubeMapPictureRules.CUBE_LEVEL,
                            (draft, dice) -> cube(draft, dice, true))
                    .being(Feature.Trait.SOLITARY),
            Feature.of(
                            "sub-image",
                            Stage.UPDATE,
                            TexturePictureRules.TEXTURE_UPDATE,
                            (draft, dice) ->
                                    RandomTextures.subImage(draft.gl(), dice, GL_TEXTURE_2D, activate(draft, 0).shape))
                    .needing(TEXTURE),
            Feature.of("copy", Stage.UPDATE, TexturePictureRules.TEXTURE_UPDATE, TextureFeatures::copy)
                    .needing(TEXTURE)
                    .shunning(Stage.TARGET));

    private static final Arbitrary<PalettedFormat> PALETTED = Arbitraries.of(PalettedFormat.class);

    private TextureFeatures() {}

    /** Makes the unit of one of the draft's layers active. */
    static SceneBuilder.Layer activate(SceneBuilder draft, int index) {
        SceneBuilder.Layer layer = draft.layers.get(index);
        draft.gl().glActiveTexture(GL_TEXTURE0 + layer.unit);
        return layer;
    }

    static void parameter(SceneBuilder draft, int target, int pname, int token) {
        draft.pen.set(Command.TEX_PARAMETER, target, pname, Operand.token(token));
    }

    /**
     * Coordinates that are linear in the window, at any angle.
     *
     * @param s how many copies of the texture lie across the frame along its own s axis
     */
    static VertexArrays.Column coordinates(SceneBuilder draft, RandomSource dice, int unit, double s, double t) {
        double angle = dice.oneIn(2) ? dice.between(0, 3) * Math.PI / 2 : dice.real(0, 7);
        Vector3D alongS = new Vector3D(angle, 0).scalarMultiply(s / 2);
        Vector3D alongT = new Vector3D(angle + Math.PI / 2, 0).scalarMultiply(t / 2);
        Vector3D middle = Mesh.vector(dice, 0.2f).add(new Vector3D(0.5, 0.5, 0));
        return new VertexArrays.Column(Attribute.TEXTURE_COORD, unit, dice.between(2, 4), draft.each(vertex -> {
            Vector3D place = draft.mesh.places().get(vertex);
            return SceneBuilder.vec4(
                    middle.add(new Vector3D(alongS.dotProduct(place), alongT.dotProduct(place), 0)), 1);
        }));
    }

    private static int anyUnit(SceneBuilder draft, RandomSource dice) {
        return dice.oneIn(2) ? 0 : dice.between(0, draft.gl().profile().textureUnits() - 1);
    }

    /** Binds and enables a new texture. */
    private static void add(SceneBuilder draft, SceneBuilder.Layer layer, int minifying, int magnifying) {
        int index = draft.layers.size();
        draft.layers.add(layer);
        activate(draft, index);
        draft.gl().glBindTexture(layer.target, draft.gl().genTexture());
        parameter(draft, layer.target, GL_TEXTURE_MIN_FILTER, minifying);
        parameter(draft, layer.target, GL_TEXTURE_MAG_FILTER, magnifying);
        draft.gl().glEnable(layer.target);
        draft.undo(() -> draft.gl().glDisable(activate(draft, index).target));
    }

    private static void addMagnified(SceneBuilder draft, RandomSource dice, int unit, RandomTextures.Shape shape) {
        int filter = dice.pick(GL_NEAREST, GL_LINEAR);
        add(
                draft,
                new SceneBuilder.Layer(
                        GL_TEXTURE_2D,
                        shape,
                        coordinates(draft, dice, unit, dice.real(0.5f, 1.5f), dice.real(0.5f, 1.5f))),
                filter,
                filter);
    }

    private static void simple(SceneBuilder draft, RandomSource dice, int unit) {
        RandomTextures.Shape shape = RandomTextures.shape(draft.gl().profile(), dice, 0, 3);
        addMagnified(draft, dice, unit, shape);
        RandomTextures.image(draft.gl(), dice, GL_TEXTURE_2D, 0, shape);
    }

    private static void moreUnits(SceneBuilder draft, RandomSource dice) {
        int units = draft.gl().profile().textureUnits();
        int unit = draft.layers.get(0).unit;
        int step = dice.pick(1, units - 1);
        for (int more = 1, count = Math.min(units, dice.between(2, 3)); more < count; more++) {
            simple(draft, dice, (unit + more * step) % units);
        }
    }

    private static void paletted(SceneBuilder draft, RandomSource dice) {
        PalettedFormat format = dice.draw(PALETTED);
        RandomTextures.Shape shape =
                new RandomTextures.Shape(format.entry(), 1 << dice.between(1, 3), 1 << dice.between(0, 3));
        addMagnified(draft, dice, anyUnit(draft, dice), shape);
        int size = (int) format.byteSize(shape.width(), shape.height(), 1);
        draft.gl()
                .glCompressedTexImage2D(
                        GL_TEXTURE_2D,
                        0,
                        format.code(),
                        shape.width(),
                        shape.height(),
                        0,
                        size,
                        ScriptBuilder.direct(SceneValues.bytes(dice, size)));
    }

    /** The filters that leave magnification at a level of detail of 0 (ES 1.1 §3.7.8). */
    private static void addMipmapped(SceneBuilder draft, RandomSource dice, SceneBuilder.Layer layer) {
        int minifying = dice.pick(
                GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR);
        boolean nearest = minifying == GL_NEAREST_MIPMAP_NEAREST || minifying == GL_NEAREST_MIPMAP_LINEAR;
        add(draft, layer, minifying, nearest ? GL_NEAREST : dice.pick(GL_NEAREST, GL_LINEAR));
    }

    /** One axis mostly dominates, because only then do the bounds on the scale factor lie close together. */
    private static SceneBuilder.Layer scaled(
            SceneBuilder draft, RandomSource dice, RandomTextures.Shape shape, float levelOfDetail) {
        double texels = SceneBuilder.SIDE * Math.pow(2, levelOfDetail);
        double lesser = texels * Math.pow(dice.real(0, 1), 4);
        boolean alongS = dice.oneIn(2);
        return new SceneBuilder.Layer(
                GL_TEXTURE_2D,
                shape,
                coordinates(
                        draft,
                        dice,
                        anyUnit(draft, dice),
                        (alongS ? texels : lesser) / shape.width(),
                        (alongS ? lesser : texels) / shape.height()));
    }

    private static void mipmaps(SceneBuilder draft, RandomSource dice) {
        RandomTextures.Shape shape = RandomTextures.shape(draft.gl().profile(), dice, 2, 5);
        addMipmapped(draft, dice, scaled(draft, dice, shape, dice.real(-0.7f, shape.levels() - 0.5f)));
        RandomTextures.chain(draft.gl(), dice, GL_TEXTURE_2D, shape);
    }

    private static void switchOver(SceneBuilder draft, RandomSource dice) {
        RandomTextures.Shape shape = RandomTextures.shape(draft.gl().profile(), dice, 1, 2);
        int magnifying = dice.pick(GL_NEAREST, GL_LINEAR, GL_LINEAR);
        int minifying = magnifying == GL_NEAREST
                ? GL_LINEAR
                : dice.pick(GL_NEAREST, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR);
        add(draft, scaled(draft, dice, shape, dice.real(-0.6f, 0.9f)), minifying, magnifying);
        IntStream.range(0, shape.levels())
                .forEach(level -> RandomTextures.image(draft.gl(), dice, GL_TEXTURE_2D, level, shape.level(level)));
    }

    /** The directions are a plane's, which stays clear of the origin. */
    private static void cube(SceneBuilder draft, RandomSource dice, boolean mipmapped) {
        int side = 1 << (mipmapped ? 4 : dice.between(0, 2));
        RandomTextures.Shape shape = new RandomTextures.Shape(dice.draw(RandomTextures.FORMATS), side, side);
        Vector3D middle = Mesh.direction(dice);
        Vector3D across = middle.orthogonal().scalarMultiply(dice.real(0.5f, mipmapped ? 12 : 2.5f));
        Vector3D up = middle.crossProduct(across).scalarMultiply(mipmapped ? dice.real(0, 0.3f) : 1);
        float length = dice.real(0.3f, 3);
        SceneBuilder.Layer layer = new SceneBuilder.Layer(
                GL_TEXTURE_CUBE_MAP,
                shape,
                new VertexArrays.Column(Attribute.TEXTURE_COORD, anyUnit(draft, dice), 3, draft.each(vertex -> {
                    Vector3D place = draft.mesh.places().get(vertex);
                    return SceneBuilder.vec4(
                            new Vector3D(1, middle, place.getX(), across, place.getY(), up).scalarMultiply(length), 1);
                })));
        if (mipmapped) {
            addMipmapped(draft, dice, layer);
        } else {
            int filter = dice.pick(GL_NEAREST, GL_LINEAR);
            add(draft, layer, filter, filter);
        }
        parameter(draft, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        parameter(draft, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
        for (ImageTarget face : ImageTarget.FACES) {
            int target = draft.gl().profile().declared(face);
            if (mipmapped) {
                RandomTextures.chain(draft.gl(), dice, target, shape);
            } else {
                RandomTextures.image(draft.gl(), dice, target, 0, shape);
            }
        }
    }

    /** Only a surface with alpha can be copied to a format with alpha (ES 1.1 table 3.9). */
    private static void copy(SceneBuilder draft, RandomSource dice) {
        ScriptBuilder gl = draft.gl();
        int format = draft.storesAlpha
                ? dice.pick(GL_RGBA, GL_RGB, GL_LUMINANCE, GL_LUMINANCE_ALPHA, GL_ALPHA)
                : dice.pick(GL_RGB, GL_LUMINANCE);
        RandomTextures.Shape shape = RandomTextures.shape(draft.gl().profile(), dice, 3, 4);
        activate(draft, 0);
        gl.glCopyTexImage2D(
                GL_TEXTURE_2D,
                0,
                format,
                dice.between(0, SceneBuilder.SIDE - shape.width()),
                dice.between(0, SceneBuilder.SIDE - shape.height()),
                shape.width(),
                shape.height(),
                0);
        if (dice.oneIn(2)) {
            Box part = RandomTextures.part(dice, shape);
            gl.glCopyTexSubImage2D(
                    GL_TEXTURE_2D,
                    0,
                    part.x(),
                    part.y(),
                    dice.between(0, SceneBuilder.SIDE - part.width()),
                    dice.between(0, SceneBuilder.SIDE - part.height()),
                    part.width(),
                    part.height());
        }
    }
}
