package glassay.catalogue.texture;

import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_RGBA4;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_RGBA8;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ClientImages;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.model.texture.TexturePictureRules;
import glassay.state.image.BaseFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.image.SizedTextureFormat;
import java.util.Arrays;
import java.util.List;

/** The sized texture formats of OES_required_internalformat. */
public final class SizedFormatCases {
    private static final int SIZE = 8;
    private static final List<RenderbufferFormat> FORMATS = Arrays.stream(RenderbufferFormat.values())
            .filter(format -> format.base().isColor())
            .toList();

    /** The low bits of each component change from texel to texel. */
    private static final int[] TEXELS = Colors.image(SIZE, SIZE, (x, y) -> 0x9E3779B1 * (1 + x + SIZE * y));

    private SizedFormatCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.about(Extension.REQUIRED_INTERNALFORMAT);
        for (RenderbufferFormat internal : FORMATS) {
            Cases sized = cases.under("image.sized." + TokenNames.slug(internal.name()));
            sized.addEach("from", PixelFormat.values(), (gl, given) -> upload(gl, 0, internal.code(), given, SIZE));
            sized.add("copy", gl -> gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, internal.code(), 0, 0, SIZE, SIZE, 0));
        }

        Cases pictures = cases.under("picture.sized-formats");
        pictures.addPicture("bits", TexturePictureRules.SIZED_BITS, SizedFormatCases::bits);
        pictures.addPicture("completeness", TexturePictureRules.ONE_TYPE, grid -> {
            Drawing base = (gl, box) -> {
                gl.newMipmappedTexture();
                gl.glEnable(GL_TEXTURE_2D);
            };
            grid.variants(base, TileGrid.FILL)
                    .tile("alike", levels(GL_RGBA, GL_RGBA, PixelFormat.RGBA_8888))
                    .tile("two types", levels(GL_RGBA, GL_RGBA, PixelFormat.RGBA_4444))
                    .same("two sizes", levels(GL_RGBA8, GL_RGBA4, PixelFormat.RGBA_8888));
        });
    }

    private static void bits(TileGrid grid) {
        Drawing shown = (gl, box) -> gl.with(GL_TEXTURE_2D, () -> gl.fill(0, 0, 1, 1));
        for (RenderbufferFormat internal : FORMATS) {
            for (PixelFormat given : PixelFormat.values()) {
                if (SizedTextureFormat.isListed(internal, given)) {
                    grid.variants((gl, box) -> gl.newTexture(GL_TEXTURE_2D), shown)
                            .tile(internal + " from " + given, (gl, box) -> upload(gl, 0, internal.code(), given, SIZE))
                            .fault("there is no image", TileGrid.NO_CALLS);
                }
            }
            if (grid.bits().alpha() > 0 || internal.base() == BaseFormat.RGB) {
                Drawing source = (gl, box) -> {
                    gl.newTexture(GL_TEXTURE_2D);
                    gl.texels(GL_TEXTURE_2D, 0, SIZE, TEXELS);
                    shown.draw(gl, box);
                };
                grid.variants(source, TileGrid.clearedTo(TileGrid.BACKGROUND).then(shown))
                        .tile(
                                internal + " from a copy",
                                (gl, box) -> gl.glCopyTexImage2D(
                                        GL_TEXTURE_2D, 0, internal.code(), box.x(), box.y(), SIZE, SIZE, 0))
                        .notBlank();
            }
        }
    }

    /** Level 0 is given in bytes. */
    private static Drawing levels(int first, int second, PixelFormat secondGiven) {
        return (gl, box) -> {
            upload(gl, 0, first, PixelFormat.RGBA_8888, 2);
            upload(gl, 1, second, secondGiven, 1);
        };
    }

    private static void upload(ScriptBuilder gl, int level, int internal, PixelFormat given, int size) {
        byte[] pixels = ClientImages.rows(given, size, 4, Arrays.copyOf(TEXELS, size * size));
        gl.glTexImage2D(
                GL_TEXTURE_2D,
                level,
                internal,
                size,
                size,
                0,
                given.base().code(),
                given.type(),
                ScriptBuilder.direct(pixels));
    }
}
