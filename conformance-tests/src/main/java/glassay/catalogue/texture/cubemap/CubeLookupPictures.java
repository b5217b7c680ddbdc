package glassay.catalogue.texture.cubemap;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.TileGrid.clearedTo;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.CubeMaps;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.texture.CubeMapPictureRules;
import glassay.raster.table.CubeFace;
import glassay.state.image.PixelFormat;
import glassay.state.token.texture.MinFilter;
import glassay.state.value.Box;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a direction finds its face and its texels, and when a unit uses its cube map at all. */
public final class CubeLookupPictures {
    /** The least size that every implementation must take. */
    private static final int LARGE = 16;

    /** Directions in which two faces meet, and three. */
    private static final List<Tie> EDGES = List.of(
            new Tie(1, 1, 0.5f),
            new Tie(-1, 1, -0.5f),
            new Tie(1, 0.5f, -1),
            new Tie(-1, -0.5f, -1),
            new Tie(0.5f, -1, 1),
            new Tie(-0.5f, -1, -1));

    private static final List<Tie> CORNERS =
            List.of(new Tie(1, 1, 1), new Tie(-1, 1, -1), new Tie(1, -1, -1), new Tie(-1, -1, -1));

    private record Tie(float s, float t, float r) {
        /** The direction, with each coordinate scaled. */
        Drawing scaled(float byS, float byT, float byR) {
            return toward(byS * s, byT * t, byR * r, 1);
        }

        boolean includes(CubeFace face) {
            return face.major().of(new float[] {s, t, r}) == 1;
        }

        String label() {
            return "direction (" + s + ", " + t + ", " + r + ")";
        }
    }

    private CubeLookupPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.cube-map").about(Extension.TEXTURE_CUBE_MAP);
        cases.addPicture("formula", CubeMapPictureRules.CUBE_FORMULA, grid -> {
            setUp(grid, 4);
            for (CubeFace face : CubeMaps.FACES) {
                grid.tile(face.name(), CubeMaps.look(face, 1))
                        .fault("the opposite face", CubeMaps.look(CubeMaps.opposite(face), 1))
                        .fault("s has the wrong sign", CubeMaps.look(face, 1, -1, -1, 1))
                        .fault("t has the wrong sign", CubeMaps.look(face, -1, 1, 1, -1));
                float[] d = CubeMaps.direction(face, 0.75f, -0.75f);
                Drawing nearMiddle = CubeMaps.look(face, 0.1f, -0.1f, 0.1f, -0.1f);
                grid.tile(face + " at an eighth of the length", toward(d[0] / 8, d[1] / 8, d[2] / 8, 1))
                        .fault("the major axis does not divide", nearMiddle);
                grid.tile(face + " with q = 8", toward(d[0], d[1], d[2], 8))
                        .fault("q divides the minor axes alone", nearMiddle);
            }
        });

        // The tied faces are green, and the others magenta.
        cases.addPicture("tie", CubeMapPictureRules.CUBE_TIE, grid -> {
            grid.setUp(gl -> {
                gl.newTexture(GL_TEXTURE_CUBE_MAP);
                gl.glEnable(GL_TEXTURE_CUBE_MAP);
            });
            for (Tie tie : Stream.concat(EDGES.stream(), CORNERS.stream()).toList()) {
                Function<Float, Drawing> scaled = by -> (gl, box) -> {
                    CubeMaps.paint(gl, 0, 1, face -> tie.includes(face) ? Colors.GREEN : Colors.MAGENTA);
                    tie.scaled(by, by, by).draw(gl, box);
                };
                grid.tile(tie.label(), scaled.apply(1f)).fault("an opposite face", scaled.apply(-1f));
            }
        });

        // With t constant the level of detail is exact: 2/3, at which the six filters all differ. The samples stay
        // further than a texel from the edges.
        cases.addPicture("minified", CubeMapPictureRules.CUBE_FILTER, grid -> {
            setUp(grid, LARGE);
            grid.setUp(gl -> IntStream.rangeClosed(1, 4).forEach(level -> CubeMaps.level(gl, level, LARGE >> level)));
            List<Integer> filters =
                    Arrays.stream(MinFilter.values()).map(MinFilter::code).toList();
            for (CubeFace face : CubeMaps.FACES) {
                Drawing row = CubeMaps.look(face, -0.794f, 0.1f, 0.794f, 0.1f);
                for (int i = 0; i < filters.size(); i++) {
                    Drawing right = CubeMaps.filtered(filters.get(i), GL_NEAREST, row);
                    TileVariants tile = grid.tile(face + ", " + TokenNames.name(filters.get(i)), right);
                    for (int other : List.of(filters.get(i ^ 1), filters.get((i + 2) % filters.size()))) {
                        tile.fault("drawn as " + TokenNames.name(other), CubeMaps.filtered(other, GL_NEAREST, row));
                    }
                }
            }
        });

        // A face of one texel has that colour up to its corners.
        cases.addPicture("edge", CubeMapPictureRules.CUBE_EDGE, grid -> {
            setUp(grid, 1);
            for (CubeFace face : CubeMaps.FACES) {
                grid.tile(face.name(), CubeMaps.filtered(GL_LINEAR, GL_LINEAR, CubeMaps.look(face, 1)))
                        .fault("mixed with the faces around it", clearedTo(0x808080FF));
            }
        });

        cases.addPicture("priority", CubeMapPictureRules.CUBE_PRIORITY, grid -> {
            grid.setUp(gl -> {
                gl.texels(GL_TEXTURE_2D, 0, 1, Colors.GREEN);
                gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
                gl.glEnable(GL_TEXTURE_2D);
                gl.color(Colors.MAGENTA);
            });
            Drawing complete = withCube(gl -> {});
            Drawing disabled = withCube(gl -> gl.glDisable(GL_TEXTURE_CUBE_MAP));

            grid.tile("a complete cube map", complete).fault("the 2D texture is applied", disabled);
            grid.tile("a disabled cube map", disabled).fault("the cube map is applied", complete);

            CubeFace far = CubeFace.NEGATIVE_Z;
            Map<String, Consumer<ScriptBuilder>> flaws = new LinkedHashMap<>();
            flaws.put("no images", gl -> gl.newTexture(GL_TEXTURE_CUBE_MAP));
            flaws.put("five faces", gl -> {
                gl.newTexture(GL_TEXTURE_CUBE_MAP);
                CubeMaps.FACES.stream()
                        .filter(face -> face != far)
                        .forEach(face -> gl.texels(CubeMaps.target(gl, face), 0, 2, CubeMaps.texels(face, 0, 2)));
            });
            flaws.put("a face of another size", gl -> gl.texels(CubeMaps.target(gl, far), 0, 1, Colors.RED));
            flaws.put(
                    "a face of another format",
                    gl -> gl.blankImage(CubeMaps.target(gl, far), 0, PixelFormat.LUMINANCE_8, 2, 2));
            flaws.put("no mipmaps", gl -> gl.filters(GL_TEXTURE_CUBE_MAP, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST));
            flaws.put("mipmaps for one face", gl -> {
                gl.texels(CubeMaps.target(gl, CubeFace.POSITIVE_X), 1, 1, Colors.RED);
                gl.filters(GL_TEXTURE_CUBE_MAP, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
            });
            flaws.forEach((label, flaw) -> grid.tile("a cube map with " + label, withCube(flaw))
                    .fault("the 2D texture is applied", disabled)
                    .fault("the cube map is applied", complete)
                    .fault("the cube map samples as black", clearedTo(Colors.BLACK)));
        });
        cases.addFrames("tie-repeats", CubeMapPictureRules.CUBE_TIE, checks -> {
            String label = "ties after a direction nearer to x, and after one nearer to y or z";
            checks.compare(label, tiesAfter(2, 1, 1), tiesAfter(1, 2, 3));
        });
    }

    /** A frame with each tie in a column, drawn over a direction that is no tie. */
    private static Consumer<ScriptBuilder> tiesAfter(float byS, float byT, float byR) {
        return gl -> {
            gl.resetMatrix(GL_PROJECTION);
            CubeMaps.create(gl, 1);
            gl.glEnable(GL_TEXTURE_CUBE_MAP);
            gl.clear(TileGrid.BACKGROUND);
            for (int i = 0; i < EDGES.size(); i++) {
                Box column = new Box(i, 0, 1, PixelChecks.SIDE);
                gl.enter(column);
                EDGES.get(i).scaled(byS, byT, byR).draw(gl, column);
                EDGES.get(i).scaled(1, 1, 1).draw(gl, column);
            }
            PixelChecks.read(gl, 0, 0);
        };
    }

    private static Drawing withCube(Consumer<ScriptBuilder> change) {
        return (gl, box) -> {
            CubeMaps.create(gl, 2);
            gl.glEnable(GL_TEXTURE_CUBE_MAP);
            change.accept(gl);
            toward(1, 0.5f, 0.5f, 1).draw(gl, box);
        };
    }

    private static void setUp(TileGrid grid, int size) {
        grid.setUp(gl -> {
            CubeMaps.create(gl, size);
            gl.glEnable(GL_TEXTURE_CUBE_MAP);
        });
    }

    private static Drawing toward(float s, float t, float r, float q) {
        return (gl, box) -> {
            gl.glMultiTexCoord4f(GL_TEXTURE0, s, t, r, q);
            gl.fill();
        };
    }
}
