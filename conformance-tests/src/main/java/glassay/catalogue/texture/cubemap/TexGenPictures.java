package glassay.catalogue.texture.cubemap;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.CubeMaps;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.texture.CubeMapPictureRules;
import glassay.rule.Rule;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Each mode of generation by units, normals and transforms, seen as the texel of a cube map that it finds. Each mode has cases
 * of its own, so that a fault in one does not fail the other. The eye is far away, and sees all vertices along nearly one line.
 */
public final class TexGenPictures {
    private static final int MOST_UNITS = 4;
    private static final List<Integer> MODES = List.of(GL_NORMAL_MAP, GL_REFLECTION_MAP);

    /** Unit vectors, one for each face. Neither they nor their reflections point near the border of a texel. */
    private static final List<float[]> NORMALS = List.of(
            new float[] {0.8f, 0.36f, 0.48f},
            new float[] {-0.8f, -0.48f, 0.36f},
            new float[] {-0.36f, 0.8f, 0.48f},
            new float[] {0.48f, -0.8f, -0.36f},
            new float[] {0.36f, -0.48f, 0.8f},
            new float[] {-0.48f, 0.36f, -0.8f});

    private static final float[] NORMAL = NORMALS.get(0);

    private TexGenPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.texgen").about(Extension.TEXTURE_CUBE_MAP);
        // One normal for each face, which has one colour. Seen along -z, each reflects to another face than it points
        // at.
        cases.addPicture("modes", CubeMapPictureRules.TEXGEN, grid -> {
            grid.setUp(gl -> {
                CubeMaps.paint(gl, 0, 1, face -> Colors.hue(face.index()));
                gl.filters(GL_TEXTURE_CUBE_MAP, GL_NEAREST, GL_NEAREST);
                gl.wraps(GL_TEXTURE_CUBE_MAP, GL_CLAMP_TO_EDGE, GL_CLAMP_TO_EDGE);
                gl.enable(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_GEN_STR);
                gl.glTranslatef(0, 0, -20);
                gl.glMatrixMode(GL_PROJECTION);
                gl.glOrthof(-1, 1, -1, 1, 10, 30);
            });
            float[][] normals = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0.6f, 0, 0.8f}, {0, 0.6f, -0.8f}};
            for (float[] normal : normals) {
                String label = ", normal (" + normal[0] + ", " + normal[1] + ", " + normal[2] + ")";
                grid.tiles(MODES, mode -> TokenNames.name(mode) + label, mode -> (gl, box) -> {
                    gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, mode);
                    gl.glNormal3f(normal[0], normal[1], normal[2]);
                    gl.fill();
                });
            }
        });
        for (int mode : MODES) {
            Rule rule = mode == GL_NORMAL_MAP ? CubeMapPictureRules.NORMAL_MAP : CubeMapPictureRules.REFLECTION_MAP;
            cases.addPicture(TokenNames.slug(mode) + ".units", rule, grid -> units(grid, mode));
            cases.addPicture(TokenNames.slug(mode) + ".transforms", rule, grid -> transforms(grid, mode));
        }

        // These normals are 5/4 long. Normalised or not, each reflects to the same texel.
        cases.addPicture("reflection-map.long-normal", CubeMapPictureRules.REFLECTION_NORMAL, grid -> {
            setUp(grid, GL_REFLECTION_MAP, 1);
            for (float sign : List.of(1f, -1f)) {
                float[] normal = {sign * 0.72f, 0.25f, 0.99f};
                grid.variantsOf(plain(normal))
                        .tile("GL_NORMALIZE, normal " + Arrays.toString(normal), (gl, box) -> gl.glEnable(GL_NORMALIZE))
                        .fault(
                                "the normal is not reflected",
                                (gl, box) -> gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP));
            }
        });

        // Only the lengths of the normals decide where, between the left and the right, one face gives way to the
        // other.
        cases.addPicture("normal-map.normalized", CubeMapPictureRules.NORMAL_MAP, grid -> {
            setUp(grid, GL_NORMAL_MAP, 1);
            float[] normals = {6.4f, 2.88f, 3.84f, -0.36f, 0.8f, 0.48f, 6.4f, 2.88f, 3.84f, -0.36f, 0.8f, 0.48f};
            grid.variantsOf(withArray(GL_NORMAL_ARRAY, gl -> gl.glNormalPointer(GL_FLOAT, 0, direct(normals))))
                    .tile("GL_NORMALIZE", (gl, box) -> gl.glEnable(GL_NORMALIZE))
                    .fault("the normals keep their lengths", TileGrid.NO_CALLS);
        });

        cases.addPicture("q", CubeMapPictureRules.GENERATED_Q, grid -> {
            setUp(grid, GL_REFLECTION_MAP, 1);
            grid.tile(
                            "the current q is 1/16",
                            with(gl -> gl.glMultiTexCoord4f(GL_TEXTURE0, 0, 0, 0, 1f / 16), NORMALS.get(2)))
                    .fault("q divides s alone", with(matrix(GL_TEXTURE, gl -> gl.glScalef(16, 1, 1)), NORMALS.get(2)));
            grid.tile("the current q is 16", with(gl -> gl.glMultiTexCoord4f(GL_TEXTURE0, 0, 0, 0, 16), NORMAL))
                    .fault(
                            "q divides s and t but not r",
                            with(matrix(GL_TEXTURE, gl -> gl.glScalef(1, 1, 16)), NORMAL));
        });
    }

    /** While one unit generates by a mode, all others have been given the other mode since. */
    private static void units(TileGrid grid, int mode) {
        int units = Math.min(MOST_UNITS, grid.device().textureUnits());
        setUp(grid, units);
        for (int unit = 0; unit < units; unit++) {
            for (float[] normal : NORMALS) {
                grid.tile("unit " + unit + ", normal " + Arrays.toString(normal), onUnit(unit, units, mode, normal))
                        .fault("the mode of the other units", onUnit(unit, units, other(mode), normal));
            }
            int own = unit;
            Drawing generating = onUnit(unit, units, mode, NORMAL);
            Drawing others = (gl, box) -> {
                gl.glActiveTexture(GL_TEXTURE0 + own);
                gl.glDisable(GL_TEXTURE_GEN_STR);
                generating.draw(gl, box);
                gl.glEnable(GL_TEXTURE_GEN_STR);
            };
            grid.tile("only the units other than " + unit + " generate", others)
                    .fault("the unit generates too", generating);
        }
    }

    /** Leaves that unit active. */
    private static Drawing onUnit(int unit, int units, int mode, float[] normal) {
        return (gl, box) -> {
            gl.glActiveTexture(GL_TEXTURE0 + unit);
            gl.glEnable(GL_TEXTURE_CUBE_MAP);
            gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, mode);
            for (int step = 1; step < units; step++) {
                gl.glActiveTexture(GL_TEXTURE0 + (unit + step) % units);
                gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, other(mode));
            }
            gl.glNormal3f(normal[0], normal[1], normal[2]);
            gl.fill();
            gl.glActiveTexture(GL_TEXTURE0 + unit);
            gl.glDisable(GL_TEXTURE_CUBE_MAP);
        };
    }

    private static void transforms(TileGrid grid, int mode) {
        setUp(grid, mode, 1);
        BiConsumer<String, Drawing> mustShow =
                (label, drawing) -> grid.tile(label, drawing).fault("it is ignored", plain(NORMAL));
        Drawing turned = with(gl -> gl.glRotatef(90, 0, 0, 1), NORMAL);
        mustShow.accept("a turned model-view matrix", turned);
        mustShow.accept("a mirroring model-view matrix", with(gl -> gl.glScalef(1, -1, 1), NORMAL));

        // The inverse transpose takes this normal to the first one, which has unit length.
        float[] squeezed = {NORMAL[0], NORMAL[1], NORMAL[2] * -4};
        grid.tile("a model-view matrix that scales z", with(gl -> gl.glScalef(1, 1, -4), squeezed))
                .fault("the normal is not transformed", plain(squeezed))
                .fault("the normal is transformed as a position", with(gl -> gl.glScalef(1, 1, -0.25f), squeezed));
        mustShow.accept("a turned texture matrix", with(matrix(GL_TEXTURE, gl -> gl.glRotatef(90, 1, 0, 0)), NORMAL));
        mustShow.accept("a scaling texture matrix", with(matrix(GL_TEXTURE, gl -> gl.glScalef(1, -3, 1)), NORMAL));
        grid.tile("a turned projection matrix", with(matrix(GL_PROJECTION, gl -> gl.glRotatef(90, 0, 0, 1)), NORMAL))
                .fault("it turns the normal", turned);

        // The square moves to one side of the eye, and the projection brings it back into view.
        Consumer<ScriptBuilder> back = matrix(GL_PROJECTION, gl -> gl.glTranslatef(0, 40, 0));
        grid.tile("seen from aside", with(back.andThen(gl -> gl.glTranslatef(0, -40, 0)), NORMAL))
                .faultIf(mode == GL_REFLECTION_MAP, "the eye is taken to be at infinity", plain(NORMAL))
                .faultIf(mode == GL_NORMAL_MAP, "the normal is moved too", plain(new float[] {0.8f, -40, -20}));

        FloatBuffer corners = FloatBuffer.allocate(12);
        NORMALS.subList(0, 4).forEach(normal -> corners.put(new float[] {normal[0], normal[1], Math.abs(normal[2])}));
        Consumer<ScriptBuilder> normals = gl -> gl.glNormalPointer(GL_FLOAT, 0, direct(corners.array()));
        mustShow.accept("a normal for each vertex", withArray(GL_NORMAL_ARRAY, normals));
        Consumer<ScriptBuilder> coordinates = gl -> gl.glTexCoordPointer(3, GL_FLOAT, 0, direct(corners.array()));
        Consumer<ScriptBuilder> used = coordinates.andThen(gl -> gl.glDisable(GL_TEXTURE_GEN_STR));
        grid.tile("an array of coordinates", withArray(GL_TEXTURE_COORD_ARRAY, coordinates))
                .fault("the array is used", withArray(GL_TEXTURE_COORD_ARRAY, used));
    }

    private static Drawing plain(float[] normal) {
        return with(gl -> {}, normal);
    }

    /** Changes the matrices, draws, and puts them back. */
    private static Drawing with(Consumer<ScriptBuilder> change, float[] normal) {
        List<Integer> stacks = List.of(GL_TEXTURE, GL_PROJECTION, GL_MODELVIEW);
        return (gl, box) -> {
            stacks.forEach(stack -> matrix(stack, ScriptBuilder::glPushMatrix).accept(gl));
            change.accept(gl);
            gl.glNormal3f(normal[0], normal[1], normal[2]);
            gl.fill();
            stacks.forEach(stack -> matrix(stack, ScriptBuilder::glPopMatrix).accept(gl));
        };
    }

    private static Drawing withArray(int array, Consumer<ScriptBuilder> pointer) {
        return (gl, box) -> gl.withArray(array, () -> with(pointer, NORMAL).draw(gl, box));
    }

    private static Consumer<ScriptBuilder> matrix(int stack, Consumer<ScriptBuilder> change) {
        return gl -> {
            gl.glMatrixMode(stack);
            change.accept(gl);
            gl.glMatrixMode(GL_MODELVIEW);
        };
    }

    private static void setUp(TileGrid grid, int mode, int units) {
        setUp(grid, units);
        grid.setUp(gl -> {
            gl.glEnable(GL_TEXTURE_CUBE_MAP);
            gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, mode);
        });
    }

    private static void setUp(TileGrid grid, int units) {
        grid.setUp(gl -> {
            int cube = CubeMaps.create(gl, 2);
            for (int unit = units - 1; unit >= 0; unit--) {
                gl.glActiveTexture(GL_TEXTURE0 + unit);
                gl.glBindTexture(GL_TEXTURE_CUBE_MAP, cube);
                gl.glEnable(GL_TEXTURE_GEN_STR);
                gl.glMultiTexCoord4f(GL_TEXTURE0 + unit, -0.5f, 0.5f, -1, 1);
            }
            gl.glTranslatef(0, 0, -20);
            matrix(GL_PROJECTION, unused -> gl.glOrthof(-1, 1, -1, 1, 10, 30)).accept(gl);
        });
    }

    private static int other(int mode) {
        return mode == GL_NORMAL_MAP ? GL_REFLECTION_MAP : GL_NORMAL_MAP;
    }
}
