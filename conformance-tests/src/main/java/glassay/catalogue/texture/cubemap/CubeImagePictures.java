package glassay.catalogue.texture.cubemap;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Extension;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ClientImages;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.CubeMaps;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.model.framebuffer.FramebufferPictureRules;
import glassay.model.texture.CubeMapPictureRules;
import glassay.raster.table.CubeFace;
import glassay.rule.Rule;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.util.function.Consumer;

/** Each way to give texels to a face. All six faces get theirs by one writer, and each is then magnified by each filter. */
public final class CubeImagePictures {
    /** The side of what a writer writes. */
    private static final int PART = 2;

    /** The side of the faces that are changed in part, and where that part lies. */
    private static final int WHOLE = 4;

    private static final int X = 1;
    private static final int Y = 2;

    /** Gives a face of the bound cube map some texels. */
    private interface Writer {
        void write(ScriptBuilder gl, int cube, int target, int[] texels);
    }

    private CubeImagePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.cube-map").about(Extension.TEXTURE_CUBE_MAP);
        Rule rule = CubeMapPictureRules.CUBE_IMAGE;
        cases.addPicture("image", rule, faces(PART, (gl, cube, target, texels) -> gl.texels(target, 0, PART, texels)));
        cases.addPicture("compressed", rule, faces(PART, CubeImagePictures::compressed));
        cases.addPicture("sub-image", rule, faces(WHOLE, (gl, cube, target, texels) -> {
            byte[] rows = ClientImages.rows(PixelFormat.RGB_888, PART, 4, texels);
            gl.glTexSubImage2D(target, 0, X, Y, PART, PART, GL_RGB, GL_UNSIGNED_BYTE, direct(rows));
        }));
        cases.addPicture("copy", rule, faces(PART, (gl, cube, target, texels) -> {
            paint(gl, 3, 1, texels);
            gl.glCopyTexImage2D(target, 0, GL_RGB, 3, 1, PART, PART, 0);
        }));
        cases.addPicture("copy-sub-image", rule, faces(WHOLE, (gl, cube, target, texels) -> {
            paint(gl, 3, 1, texels);
            gl.glCopyTexSubImage2D(target, 0, X, Y, 3, 1, PART, PART);
        }));
        Writer attached = (gl, cube, target, texels) -> {
            gl.renderTo(target, cube);
            paint(gl, X, Y, texels);
            gl.bindFramebuffer(0);
        };
        Consumer<ScriptBuilder> bind = gl -> gl.renderTo(CubeMaps.target(gl, CubeFace.POSITIVE_X), black(gl));
        cases.addOffscreenPicture("attach", FramebufferPictureRules.COLOR_TARGET, bind, faces(WHOLE, attached));
    }

    /** A linear filter is kept away from the edges, which have a case of their own. */
    private static Consumer<TileGrid> faces(int size, Writer writer) {
        return grid -> {
            grid.setUp(gl -> {
                int cube = size == WHOLE ? black(gl) : gl.newTexture(GL_TEXTURE_CUBE_MAP);
                CubeMaps.FACES.forEach(
                        face -> writer.write(gl, cube, CubeMaps.target(gl, face), CubeMaps.texels(face, 0, PART)));
                gl.color(Colors.WHITE);
                gl.glEnable(GL_TEXTURE_CUBE_MAP);
            });
            float inner = 1 - 1f / size;
            for (CubeFace face : CubeMaps.FACES) {
                grid.tile(face + ", GL_NEAREST", CubeMaps.filtered(GL_NEAREST, GL_NEAREST, CubeMaps.look(face, 1)))
                        .fault("the opposite face's texels", CubeMaps.look(CubeMaps.opposite(face), 1))
                        .fault("upside down", CubeMaps.look(face, -1, 1, 1, -1));
                grid.tile(face + ", GL_LINEAR", CubeMaps.filtered(GL_LINEAR, GL_LINEAR, CubeMaps.look(face, inner)))
                        .fault("drawn as GL_NEAREST", CubeMaps.look(face, inner));
            }
        };
    }

    /** Faces without alpha, so that a surface without alpha can be copied to them. */
    private static int black(ScriptBuilder gl) {
        int cube = gl.newTexture(GL_TEXTURE_CUBE_MAP);
        CubeMaps.FACES.forEach(face -> gl.blankImage(CubeMaps.target(gl, face), 0, PixelFormat.RGB_888, WHOLE, WHOLE));
        return cube;
    }

    /** The four texels are the first entries of the palette. */
    private static void compressed(ScriptBuilder gl, int cube, int target, int[] texels) {
        PalettedFormat format = PalettedFormat.PALETTE4_RGBA8;
        byte[] data = ClientImages.paletted(
                format, PART, PART, 1, entry -> entry < texels.length ? texels[entry] : 0, texel -> texel);
        gl.palettedImage(target, format, PART, PART, 1, data);
    }

    /** Draws texels as pixels. On the surface they lie in the first tile, which covers them later. */
    private static void paint(ScriptBuilder gl, int x, int y, int[] texels) {
        for (int i = 0; i < texels.length; i++) {
            gl.glViewport(x + i % PART, y + i / PART, 1, 1);
            gl.fill(texels[i]);
        }
    }
}
