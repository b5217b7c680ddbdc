package glassay.catalogue.primitive;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.ONE;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.primitive.UnspecifiedDraws;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.List;

/** The rectangles of OES_draw_texture. The viewport is the whole window, but for the one case that is about it. */
public final class DrawTexturePictures {
    private static final Drawing WHOLE_WINDOW = (gl, box) -> gl.viewSurface();
    private static final Drawing WHOLE_TILE = at(0);

    private DrawTexturePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.draw-texture").about(Extension.DRAW_TEXTURE);
        cases.addPicture("rectangles", PrimitivePictureRules.DRAW_TEXTURE, grid -> {
            image(grid, GL_REPLACE);
            grid.variantsOf(WHOLE_TILE)
                    .tile("the whole image", crop(0, 0, 4, 2))
                    .tile("a part", crop(1, 1, 2, 1))
                    .tile("mirrored", crop(4, 0, -4, 2))
                    .tile("upside down", crop(0, 2, 4, -2))
                    .notBlank();
            Drawing uncropped = WHOLE_WINDOW.then(crop(0, 0, 4, 2));
            grid.variantsAfter(uncropped)
                    .tile("floats", (gl, box) -> gl.glDrawTexfOES(box.x() + 1, box.y() + 2, 0, 4, 6))
                    .same("integers", (gl, box) -> gl.glDrawTexiOES(box.x() + 1, box.y() + 2, 0, 4, 6))
                    .same(
                            "shorts",
                            (gl, box) -> gl.glDrawTexsvOES(
                                    new short[] {(short) (box.x() + 1), (short) (box.y() + 2), 0, 4, 6}, 0))
                    .same(
                            "fixed",
                            (gl, box) ->
                                    gl.glDrawTexxOES((box.x() + 1) * ONE, (box.y() + 2) * ONE, 0, 4 * ONE, 6 * ONE))
                    .same("whatever the model-view matrix", (gl, box) -> {
                        gl.glTranslatef(1, 1, 0);
                        gl.glDrawTexfOES(box.x() + 1, box.y() + 2, 0, 4, 6);
                    })
                    .fault("at the corner", (gl, box) -> gl.glDrawTexfOES(box.x(), box.y(), 0, 4, 6))
                    .notBlank();
        });

        cases.addPicture("viewport", PrimitivePictureRules.DRAW_TEXTURE_PLACE, grid -> {
            image(grid, GL_REPLACE);
            Drawing middle = (gl, box) -> gl.glViewport(box.x() + 2, box.y() + 2, 4, 4);
            grid.variantsAfter(middle)
                    .tile("within the viewport", (gl, box) -> gl.glDrawTexiOES(box.x() + 2, box.y() + 2, 0, 4, 4))
                    .fault(
                            "moved by its corner",
                            (gl, box) -> gl.glDrawTexiOES(2 * box.x() + 4, 2 * box.y() + 4, 0, 4, 4))
                    .notBlank();
            grid.about(UnspecifiedDraws.RECTANGLE_VIEWPORT);
            grid.variants(middle, (gl, box) -> gl.glDrawTexiOES(box.x(), box.y(), 0, box.width(), box.height()))
                    .tile("beyond the viewport", NO_CALLS)
                    .fault("cut by it", (gl, box) -> gl.glScissor(box.x() + 2, box.y() + 2, 4, 4));
        });

        cases.addPicture("depth", PrimitivePictureRules.DRAW_TEXTURE_DEPTH, grid -> {
            image(grid, GL_REPLACE);
            grid.testAgainstDepth(0.5f);
            grid.tile("z 0.4", at(0.4f))
                    .same("z below 0", at(-3))
                    .tile("z 0.6", at(0.6f))
                    .same("z above 1", at(3));
        });

        cases.addPicture("depth-range", PrimitivePictureRules.DRAW_TEXTURE_DEPTH, grid -> {
            image(grid, GL_REPLACE);
            grid.testAgainstDepth(0.5f);
            grid.variantsOf(at(0.8f))
                    .tile("0 to 0.5", (gl, box) -> gl.glDepthRangef(0, 0.5f))
                    .same("1 to 0", (gl, box) -> gl.glDepthRangef(1, 0))
                    .tile("0 to 1", (gl, box) -> gl.glDepthRangef(0, 1));
        });

        cases.addPicture("color", PrimitivePictureRules.DRAW_TEXTURE_COLOR, grid -> {
            image(grid, GL_MODULATE);
            grid.variantsOf(WHOLE_TILE)
                    .tile("modulated by white", (gl, box) -> gl.color(WHITE))
                    .tile("modulated by cyan", (gl, box) -> gl.color(CYAN));
        });

        cases.addPicture("crops", PrimitivePictureRules.DRAW_TEXTURE, DrawTexturePictures::crops);
        cases.addPicture("no-polygon", PrimitivePictureRules.DRAW_TEXTURE_ALONE, DrawTexturePictures::unlikePolygons);
        cases.addPicture("color-sources", PrimitivePictureRules.DRAW_TEXTURE_COLOR, DrawTexturePictures::colorSources);
        cases.addPicture("fog", PrimitivePictureRules.DRAW_TEXTURE_FOG, grid -> {
            image(grid, GL_REPLACE);
            grid.setUp(gl -> gl.linearFog(-0.25f, 0.25f));
            Drawing fogged = (gl, box) -> gl.glEnable(GL_FOG);
            grid.variantsAfter(fogged)
                    .tile("z 0", at(0))
                    .same("z 1", at(1))
                    .fault("there is no fog", (gl, box) -> {
                        gl.glDisable(GL_FOG);
                        WHOLE_TILE.draw(gl, box);
                    })
                    .fault("z gives the distance", TileGrid.clearedTo(BLACK));
        });
        cases.on(Cases.MULTISAMPLED).addPicture("multisampled", PrimitivePictureRules.DRAW_TEXTURE, grid -> {
            grid.tileSize(16);
            image(grid, GL_REPLACE);
            grid.tile("the whole image", WHOLE_TILE).notBlank();
        });
        cases.addPicture("coordinates", PrimitivePictureRules.DRAW_TEXTURE, DrawTexturePictures::coordinates);

        // One row of texels keeps the scale factor along t too small to matter.
        cases.addPicture("mipmaps", PrimitivePictureRules.DRAW_TEXTURE, grid -> {
            grid.setUp(gl -> {
                gl.newMipmappedTexture();
                gl.mipmaps(32, (level, column) -> hue(level));
                gl.texEnv(GL_TEXTURE_ENV_MODE, GL_REPLACE);
                gl.glEnable(GL_TEXTURE_2D);
            });
            grid.tiles(
                    List.of(0, 1, 2),
                    level -> "level " + level,
                    level -> crop(0, 3, 8 << level, 1).then(WHOLE_TILE));
        });

        cases.addPicture("one-to-one", PrimitivePictureRules.DRAW_TEXTURE, grid -> {
            int size = 64;
            grid.tileSize(size);
            grid.setUp(gl -> {
                gl.useTexture(size, Colors.image(size, size, (x, y) -> (x + y) % 2 == 0 ? BLUE : YELLOW));
                gl.filters(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
                gl.texEnv(GL_TEXTURE_ENV_MODE, GL_REPLACE);
            });
            grid.variantsOf(WHOLE_TILE)
                    .tile("a checkerboard under GL_LINEAR", crop(0, 0, size, size))
                    .fault("the corners lie on the centres of texels", crop(0, 0, size - 1, size - 1));
        });
    }

    /** A crop rectangle belongs to one texture, and to no other kind of draw. */
    private static void crops(TileGrid grid) {
        image(grid, GL_REPLACE);
        Drawing twoTextures = (gl, box) -> {
            int first = gl.newTexture(GL_TEXTURE_2D);
            gl.useTexture(2, RED, GREEN);
            crop(0, 0, 1, 1).draw(gl, box);
            gl.newTexture(GL_TEXTURE_2D);
            crop(1, 0, 1, 1).draw(gl, box);
            gl.glBindTexture(GL_TEXTURE_2D, first);
            gl.glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_CROP_RECT_OES, new int[4], 0);
        };
        grid.variants(twoTextures, WHOLE_TILE)
                .tile("after another texture got another", NO_CALLS)
                .fault("they share one", crop(1, 0, 1, 1));
        Drawing entered = (gl, box) -> gl.enter(box);
        grid.variantsAfter(twoTextures)
                .tile("triangles", (gl, box) -> gl.fill(0, 0, 1, 1))
                .same("triangles after a rectangle", WHOLE_TILE.then(entered).then((gl, box) -> gl.fill(0, 0, 1, 1)))
                .fault("they are cropped", WHOLE_TILE);
    }

    /** A port may draw the rectangle as two triangles, which each of these would hide. */
    private static void unlikePolygons(TileGrid grid) {
        image(grid, GL_REPLACE);
        grid.setUp(gl -> {
            gl.glClipPlanef(GL_CLIP_PLANE0, new float[] {0, 0, 0, -1}, 0);
            gl.glCullFace(GL_FRONT_AND_BACK);
            gl.glPolygonOffset(0, Math.scalb(1f, grid.bits().depth()));
        });
        List<Integer> capabilities = new ArrayList<>(List.of(GL_CLIP_PLANE0, GL_CULL_FACE));
        if (grid.bits().depth() > 0) {
            grid.testAgainstDepth(0.5f);
            capabilities.add(GL_POLYGON_OFFSET_FILL);
        }
        for (int capability : capabilities) {
            grid.tile(TokenNames.name(capability), WHOLE_TILE.with(capability)).notBlank();
        }
    }

    /** No texture is enabled, so the colour shows as it is. */
    private static void colorSources(TileGrid grid) {
        grid.variantsAfter((gl, box) -> gl.color(CYAN))
                .tile("no texture", WHOLE_TILE)
                .same("under lighting", WHOLE_TILE.with(GL_LIGHTING))
                .same("beside a colour array", (gl, box) -> {
                    gl.glColorPointer(
                            4, GL_UNSIGNED_BYTE, 0, ScriptBuilder.direct(Colors.rgbaBytes(RED, RED, RED, RED)));
                    gl.withArray(GL_COLOR_ARRAY, () -> WHOLE_TILE.draw(gl, box));
                })
                .fault("it is lit", (gl, box) -> gl.with(GL_LIGHTING, gl::fill))
                .fault("the array is read", TileGrid.clearedTo(RED))
                .notBlank();
    }

    /** The rectangle makes its own coordinates. */
    private static void coordinates(TileGrid grid) {
        image(grid, GL_REPLACE);
        Drawing reset = (gl, box) -> {
            gl.resetMatrix(GL_TEXTURE);
            gl.glMultiTexCoord4f(GL_TEXTURE0, 0, 0, 0, 1);
        };
        grid.variants(reset, WHOLE_TILE)
                .tile("whatever the current ones", (gl, box) -> gl.glMultiTexCoord4f(GL_TEXTURE0, 0.3f, 0.6f, 5, 2))
                .same("whatever the texture matrix", (gl, box) -> {
                    gl.glTranslatef(0.25f, 0, 0);
                    gl.glScalef(0.5f, 0.5f, 1);
                })
                .fault("they are halved", crop(0, 0, 2, 1));
    }

    private static void image(TileGrid grid, int mode) {
        grid.setUp(gl -> {
            gl.useTexture(4, RED, GREEN, BLUE, WHITE, CYAN, MAGENTA, YELLOW, BLACK);
            gl.texEnv(GL_TEXTURE_ENV_MODE, mode);
            crop(0, 0, 4, 2).draw(gl, Box.EMPTY);
        });
    }

    private static Drawing at(float z) {
        return WHOLE_WINDOW.then((gl, box) -> gl.glDrawTexfOES(box.x(), box.y(), z, box.width(), box.height()));
    }

    private static Drawing crop(int... rectangle) {
        return (gl, box) -> gl.cropRectangle(rectangle);
    }
}
