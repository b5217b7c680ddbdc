package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.ScriptBuilder.*;
import static glassay.catalogue.kit.TileGrid.*;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.CubeMaps;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.state.image.Image;
import java.util.List;

/** Mipmaps and cube maps whose sides are not powers of two. */
public final class AnySizePictures {
    private static final int WIDTH = 13;
    private static final int HEIGHT = 7;
    private static final List<Integer> LEVELS = List.of(0, 1, 2, 3);
    private static final List<Integer> FILTERS = List.of(
            GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_LINEAR);

    private AnySizePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.npot").about(Extension.TEXTURE_NPOT);
        cases.addPicture("mipmaps", TexturePictureRules.MINIFICATION, grid -> {
            grid.setUp(gl -> {
                for (int level : LEVELS) {
                    gl.flatImage(GL_TEXTURE_2D, level, WIDTH >> level, Image.levelSize(HEIGHT, level), hue(level));
                }
                gl.glEnable(GL_TEXTURE_2D);
            });
            for (int filter : FILTERS) {
                grid.tiles(LEVELS, level -> TokenNames.name(filter) + " at level " + level, level -> (gl, box) -> {
                    gl.filters(GL_TEXTURE_2D, filter, GL_NEAREST);
                    gl.fill(0, 0.3f, (float) (box.width() << level) / WIDTH, 0.3f);
                });
            }
        });

        cases.addPicture("cube-map", CubeMapPictureRules.CUBE_FORMULA, grid -> {
            grid.tileSize(12);
            grid.setUp(gl -> {
                gl.needs(Extension.TEXTURE_CUBE_MAP);
                gl.glEnable(GL_TEXTURE_CUBE_MAP);
            });
            for (int size : List.of(3, 6)) {
                grid.tiles(CubeMaps.FACES, face -> face + " of " + size + " texels", face -> (gl, box) -> {
                    CubeMaps.create(gl, size);
                    CubeMaps.look(face, 1).draw(gl, box);
                });
            }
        });
    }
}
