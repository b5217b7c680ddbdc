package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.PixelChecks.SIDE;
import static glassay.catalogue.kit.TileGrid.FILL;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.texture.TexturePictureRules;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/** Which object a draw samples, and whether that is complete then. An untextured fragment is white. */
public final class TextureObjectPictures {
    private TextureObjectPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.texture");
        addCompleteness(cases);
        cases.addPicture("deleted", TexturePictureRules.TEXTURE_OBJECT, grid -> {
            grid.setUp(gl -> gl.useTexture(1, GREEN));
            Function<ObjIntConsumer<ScriptBuilder>, Drawing> deleted = afterwards -> (gl, box) -> {
                int name = gl.genTexture();
                gl.glBindTexture(GL_TEXTURE_2D, name);
                gl.useTexture(1, RED);
                gl.fill();
                gl.glDeleteTextures(1, new int[] {name}, 0);
                afterwards.accept(gl, name);
                gl.fill();
            };
            grid.tile("texture 0 takes its place", deleted.apply((gl, name) -> {}))
                    .tile("its name is bound again", deleted.apply((gl, name) -> gl.glBindTexture(GL_TEXTURE_2D, name)))
                    .fault("it lives on", TileGrid.clearedTo(RED));
        });

        // Only unit 1 is enabled, and only unit 0 is active when the texture changes.
        cases.addPicture("on-two-units", TexturePictureRules.TEXTURE_OBJECT, grid -> {
            grid.tileSize(16);
            for (boolean named : List.of(true, false)) {
                Drawing shared = (gl, box) -> {
                    int name = named ? gl.genTexture() : 0;
                    gl.glActiveTexture(GL_TEXTURE1);
                    gl.glBindTexture(GL_TEXTURE_2D, name);
                    gl.useTexture(2, RED, BLUE);
                    gl.glClientActiveTexture(GL_TEXTURE1);
                    gl.fill(0, 0.5f, 1, 0.5f);
                    gl.glActiveTexture(GL_TEXTURE0);
                    gl.glBindTexture(GL_TEXTURE_2D, name);
                };
                grid.variants(
                                named ? "a named texture, " : "texture 0, ",
                                shared,
                                (gl, box) -> gl.fill(0, 0.5f, 1, 0.5f))
                        .tile("new texels", (gl, box) -> gl.texels(GL_TEXTURE_2D, 0, 1, GREEN))
                        .tile("a new filter", (gl, box) -> gl.filters(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR))
                        .fault("unit 1 keeps the old state", NO_CALLS);
            }
        });

        cases.addFrames(
                "same-texels",
                TexturePictureRules.SAME_TEXELS,
                checks -> checks.compare("a ramp", ramp(gl -> {}), ramp(gl -> {
                    gl.glEnable(GL_DITHER);
                    gl.glHint(GL_PERSPECTIVE_CORRECTION_HINT, GL_FASTEST);
                    gl.filters(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR);
                    gl.blankImage(GL_TEXTURE_2D, 0, PixelFormat.RGBA_4444, SIDE, SIDE);
                })));
    }

    private static void addCompleteness(Cases cases) {
        Drawing base = (gl, box) -> {
            gl.newMipmappedTexture();
            gl.glEnable(GL_TEXTURE_2D);
            level(0, 2).draw(gl, box);
        };
        // Each step is drawn, so that a verdict of completeness may be left over from it.
        cases.addPicture("completeness-changes", TexturePictureRules.INCOMPLETE_TEXTURE, grid -> {
            Drawing completed = level(1, 1).then(FILL);
            Drawing enlarged = completed.then(level(0, 4)).then(FILL);
            Drawing linear = (gl, box) -> gl.filters(GL_TEXTURE_2D, GL_LINEAR, GL_NEAREST);
            grid.variantsAfter(base.then(FILL))
                    .tile("the missing level is added", completed)
                    .same("the filter needs no levels", linear.then(FILL))
                    .same(
                            "level 0 grows, and the others follow",
                            enlarged.then(level(1, 2)).then(level(2, 1)).then(FILL))
                    .same(
                            "level 0 grows and shrinks again",
                            enlarged.then(level(0, 2)).then(FILL))
                    .same("a stray level past the last", level(3, 1).then(completed))
                    .tile("level 0 grows", enlarged)
                    .same("the filter needs levels again", linear.then(FILL).then((gl, box) -> {
                        gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
                        gl.fill();
                    }));
        });

        cases.addPicture("mixed-types", TexturePictureRules.MIXED_TYPES, grid -> {
            grid.needs(!grid.has(Extension.REQUIRED_INTERNALFORMAT), "the levels must have one type");
            grid.variants(base, FILL)
                    .tile("level 1 in 4444", (gl, box) -> gl.blankImage(GL_TEXTURE_2D, 1, PixelFormat.RGBA_4444, 1, 1))
                    .fault("incomplete", NO_CALLS);
        });

        cases.addPicture("incomplete-beside-complete", TexturePictureRules.INCOMPLETE_TEXTURE, grid -> {
            for (int incomplete : List.of(0, 1)) {
                Drawing units = (gl, box) -> {
                    gl.bindOnUnit(1 - incomplete);
                    gl.useTexture(1, MAGENTA);
                    gl.texEnv(GL_TEXTURE_ENV_MODE, GL_MODULATE);
                    gl.glActiveTexture(GL_TEXTURE0 + incomplete);
                    base.draw(gl, box);
                    gl.texEnv(GL_TEXTURE_ENV_MODE, GL_REPLACE);
                };
                grid.variantsAfter(units)
                        .tile("unit " + incomplete + " is incomplete", (gl, box) -> gl.fill(CYAN))
                        .fault("it is sampled", level(1, 1).then((gl, box) -> gl.fill(CYAN)))
                        .fault("both units are off", TileGrid.clearedTo(CYAN));
            }
        });
    }

    private static Drawing level(int level, int size) {
        return (gl, box) -> gl.flatImage(GL_TEXTURE_2D, level, size, size, YELLOW);
    }

    /** Uploads every value of each component after some steps, and shows them. */
    private static Consumer<ScriptBuilder> ramp(Consumer<ScriptBuilder> steps) {
        return gl -> {
            gl.newTexture(GL_TEXTURE_2D);
            steps.accept(gl);
            gl.useTexture(16, image(16, 16, (x, y) -> 0x01010101 * (x + 16 * y) ^ 0x00FF5A00));
            gl.glDisable(GL_DITHER);
            gl.glHint(GL_PERSPECTIVE_CORRECTION_HINT, GL_DONT_CARE);
            gl.resetMatrix(GL_PROJECTION);
            gl.fill(0, 0, 1, 1);
            PixelChecks.read(gl, 0, 0);
        };
    }
}
