package glassay.judge.experiment;

import static glassay.api.Gles.*;

import glassay.raster.pixel.ClientPixels;
import glassay.raster.pixel.Rgba;
import glassay.script.recording.Recording;
import glassay.state.image.BaseFormat;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.List;

/**
 * Puts known colours into an image of one layout, and draws each on a pixel of its own. A small image holds only some of them
 * at a time, and is specified anew for the next.
 */
final class TexelSamples {
    /** The samples fill a square of this side, in the image as far as they fit and in each view. */
    private static final int SIDE = Experiment.SIDE / 2;

    static final int COUNT = SIDE * SIDE;

    /** The corners of two triangles that cover a pixel. */
    private static final int[] CORNERS = {0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1};

    private static final int VERTICES = CORNERS.length / 2;

    private final Image.Layout layout;
    private final BaseFormat base;
    private final BitDepths bits;
    private final int columns;
    private final int atOnce;

    /** One way to show all samples. Alpha is shown as grey, since the surface may have none. */
    record View(boolean alpha, int scale) {
        private int left() {
            return alpha ? SIDE : 0;
        }

        private int bottom() {
            return scale == 1 ? 0 : SIDE;
        }

        /** The place of a sample in the frame. */
        int index(int sample) {
            return (bottom() + sample / SIDE) * Experiment.SIDE + left() + sample % SIDE;
        }
    }

    /** A copy is given with the bits of the surface that it is made from. */
    TexelSamples(Image.Layout layout, BitDepths surface) {
        this.layout = layout;
        base = layout.format().base();
        boolean grey = base == BaseFormat.LUMINANCE || base == BaseFormat.LUMINANCE_ALPHA;
        BitDepths source = layout.format() instanceof ImageFormat.Unsized
                ? surface
                : layout.format().nominalBits();
        bits = BitDepths.of(channel -> base.has(channel)
                ? Math.min(Byte.SIZE, source.get(grey && channel != Channel.ALPHA ? Channel.RED : channel))
                : 0);
        columns = Integer.highestOneBit(Math.min(SIDE, layout.width()));
        int fitting = columns * Integer.highestOneBit(Math.min(SIDE, layout.height()));
        atOnce = layout.format() instanceof PalettedFormat paletted
                ? Math.min(fitting, 1 << paletted.indexBits())
                : fitting;
    }

    /** The bits that the samples are given with. */
    BitDepths bits() {
        return bits;
    }

    /**
     * Each component takes the 32 lowest bytes, and every seventh of the others. They are shuffled, so that reading the wrong
     * texel does not look like dropping a bit.
     */
    int color(int sample) {
        int color = 0;
        for (int channel = 0; channel < 4; channel++) {
            int rank = (37 * sample + 11 * channel) % COUNT;
            int value = rank < COUNT / 2 ? rank : 255 - 7 * (COUNT - 1 - rank);
            int max = (1 << Math.max(1, bits.get(Rgba.CHANNELS.get(channel)))) - 1;
            color |= Rgba.rescale(Rgba.rescale(value, 255, max), max, 255) << (Byte.SIZE * channel);
        }
        return ClientPixels.inBaseFormat(color, base);
    }

    void draw(Recording gl, List<View> views) {
        gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        gl.glTexParameterf(
                GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, layout.level() == 0 ? GL_NEAREST : GL_NEAREST_MIPMAP_NEAREST);
        gl.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        gl.glEnable(GL_TEXTURE_2D);
        gl.glEnable(GL_BLEND);
        pointers(gl);
        if (!(layout.format() instanceof PalettedFormat)) {
            for (int level = 0; level <= lastLevel(); level++) {
                specify(gl, level, 0);
            }
        }
        for (View view : views) {
            enter(gl, view);
            for (int first = 0; first < COUNT; first += atOnce) {
                specify(gl, layout.level(), first);
                gl.glDrawArrays(GL_TRIANGLES, VERTICES * first, VERTICES * atOnce);
            }
        }
    }

    /** Each pixel spans one texel along s and none along t, which leaves no doubt about the level (ES 1.1 §3.7.7). */
    private void pointers(Recording gl) {
        FloatBuffer positions = Experiment.floats(COUNT * CORNERS.length);
        FloatBuffer coordinates = Experiment.floats(COUNT * CORNERS.length);
        for (int sample = 0; sample < COUNT; sample++) {
            int row = sample / SIDE;
            for (int corner = 0; corner < CORNERS.length; corner += 2) {
                positions.put(2f * (sample % SIDE + CORNERS[corner]) / SIDE - 1);
                positions.put(2f * (row + CORNERS[corner + 1]) / SIDE - 1);
                coordinates.put((float) (column(sample) + CORNERS[corner]) / layout.width());
                coordinates.put((row(sample) + 0.5f) / layout.height());
            }
        }
        gl.glVertexPointer(2, GL_FLOAT, 0, positions.flip());
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, coordinates.flip());
    }

    private static void enter(Recording gl, View view) {
        gl.glViewport(view.left(), view.bottom(), SIDE, SIDE);
        gl.glBlendFunc(view.alpha ? GL_ZERO : GL_ONE, view.alpha ? GL_SRC_ALPHA : GL_ZERO);
        gl.glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, view.scale == 1 ? GL_REPLACE : GL_COMBINE);
        if (view.scale > 1) {
            gl.glTexEnvf(GL_TEXTURE_ENV, view.alpha ? GL_COMBINE_ALPHA : GL_COMBINE_RGB, GL_REPLACE);
            gl.glTexEnvf(GL_TEXTURE_ENV, view.alpha ? GL_ALPHA_SCALE : GL_RGB_SCALE, view.scale);
        }
    }

    /** Only the layout's own level gets samples. The others are there to make the mipmap complete. */
    private void specify(Recording gl, int level, int first) {
        int count = level == layout.level() ? atOnce : 0;
        int width = Image.levelSize(baseWidth(), level);
        int height = Image.levelSize(baseHeight(), level);
        if (layout.format() instanceof PalettedFormat paletted) {
            ByteBuffer data = paletted(paletted, first);
            gl.glCompressedTexImage2D(
                    GL_TEXTURE_2D, -lastLevel(), paletted.code(), baseWidth(), baseHeight(), 0, data.capacity(), data);
        } else if (layout.format() instanceof PixelFormat format) {
            ByteBuffer data = Experiment.zeros(format.byteSize(width, height, 1));
            for (int i = 0; i < count; i++) {
                write(data, row(i) * width + column(i), format, first + i);
            }
            gl.glTexImage2D(GL_TEXTURE_2D, level, base.code(), width, height, 0, base.code(), format.type(), data);
        } else {
            clearAboveTheFrame(gl, first, count);
            gl.glCopyTexImage2D(GL_TEXTURE_2D, level, base.code(), 0, Experiment.SIDE, width, height, 0);
        }
    }

    private ByteBuffer paletted(PalettedFormat format, int first) {
        ByteBuffer data = Experiment.zeros(format.byteSize(baseWidth(), baseHeight(), lastLevel() + 1));
        int start = (int) format.byteSize(baseWidth(), baseHeight(), layout.level());
        for (int i = 0; i < atOnce; i++) {
            write(data, i, format.entry(), first + i);
            int bit = (row(i) * layout.width() + column(i)) * format.indexBits();
            int at = start + bit / Byte.SIZE;
            data.put(at, (byte) (data.get(at) | i << (Byte.SIZE - format.indexBits() - bit % Byte.SIZE)));
        }
        return data;
    }

    private void clearAboveTheFrame(Recording gl, int first, int count) {
        gl.glEnable(GL_SCISSOR_TEST);
        for (int i = 0; i < count; i++) {
            int sample = first + i;
            gl.glScissor(column(i), Experiment.SIDE + row(i), 1, 1);
            gl.glClearColor(exact(sample, 0), exact(sample, 1), exact(sample, 2), exact(sample, Rgba.ALPHA));
            gl.glClear(GL_COLOR_BUFFER_BIT);
        }
        gl.glDisable(GL_SCISSOR_TEST);
    }

    /** A component as the level that it stands for, so that a clear has nothing to round. */
    private float exact(int sample, int channel) {
        int max = (1 << Math.max(1, bits.get(Rgba.CHANNELS.get(channel)))) - 1;
        return (float) Rgba.rescale(Rgba.component(color(sample), channel), 255, max) / max;
    }

    private void write(ByteBuffer data, int pixel, PixelFormat format, int sample) {
        ClientPixels.write(data, pixel * format.bytesPerPixel(), format, new int[] {color(sample)}, 0, 1);
    }

    private int column(int sample) {
        return sample % atOnce % columns;
    }

    private int row(int sample) {
        return sample % atOnce / columns;
    }

    private int baseWidth() {
        return layout.width() << layout.level();
    }

    private int baseHeight() {
        return layout.height() << layout.level();
    }

    private int lastLevel() {
        return layout.level() == 0 ? 0 : Image.log2(Math.max(baseWidth(), baseHeight()));
    }
}
