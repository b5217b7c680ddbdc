package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;
import static glassay.catalogue.kit.TileGrid.NO_CALLS;
import static glassay.catalogue.kit.TileGrid.showingAlpha;

import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.texture.TexturePictureRules;
import glassay.raster.pixel.Rgba;
import glassay.state.image.BaseFormat;
import glassay.state.image.Channel;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The ways in which texels get into a texture. */
public final class ImagePictures {
    /** Two rows of two texels. Each component alone tells them from their mirror images. */
    private static final List<Integer> TEXELS = List.of(0xFF000000, 0x00FF00FF, 0x0000FFFF, 0x88888800);

    private static final List<Integer> MIRRORED = List.of(TEXELS.get(1), TEXELS.get(0), TEXELS.get(3), TEXELS.get(2));

    /** The image twice, one above the other, in a colour that shows where a format has no component of its own. */
    private static final Drawing SHOW = showingAlpha((gl, box) -> {
        gl.color(0x00C0FFC0);
        gl.fill(0, 0, 1, 2);
    });

    private static final Drawing NEW_TEXTURE = (gl, box) -> {
        gl.bindOnUnit(0);
        gl.filters(GL_TEXTURE_2D, GL_NEAREST, GL_NEAREST);
        gl.texEnv(GL_TEXTURE_ENV_MODE, GL_REPLACE);
        gl.glEnable(GL_TEXTURE_2D);
    };

    private ImagePictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addPicture("texture.formats", TexturePictureRules.TEXTURE_IMAGE, ImagePictures::formats);
        cases.addPicture("texture.sub-images", TexturePictureRules.TEXTURE_UPDATE, ImagePictures::subImages);
        cases.addPicture("texture.copies", TexturePictureRules.TEXTURE_UPDATE, ImagePictures::copies);
        cases.addPicture("texture.paletted", TexturePictureRules.PALETTED_TEXTURE, ImagePictures::paletted);
        cases.addPicture(
                "texture.paletted-levels", TexturePictureRules.PALETTED_TEXTURE, ImagePictures::palettedLevels);
    }

    /** Specifies level 0 with rows of some width, each padded to an alignment. */
    static void upload(ScriptBuilder gl, PixelFormat format, int width, int alignment, List<Integer> colors) {
        int base = format.base().code();
        gl.glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);
        gl.glTexImage2D(
                GL_TEXTURE_2D,
                0,
                base,
                width,
                colors.size() / width,
                0,
                base,
                format.type(),
                rows(format, width, alignment, colors));
    }

    private static void formats(TileGrid sheet) {
        for (PixelFormat format : PixelFormat.values()) {
            TileVariants variants = sheet.variants(format + ", ", NEW_TEXTURE, SHOW)
                    .fault("mirrored", (gl, box) -> upload(gl, format, 2, 1, MIRRORED))
                    .fault("not textured", (gl, box) -> gl.glDisable(GL_TEXTURE_2D))
                    .tile("alignment 1", (gl, box) -> upload(gl, format, 2, 1, TEXELS));
            for (int alignment : List.of(2, 4, 8)) {
                variants.same("alignment " + alignment, (gl, box) -> upload(gl, format, 2, alignment, TEXELS));
            }
        }
    }

    private static void subImages(TileGrid sheet) {
        for (PixelFormat format : PixelFormat.values()) {
            Function<Integer, Drawing> column = x -> (gl, box) -> gl.glTexSubImage2D(
                    GL_TEXTURE_2D,
                    0,
                    x,
                    0,
                    1,
                    2,
                    format.base().code(),
                    format.type(),
                    rows(format, 1, 4, List.of(0, -1)));
            Drawing image = (gl, box) -> {
                NEW_TEXTURE.draw(gl, box);
                upload(gl, format, 2, 4, List.of(-1, -1, 0, 0));
            };
            sheet.variants(format + ", ", image, SHOW)
                    .tile("the right column", column.apply(1))
                    .tile(
                            "the upper row",
                            (gl, box) -> gl.glTexSubImage2D(
                                    GL_TEXTURE_2D,
                                    0,
                                    0,
                                    1,
                                    2,
                                    1,
                                    format.base().code(),
                                    format.type(),
                                    rows(format, 2, 4, List.of(-1, 0))))
                    .fault("the offset is ignored", column.apply(0))
                    .fault("nothing is replaced", NO_CALLS);
        }
    }

    /** The source is the middle four pixels of the tile's quadrants. */
    private static void copies(TileGrid sheet) {
        Drawing source = (gl, box) -> {
            for (int i = 0; i < TEXELS.size(); i++) {
                gl.glScissor(box.x() + i % 2 * 4, box.y() + i / 2 * 4, 4, 4);
                gl.clear(TEXELS.get(i));
            }
            gl.enter(box);
            NEW_TEXTURE.draw(gl, box);
        };
        for (BaseFormat base : BaseFormat.values()) {
            Optional<PixelFormat> format = Arrays.stream(PixelFormat.values())
                    .filter(each -> each.base() == base)
                    .findFirst();
            if (format.isEmpty() || (base.has(Channel.ALPHA) && sheet.bits().alpha() == 0)) {
                continue;
            }
            Function<Integer, Drawing> whole = x ->
                    (gl, box) -> gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, base.code(), box.x() + x, box.y() + 3, 2, 2, 0);
            Function<Integer, Drawing> part = x -> (gl, box) -> {
                upload(gl, format.get(), 2, 4, List.of(-1, -1, -1, -1));
                gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, x, 0, box.x() + 3, box.y() + 3, 1, 2);
            };
            sheet.variants("GL_" + base + ", ", source, SHOW)
                    .tile("a whole image", whole.apply(3))
                    .tile("a column", part.apply(1))
                    .fault("copied from the corner", whole.apply(0))
                    .fault("the offset is ignored", part.apply(0));
        }
    }

    private static void paletted(TileGrid sheet) {
        for (PalettedFormat format : PalettedFormat.values()) {
            sheet.variants(format + ", ", NEW_TEXTURE, SHOW)
                    .tile("one level", (gl, box) -> compressed(gl, format, 1, 0, 1, 2, 3))
                    .fault("indices change places", (gl, box) -> compressed(gl, format, 1, 1, 0, 3, 2));
        }
    }

    private static void palettedLevels(TileGrid sheet) {
        for (PalettedFormat format : PalettedFormat.values()) {
            Drawing minified = (gl, box) -> {
                gl.filters(GL_TEXTURE_2D, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST);
                gl.color(WHITE);
                gl.fill(0, 0.25f, 16, 0.25f);
            };
            sheet.variants(format + ", ", NEW_TEXTURE, minified)
                    .tile("the second level", (gl, box) -> compressed(gl, format, 2, 0, 0, 0, 0, 2, 1))
                    .fault("the wrong half of a byte", (gl, box) -> compressed(gl, format, 2, 0, 0, 0, 0, 1, 2))
                    .fault("only one level is loaded", (gl, box) -> compressed(gl, format, 1, 0, 0, 0, 0));
        }
    }

    /** An image of 2 by 2. The texels are the palette's last entries, so that their indices have the high bit set. */
    private static void compressed(ScriptBuilder gl, PalettedFormat format, int levels, int... texels) {
        int first = (1 << format.indexBits()) - TEXELS.size();
        int size = (int) format.byteSize(2, 2, levels);
        ByteBuffer data = ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
        data.position(first * format.entry().bytesPerPixel());
        TEXELS.forEach(color -> put(data, format.entry(), color));
        int perByte = Byte.SIZE / format.indexBits();
        for (int i = 0; data.hasRemaining(); i += perByte) {
            data.put((byte) (perByte == 1 ? first + texels[i] : (first + texels[i]) << 4 | (first + texels[i + 1])));
        }
        gl.glCompressedTexImage2D(GL_TEXTURE_2D, 1 - levels, format.code(), 2, 2, 0, size, direct(data.array()));
    }

    private static Buffer rows(PixelFormat format, int width, int alignment, List<Integer> colors) {
        int rowBytes = (int) format.rowBytes(width, alignment);
        ByteBuffer data = ByteBuffer.allocate(rowBytes * colors.size() / width).order(ByteOrder.nativeOrder());
        for (int i = 0; i < colors.size(); i++) {
            put(data.position(i / width * rowBytes + i % width * format.bytesPerPixel()), format, colors.get(i));
        }
        return direct(data.array());
    }

    /** Packs a colour as tables 3.4 to 3.7 of ES 1.1 say, without the model's code for them. Luminance is its red. */
    private static void put(ByteBuffer data, PixelFormat format, int color) {
        boolean luminance = format == PixelFormat.LUMINANCE_8 || format == PixelFormat.LUMINANCE_ALPHA_88;
        int word = 0;
        for (int channel = 0; channel < 4; channel++) {
            int bits = format.nominalBits().get(Rgba.CHANNELS.get(channel));
            int value = Rgba.component(Integer.reverseBytes(color), channel);
            if (format.type() != GL_UNSIGNED_BYTE) {
                word = word << bits | value >> (Byte.SIZE - bits);
            } else if (bits > 0 && !(luminance && (channel == 1 || channel == 2))) {
                data.put((byte) value);
            }
        }
        if (format.type() != GL_UNSIGNED_BYTE) {
            data.putShort((short) word);
        }
    }
}
