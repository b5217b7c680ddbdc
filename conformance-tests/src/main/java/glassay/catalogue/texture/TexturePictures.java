package glassay.catalogue.texture;

import static glassay.api.Gles.*;

import glassay.api.TokenNames;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.state.value.Box;
import java.util.Arrays;
import java.util.List;

/** Sampling 2D textures. */
public final class TexturePictures {
    private static final int[] CORNERS = {0xFF0000FF, 0x00FF00FF, 0x0000FFFF, 0xFFFFFFFF};

    private TexturePictures() {}

    public static void wrapModes(TileGrid sheet) {
        sheet.tileSize(12);
        sheet.setUp(gl -> {
            gl.texels(GL_TEXTURE_2D, 0, 2, CORNERS);
            gl.glEnable(GL_TEXTURE_2D);
        });
        List<Integer> modes = List.of(GL_REPEAT, GL_CLAMP_TO_EDGE);
        for (int filter : List.of(GL_NEAREST, GL_LINEAR)) {
            sheet.tiles(
                    modes.stream()
                            .flatMap(s -> modes.stream().map(t -> List.of(s, t)))
                            .toList(),
                    pair -> TokenNames.name(filter) + ", s " + TokenNames.name(pair.get(0)) + ", t "
                            + TokenNames.name(pair.get(1)),
                    pair -> (gl, box) -> {
                        gl.filters(GL_TEXTURE_2D, filter, filter);
                        gl.wraps(GL_TEXTURE_2D, pair.get(0), pair.get(1));
                        gl.fill(-1, -1, 2, 2);
                    });
        }
    }

    public static void rendered(TileGrid sheet) {
        sheet.tile(
                "lower left half",
                render(-1, -1, 1, -1, -1, 1),
                new TileGrid.Fault("upside down", render(-1, 1, 1, 1, -1, -1)),
                new TileGrid.Fault("mirrored", render(1, -1, -1, -1, 1, 1)),
                new TileGrid.Fault("the texture keeps its texels", render(0, 0, 0, 0, 0, 0)),
                TileGrid.NOTHING);
    }

    /** Draws a yellow triangle into a blue texture, and shows the texture. */
    private static Drawing render(float... triangle) {
        return (gl, box) -> {
            int texture = gl.genTexture();
            int[] blue = new int[box.width() * box.height()];
            Arrays.fill(blue, 0x0000FFFF);
            gl.glBindTexture(GL_TEXTURE_2D, texture);
            gl.texels(GL_TEXTURE_2D, 0, box.width(), blue);
            gl.filters(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
            gl.bindFramebuffer(gl.genFramebuffer());
            gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, texture, 0);
            gl.inspectFramebuffer();
            gl.enter(new Box(0, 0, box.width(), box.height()));
            gl.color(0xFFFF00FF);
            gl.draw(GL_TRIANGLES, 2, triangle);
            gl.bindFramebuffer(0);
            gl.enter(box);
            gl.color(0xFFFFFFFF);
            gl.glEnable(GL_TEXTURE_2D);
            gl.fill(0, 0, 1, 1);
            gl.glDisable(GL_TEXTURE_2D);
        };
    }
}
