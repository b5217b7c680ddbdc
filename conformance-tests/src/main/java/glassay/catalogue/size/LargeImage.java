package glassay.catalogue.size;

import static glassay.api.Gles.*;

import glassay.catalogue.kit.Cells;
import glassay.catalogue.kit.ClientImages;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.Limit;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An image that is too large to show whole, and so is looked at through windows. Its red and alpha change from texel to
 * texel. Green and blue change in blocks, which still show where coordinates are too coarse to pick one texel.
 */
record LargeImage(int width, int height) {
    /** The side of a window, in texels and in pixels. */
    static final int WINDOW = 8;

    /** Keeps a script small, whatever the implementation claims. */
    private static final int LONGEST = 16_384;

    /** The greatest power of two that a limit allows. */
    static int longest(int limit) {
        return Integer.highestOneBit(Math.min(limit, LONGEST));
    }

    /** A wide and a tall image of some length. */
    static List<LargeImage> thin(int length) {
        return List.of(new LargeImage(length, 2), new LargeImage(2, length));
    }

    /** Those of each power of two, from the least maximum to the implementation's. */
    static List<LargeImage> thin(ScriptBuilder gl) {
        int longest = longest(gl.limit(Limit.MAX_TEXTURE_SIZE));
        return IntStream.iterate(Limit.MAX_TEXTURE_SIZE.minimum(), length -> length <= longest, length -> 2 * length)
                .mapToObj(LargeImage::thin)
                .flatMap(List::stream)
                .toList();
    }

    int length() {
        return Math.max(width, height);
    }

    int lastLevel() {
        return Image.log2(length());
    }

    LargeImage level(int level) {
        return new LargeImage(Image.levelSize(width, level), Image.levelSize(height, level));
    }

    /** Rows without padding. */
    byte[] pixels(PixelFormat format) {
        byte[] colors = ClientImages.rows(format, 8, 1, Colors.image(8, 1, (x, y) -> color(x)));
        int size = format.bytesPerPixel();
        byte[] pixels = new byte[width * height * size];
        for (int texel = 0; texel < width * height; texel++) {
            System.arraycopy(colors, number(texel) * size, pixels, texel * size, size);
        }
        return pixels;
    }

    /** The indices use the last eight entries. */
    byte[] paletted(PalettedFormat format) {
        int first = (1 << format.indexBits()) - 8;
        return ClientImages.paletted(format, width, height, 1, LargeImage::color, texel -> first + number(texel));
    }

    private static int color(int number) {
        return (number & 1) * 0xFF0000FF | (number >> 1 & 1) * 0x00FF0000 | (number >> 2 & 1) * 0x0000FF00;
    }

    private int number(int texel) {
        int x = texel % width;
        int y = texel / width;
        return bit(x, y) | bit(x / 4, y / 4) << 1 | bit(x / 32, y / 32) << 2;
    }

    /** A bit without a period, so that no wrapped coordinate finds the same pattern. */
    private static int bit(int x, int y) {
        int mixed = (x + 1) * 0x9E3779B1 + (y + 1) * 0x85EBCA6B;
        return ((mixed ^ (mixed >>> 15)) * 0xC2B2AE35) >>> 31;
    }

    /** Makes it level 0 of the bound 2D texture. The unpack alignment must be 1. */
    void upload(ScriptBuilder gl, ImageFormat format) {
        if (format instanceof PalettedFormat paletted) {
            gl.palettedImage(GL_TEXTURE_2D, paletted, width, height, 1, paletted(paletted));
        } else {
            gl.texImage(GL_TEXTURE_2D, 0, (PixelFormat) format, width, height, pixels((PixelFormat) format));
        }
    }

    /** Shows both ends of its diagonal, and the middle. */
    void show(ScriptBuilder gl, Cells cells) {
        for (int half = 0; half <= 2; half++) {
            showAround(gl, cells, half * width / 2, half * height / 2);
        }
    }

    /** Shows the window whose middle is nearest to a corner of texels. */
    void showAround(ScriptBuilder gl, Cells cells, int x, int y) {
        float across = Math.min(WINDOW, width);
        float up = Math.min(WINDOW, height);
        float left = Math.max(0, Math.min(x - across / 2, width - across));
        float bottom = Math.max(0, Math.min(y - up / 2, height - up));
        cells.next();
        gl.fill(left / width, bottom / height, (left + across) / width, (bottom + up) / height);
    }

    /** Minifies along its length by as much as selects a level. */
    void showLevel(ScriptBuilder gl, Cells cells, int level) {
        float reach = (float) (WINDOW << level) / length();
        cells.next();
        gl.fill(0, 0, width >= height ? reach : 0, width >= height ? 0 : reach);
    }
}
