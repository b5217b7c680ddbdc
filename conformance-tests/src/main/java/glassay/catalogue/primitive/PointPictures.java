package glassay.catalogue.primitive;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.ScriptBuilder.floats;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.state.Limit;
import glassay.state.value.Box;
import java.util.List;
import java.util.function.Consumer;

/** Points. The eye's axis meets each tile an eighth of a pixel from a corner, where no rounding is in doubt. */
public final class PointPictures {
    private static final int SIDE = 16;
    private static final Drawing POINT = at(0, 0);

    private PointPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        addSizes(cases);
        addShapes(cases);
        addData(cases);
    }

    private static void addSizes(Cases cases) {
        cases.addPicture("points.sizes", PrimitivePictureRules.POINT_SIZE, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 1);
            TileVariants variants = grid.variantsOf(POINT).tile("size 1", size(1));
            for (int size : List.of(2, 3, 4, 7)) {
                variants.tileIf(size <= grid.largest(Limit.ALIASED_POINT_SIZE_RANGE), "size " + size, size(size));
            }
            variants.notBlank();
        });

        // An odd square is centred on the pixel that holds the vertex, and an even one on the nearest corner.
        cases.addPicture("points.placement", PrimitivePictureRules.POINT_PLACE, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 1);
            for (int size = 1; size <= Math.min(4, grid.largest(Limit.ALIASED_POINT_SIZE_RANGE)); size++) {
                for (float x : List.of(0f, 0.25f, 0.5f, 0.75f)) {
                    grid.variantsAfter(size(size))
                            .tile("size " + size + ", moved by " + x, at(x, 0.75f - x))
                            .fault("a pixel to the right", at(x + 1, 0.75f - x))
                            .fault("a pixel lower", at(x, -0.25f - x));
                }
            }
        });

        cases.addPicture("points.size-rounding", PrimitivePictureRules.POINT_SIZE, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 4);
            grid.variantsOf(POINT)
                    .tile("size 0.3", size(0.3f))
                    .same("size 1.4", size(1.4f))
                    .tile("size 1.6", size(1.6f))
                    .same("size 2.4", size(2.4f))
                    .tile("size 2.6", size(2.6f))
                    .tile("size 3.7 in fixed point", (gl, box) -> gl.glPointSizex(37 * ONE / 10))
                    .notBlank();
        });

        cases.addPicture("points.size-arrays", PrimitivePictureRules.POINT_SIZE, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 5);
            Drawing pair = (gl, box) -> gl.draw(GL_POINTS, 3, -4, -4, -4, 3, 3, -4);
            grid.variants((gl, box) -> gl.glEnableClientState(GL_POINT_SIZE_ARRAY_OES), pair)
                    .tile("floats", (gl, box) -> gl.glPointSizePointerOES(GL_FLOAT, 0, floats(2, 5)))
                    .tile(
                            "fixed, with a stride",
                            (gl, box) ->
                                    gl.glPointSizePointerOES(GL_FIXED, 8, direct(new int[] {5 * ONE, ONE, 3 * ONE})))
                    .tile("disabled", (gl, box) -> {
                        gl.glDisableClientState(GL_POINT_SIZE_ARRAY_OES);
                        gl.glPointSize(2);
                    });
        });

        // The point is 4 from the eye. Each size comes out just above a whole number.
        cases.addPicture("points.attenuation", PrimitivePictureRules.POINT_ATTENUATION, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 9);
            Drawing reset = (gl, box) -> {
                gl.glPointSize(8.08f);
                bounds(gl, 0, 9);
                attenuate(gl, 1, 0, 0);
            };
            grid.variants(reset, POINT)
                    .tile("none", NO_CALLS)
                    .tile("constant", (gl, box) -> attenuate(gl, 1.8f, 0, 0))
                    .tile("linear", (gl, box) -> attenuate(gl, 0, 1, 0))
                    .same("all three", (gl, box) -> attenuate(gl, 1, 0.25f, 0.125f))
                    .tile("quadratic", (gl, box) -> attenuate(gl, 0, 0, 1))
                    .tile("raised to the least size", (gl, box) -> {
                        attenuate(gl, 0, 0, 1);
                        bounds(gl, 5, 9);
                    })
                    .tile("lowered to the greatest size", (gl, box) -> bounds(gl, 0, 3));
        });

        cases.addPicture("points.attenuated-arrays", PrimitivePictureRules.POINT_ATTENUATION, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 7);
            Drawing reset = (gl, box) -> {
                bounds(gl, 3, 7);
                attenuate(gl, 0, 0, 1);
                gl.glEnableClientState(GL_POINT_SIZE_ARRAY_OES);
            };
            TileVariants variants = grid.variants(reset, POINT);
            for (float size : List.of(4f, 20.2f, 60f)) {
                variants.tile("size " + size, (gl, box) -> gl.glPointSizePointerOES(GL_FLOAT, 0, floats(size)));
            }
        });

        cases.addPicture("points.no-fade", PrimitivePictureRules.POINT_FADE, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 3);
            grid.setUp(gl -> {
                gl.disableMultisampling();
                gl.blend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
                gl.glPointParameterf(GL_POINT_FADE_THRESHOLD_SIZE, 12);
                gl.glPointSize(3);
            });
            grid.variantsOf(POINT)
                    .tile("below the threshold, without multisampling", NO_CALLS)
                    .fault("faded", (gl, box) -> gl.glColor4f(1, 1, 1, 1 / 16f));
        });

        // The point is 4 from the eye, but only 1.75 along z.
        cases.addPicture("points.eye-distance", PrimitivePictureRules.POINT_ATTENUATION, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 7);
            grid.setUp(gl -> {
                gl.glPointSize(12.4f);
                attenuate(gl, 0, 0, 1);
            });
            grid.variantsOf((gl, box) -> gl.draw(GL_POINTS, 3, 3, 2, -1.75f))
                    .tile("off the eye's axis", NO_CALLS)
                    .fault("attenuated by z alone", size(28))
                    .notBlank();
        });
    }

    private static void addShapes(Cases cases) {
        cases.addPicture("points.sprites", PrimitivePictureRules.POINT_SPRITE, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 8);
            grid.setUp(gl -> {
                gl.bindOnUnit(1);
                gl.useTexture(2, WHITE, BLACK, WHITE, WHITE);
                gl.bindOnUnit(0);
                gl.useTexture(2, RED, GREEN, BLUE, YELLOW);
                gl.glMultiTexCoord4f(GL_TEXTURE0, 0.25f, 0.25f, 0, 1);
                gl.glMultiTexCoord4f(GL_TEXTURE1, 0.25f, 0.25f, 0, 1);
                gl.glPointSize(8);
            });
            Drawing reset = (gl, box) -> {
                gl.glEnable(GL_POINT_SPRITE_OES);
                gl.glDisable(GL_POINT_SMOOTH);
                replace(gl, GL_TRUE, GL_FALSE);
            };
            grid.variants(reset, POINT)
                    .tile("replaced on unit 0", NO_CALLS)
                    .same("smoothing is ignored", (gl, box) -> gl.glEnable(GL_POINT_SMOOTH))
                    .tile("replaced on unit 1", (gl, box) -> replace(gl, GL_FALSE, GL_TRUE))
                    .tile("replaced on both", (gl, box) -> replace(gl, GL_TRUE, GL_TRUE))
                    .tile("replaced on neither", (gl, box) -> replace(gl, GL_FALSE, GL_FALSE))
                    .same("no sprite", (gl, box) -> gl.glDisable(GL_POINT_SPRITE_OES));
        });

        // ES 1.1 §3.7.7 takes level 0, and OES_point_sprite's issues a level by the size. Only blue tells the levels
        // apart.
        cases.addPicture("points.mipmapped-sprites", PrimitivePictureRules.POINT_SPRITE, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 4);
            grid.setUp(gl -> {
                gl.mipmaps(16, (level, column) -> level == 0 ? RED : MAGENTA);
                gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
                gl.glEnable(GL_POINT_SPRITE_OES);
                replace(gl, GL_TRUE, GL_FALSE);
                gl.glPointSize(4);
            });
            grid.variantsOf(POINT)
                    .tile("either level", (gl, box) -> gl.glEnable(GL_TEXTURE_2D))
                    .fault("not textured", NO_CALLS)
                    .notBlank();
        });

        cases.addPicture("points.triangles-among-sprites", PrimitivePictureRules.POINT_SPRITE, grid -> {
            grid.setUp(gl -> {
                gl.bindOnUnit(0);
                gl.useTexture(2, RED, GREEN, BLUE, YELLOW);
                gl.glEnable(GL_POINT_SPRITE_OES);
                replace(gl, GL_TRUE);
            });
            grid.tile("the lower right texel", (gl, box) -> gl.fill(0.75f, 0.25f, 0.75f, 0.25f))
                    .tile("the upper left texel", (gl, box) -> gl.fill(0.25f, 0.75f, 0.25f, 0.75f))
                    .fault("replaced", (gl, box) -> gl.fill(0, 1, 1, 0));
        });

        // At an alpha of 1, clamping would hide a coverage above 1.
        cases.addPicture("points.translucent-smooth", PrimitivePictureRules.SMOOTH_POINT, grid -> {
            view(grid, Limit.SMOOTH_POINT_SIZE_RANGE, 14);
            grid.setUp(gl -> {
                gl.blend(GL_SRC_ALPHA, GL_ZERO);
                gl.glEnable(GL_POINT_SMOOTH);
                gl.glPointSize(14);
            });
            grid.variantsOf(POINT)
                    .tile("alpha 0.25", (gl, box) -> gl.glColor4f(1, 1, 1, 0.25f))
                    .tile("alpha 0.75", (gl, box) -> gl.glColor4f(1, 1, 1, 0.75f));
        });

        cases.addPicture("points.smooth", PrimitivePictureRules.SMOOTH_POINT, grid -> {
            view(grid, Limit.SMOOTH_POINT_SIZE_RANGE, 14);
            grid.setUp(gl -> {
                gl.blend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            });
            discs(grid, (gl, box) -> gl.glEnable(GL_POINT_SMOOTH), 14);
        });

        MultisamplePictures.multisampled(cases).addPicture("points", PrimitivePictureRules.MULTISAMPLE_POINT, grid -> {
            view(grid, Limit.SMOOTH_POINT_SIZE_RANGE, 24);
            grid.tileSize(2 * SIDE);
            discs(grid, NO_CALLS, 24);
        });

        MultisamplePictures.multisampled(cases).addPicture("sprites", PrimitivePictureRules.POINT_SPRITE, grid -> {
            view(grid, Limit.SMOOTH_POINT_SIZE_RANGE, 24);
            grid.tileSize(2 * SIDE);
            grid.setUp(gl -> {
                gl.useTexture(2, RED, GREEN, BLUE, YELLOW);
                gl.glEnable(GL_POINT_SPRITE_OES);
                gl.glPointSize(24);
                texel(0.25f, 0.25f, 1).draw(gl, Box.EMPTY);
            });
            grid.variantsOf(POINT)
                    .tile("replaced coordinates", (gl, box) -> replace(gl, GL_TRUE))
                    .tile("its own coordinates", (gl, box) -> replace(gl, GL_FALSE))
                    .fault("a disc", (gl, box) -> gl.glDisable(GL_POINT_SPRITE_OES));
        });
    }

    private static void addData(Cases cases) {
        Consumer<ScriptBuilder> quadrants = gl -> gl.useTexture(2, RED, GREEN, BLUE, YELLOW);
        cases.addPicture("points.projective", TexturePictureRules.PROJECTIVE_TEXTURE, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 1);
            grid.setUp(quadrants);
            grid.variantsOf(POINT).tile("q = 1", texel(1.25f, 0.75f, 1)).tile("q = 2", texel(1.25f, 0.75f, 2));
        });

        cases.addPicture("points.level", TexturePictureRules.MINIFICATION, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 1);
            grid.setUp(gl -> {
                gl.mipmaps(16, (level, column) -> level == 0 ? RED : BLUE);
                gl.glEnable(GL_TEXTURE_2D);
            });
            grid.variantsOf(POINT)
                    .tile("level 0", NO_CALLS)
                    .fault("a smaller level", (gl, box) -> gl.useTexture(1, BLUE));
        });

        cases.addPicture("points.sprite-coordinates", PrimitivePictureRules.POINT_SPRITE, grid -> {
            view(grid, Limit.ALIASED_POINT_SIZE_RANGE, 4);
            grid.setUp(quadrants.andThen(gl -> {
                gl.glEnable(GL_POINT_SPRITE_OES);
                replace(gl, GL_TRUE);
                gl.glPointSize(4);
            }));
            Drawing reset = texel(0, 0, 1).then((gl, box) -> {
                gl.resetMatrix(GL_TEXTURE);
                gl.filters(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
            });
            grid.variants(reset, POINT)
                    .tile("plain", NO_CALLS)
                    .same("the current q is 2", texel(0, 0, 2))
                    .same("under a texture matrix", (gl, box) -> gl.glTranslatef(0.5f, 0.5f, 0))
                    .fault("the matrix applies", (gl, box) -> gl.useTexture(2, YELLOW, BLUE, GREEN, RED));
            // Both cover the same pixels.
            grid.variantsAfter(reset.then((gl, box) -> gl.filters(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR)))
                    .tile("left of a pixel's corner", at(-0.375f, 0))
                    .tile("right of it", at(0.125f, 0));
        });

        cases.addPicture("points.textured-smooth", PrimitivePictureRules.SMOOTH_POINT, grid -> {
            view(grid, Limit.SMOOTH_POINT_SIZE_RANGE, 14);
            grid.setUp(quadrants.andThen(gl -> {
                gl.texEnv(GL_TEXTURE_ENV_MODE, GL_REPLACE);
                gl.blend(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
            }));
            discs(grid, texel(0.75f, 0.25f, 1).then((gl, box) -> gl.glEnable(GL_POINT_SMOOTH)), 14);
        });
    }

    private static void discs(TileGrid grid, Drawing before, int size) {
        grid.variants(before, POINT)
                .tile("size " + size, size(size))
                .tile("size " + size / 2, size(size / 2f))
                .notBlank()
                .fault("square", (gl, box) -> {
                    float half = (float) size * SIDE / box.width() / 2;
                    gl.draw(GL_TRIANGLE_STRIP, 3, -half, -half, -4, half, -half, -4, -half, half, -4, half, half, -4);
                });
    }

    private static void view(TileGrid grid, Limit range, int size) {
        grid.needsSize(range, size);
        grid.tileSize(SIDE);
        grid.setUp(gl -> {
            gl.glMatrixMode(GL_PROJECTION);
            gl.glOrthof(-8.125f, 7.875f, -8.125f, 7.875f, 1, 9);
        });
    }

    private static Drawing at(float x, float y) {
        return (gl, box) -> gl.draw(GL_POINTS, 3, x, y, -4);
    }

    private static Drawing texel(float s, float t, float q) {
        return (gl, box) -> gl.glMultiTexCoord4f(GL_TEXTURE0, s, t, 0, q);
    }

    private static Drawing size(float size) {
        return (gl, box) -> gl.glPointSize(size);
    }

    private static void attenuate(ScriptBuilder gl, float... coefficients) {
        gl.glPointParameterfv(GL_POINT_DISTANCE_ATTENUATION, coefficients, 0);
    }

    private static void bounds(ScriptBuilder gl, float least, float greatest) {
        gl.glPointParameterf(GL_POINT_SIZE_MIN, least);
        gl.glPointParameterf(GL_POINT_SIZE_MAX, greatest);
    }

    private static void replace(ScriptBuilder gl, int... onEachUnit) {
        for (int unit = onEachUnit.length - 1; unit >= 0; unit--) {
            gl.glActiveTexture(GL_TEXTURE0 + unit);
            gl.glTexEnvi(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, onEachUnit[unit]);
        }
    }
}
