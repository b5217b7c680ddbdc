package glassay.catalogue.size;

import static glassay.api.Gles.*;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.state.StateQuery;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.state.Limit;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The last light, clip plane, unit and slot of a stack that the implementation advertises, however many it has. */
public final class LastSlotCases {
    private LastSlotCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("size.last");
        cases.addPicture("light", LightingPictureRules.LIGHTING, LastSlotCases::lights);
        cases.addPicture("clip-plane", TransformPictureRules.CLIPPING, grid -> {
            int last = GL_CLIP_PLANE0 + grid.limit(Limit.MAX_CLIP_PLANES) - 1;
            grid.setUp(gl -> gl.glClipPlanef(last, new float[] {1, 0, 0, 0}, 0));
            grid.tile("enabled", (gl, box) -> gl.with(last, gl::fill)).tile("disabled", TileGrid.FILL);
        });
        cases.addPicture("unit", TexturePictureRules.MULTITEXTURE, grid -> {
            grid.setUp(gl -> {
                gl.glClientActiveTexture(GL_TEXTURE0 + gl.capabilities().textureUnits() - 1);
                gl.bindOnUnit(gl.capabilities().textureUnits() - 1);
                gl.useTexture(2, Colors.pattern(2, 0));
            });
            grid.tile("its array", (gl, box) -> gl.fill(0, 0, 1, 1))
                    .fault("one texel", (gl, box) -> gl.fill(0, 0, 0, 0));
        });
        cases.addPicture("stack-slot", TransformPictureRules.TRANSFORM, grid -> {
            grid.setUp(gl -> gl.useTexture(2, Colors.pattern(2, 0)));
            stack(grid, GL_MODELVIEW, Limit.MAX_MODELVIEW_STACK_DEPTH);
            stack(grid, GL_PROJECTION, Limit.MAX_PROJECTION_STACK_DEPTH);
            stack(grid, GL_TEXTURE, Limit.MAX_TEXTURE_STACK_DEPTH);
        });
        // All the stacks are full at once, and the last push of each overflows.
        cases.add("texture-stack-slots", gl -> {
            int depth = gl.limit(Limit.MAX_TEXTURE_STACK_DEPTH);
            gl.glMatrixMode(GL_TEXTURE);
            gl.onEachUnit(unit -> IntStream.range(0, depth).forEach(slot -> {
                gl.glTranslatef(unit, 1, 0);
                gl.glPushMatrix();
            }));
            gl.onEachUnit(unit -> IntStream.range(0, depth).forEach(slot -> {
                StateQuery.ask(gl, GL_TEXTURE_MATRIX, GL_TEXTURE_STACK_DEPTH);
                gl.glPopMatrix();
            }));
        });
    }

    /** The lights take turns to add to red, green and blue. The last adds most, so that it shows among any number. */
    private static void lights(TileGrid grid) {
        int count = grid.limit(Limit.MAX_LIGHTS);
        grid.setUp(gl -> {
            gl.glEnable(GL_LIGHTING);
            gl.glMaterialfv(GL_FRONT_AND_BACK, GL_DIFFUSE, Colors.components(Colors.WHITE), 0);
            for (int light = 0; light < count; light++) {
                float[] color = new float[4];
                color[light % 3] = light == count - 1 ? 0.5f : 1.5f / count;
                gl.glLightfv(GL_LIGHT0 + light, GL_DIFFUSE, color, 0);
            }
        });
        grid.variantsOf(TileGrid.FILL)
                .tile("all lights", enabling(count, light -> true))
                .tile("the last alone", enabling(count, light -> light == count - 1))
                .fault("the last is left out", enabling(count, light -> light < count - 1));
    }

    private static TileGrid.Drawing enabling(int count, IntPredicate on) {
        return (gl, box) ->
                IntStream.range(0, count).forEach(light -> gl.setEnabled(GL_LIGHT0 + light, on.test(light)));
    }

    /** The matrix in the last slot moves the picture. */
    private static void stack(TileGrid grid, int mode, Limit limit) {
        int depth = grid.limit(limit);
        TileGrid.Drawing fill = (gl, box) -> {
            gl.glMatrixMode(mode);
            IntStream.range(1, depth).forEach(slot -> gl.glPushMatrix());
            gl.glTranslatef(0.5f, 0, 0);
        };
        TileGrid.Drawing draw = (gl, box) -> gl.fill(0, 0, 1, 1);
        TileGrid.Drawing pop = (gl, box) -> gl.glPopMatrix();
        grid.variants(
                        TokenNames.name(mode) + ", ",
                        fill,
                        (gl, box) -> IntStream.range(2, depth).forEach(slot -> gl.glPopMatrix()))
                .tile("the last slot", draw.then(pop))
                .tile("the one below", pop.then(draw));
    }
}
