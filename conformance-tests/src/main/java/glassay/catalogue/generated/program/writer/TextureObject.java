package glassay.catalogue.generated.program.writer;

import static javax.microedition.khronos.opengles.GL10.GL_FALSE;
import static javax.microedition.khronos.opengles.GL10.GL_NEAREST_MIPMAP_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MIN_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TRUE;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL11.GL_GENERATE_MIPMAP;

import glassay.api.Command;
import glassay.catalogue.generated.scene.RandomTextures;
import glassay.catalogue.kit.ClientImages;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.image.BaseFormat;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.util.function.IntBinaryOperator;

/** A 2D texture of a program. Its methods need it to be bound to the active unit, and each gives it other colours than it had. */
public final class TextureObject {
    /** Which levels an upload gives, and in which order. */
    public enum Levels {
        BASE,
        LARGEST_FIRST,
        SMALLEST_FIRST
    }

    private static final int GENERATED_SIDE = 16;

    final int name;

    private final ProgramWriter program;
    private final ScriptBuilder gl;
    private PixelFormat format = PixelFormat.RGBA_8888;
    private int width;
    private int height;

    /** Whether level 0 came from client pixels, so that its type is known and parts of it can be replaced. */
    private boolean uploaded;

    private boolean generates;
    private int tint;

    TextureObject(ProgramWriter program, int name, int tint) {
        this.program = program;
        this.gl = program.gl;
        this.name = name;
        this.tint = tint;
    }

    /** GL_DECAL is undefined for the other formats (ES 1.1 table 3.15). */
    boolean hasColor() {
        return format.base() == BaseFormat.RGB || format.base() == BaseFormat.RGBA;
    }

    public void upload(PixelFormat next, int nextWidth, int nextHeight, Levels levels) {
        begin(next, nextWidth, nextHeight, false);
        int last = levels == Levels.BASE ? 0 : new RandomTextures.Shape(format, width, height).levels() - 1;
        for (int i = 0; i <= last; i++) {
            int level = levels == Levels.SMALLEST_FIRST ? last - i : i;
            image(level, level == 0 ? quarters(width, height) : (x, y) -> Colors.tint(tint + 4));
        }
    }

    /** Replaces level 0 by one of the same size and format. */
    public void uploadAgain() {
        upload(format, width, height, Levels.BASE);
    }

    /** Specifies level 0 without pixels, and then fills it. */
    public void allocateAndFill() {
        begin(PixelFormat.RGBA_8888, 2, 2, false);
        gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, null);
        subImage(new Box(0, 0, width, height), quarters(width, height));
    }

    /** Replaces all of level 0, or its right half. Generated levels are known only for an image of one colour. */
    public void update(boolean whole) {
        if (!uploaded) {
            uploadAgain();
            return;
        }
        tint++;
        int left = whole || generates ? 0 : width / 2;
        subImage(
                new Box(left, 0, width - left, height),
                generates ? (x, y) -> Colors.tint(tint) : quarters(width - left, height));
    }

    public void uploadPaletted(PalettedFormat paletted) {
        begin(paletted.entry(), 2, 2, false);
        uploaded = false;
        int[] colors = Colors.image(1 << paletted.indexBits(), 1, (entry, row) -> Colors.tint(tint + entry));
        byte[] data = ClientImages.paletted(paletted, width, height, 2);
        byte[] palette = ClientImages.rows(format, colors.length, 1, colors);
        System.arraycopy(palette, 0, data, 0, palette.length);
        gl.palettedImage(GL_TEXTURE_2D, paletted, width, height, 2, data);
    }

    /** Uploads one colour, from which the GL makes the other levels by itself or when told to. */
    public void generateLevels(boolean automatic) {
        begin(PixelFormat.RGBA_8888, GENERATED_SIDE, GENERATED_SIDE, automatic);
        image(0, (x, y) -> Colors.tint(tint));
        if (!automatic) {
            gl.glGenerateMipmapOES(GL_TEXTURE_2D);
        }
        program.send(
                Command.TEX_PARAMETER, GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, Operand.token(GL_NEAREST_MIPMAP_NEAREST));
    }

    /** Takes a new image from the cell that was drawn last. */
    public void copy() {
        Box from = program.lastCell();
        begin(program.targets.storesAlpha() ? PixelFormat.RGBA_8888 : PixelFormat.RGB_888, 4, 4, false);
        uploaded = false;
        gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, format.base().code(), from.x() + 2, from.y() + 2, width, height, 0);
    }

    /** Takes one row from there. */
    public void copyPart() {
        Box from = program.lastCell();
        if (!uploaded || generates || (format.base().has(Channel.ALPHA) && !program.targets.storesAlpha())) {
            upload(PixelFormat.RGB_888, 2, 2, Levels.LARGEST_FIRST);
        }
        gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, from.x() + 3, from.y() + 5, 2, 1);
    }

    /** Clears level 0 as the attachment of a framebuffer object. */
    public void renderTo() {
        if (!uploaded || generates || format != PixelFormat.RGBA_8888) {
            upload(PixelFormat.RGBA_8888, 2, 2, Levels.LARGEST_FIRST);
        }
        program.targets.clearTexture(name);
    }

    private void begin(PixelFormat next, int nextWidth, int nextHeight, boolean automatic) {
        if (generates != automatic) {
            generates = automatic;
            program.send(
                    Command.TEX_PARAMETER,
                    GL_TEXTURE_2D,
                    GL_GENERATE_MIPMAP,
                    Operand.token(automatic ? GL_TRUE : GL_FALSE));
        }
        format = next;
        width = nextWidth;
        height = nextHeight;
        uploaded = true;
        tint++;
    }

    private IntBinaryOperator quarters(int across, int up) {
        return (x, y) -> Colors.tint(tint + 2 * x / across + 2 * (2 * y / up));
    }

    private void image(int level, IntBinaryOperator color) {
        int across = Image.levelSize(width, level);
        int up = Image.levelSize(height, level);
        int base = format.base().code();
        program.textures.withPixels(
                format,
                across,
                Colors.image(across, up, color),
                pixels -> gl.glTexImage2D(GL_TEXTURE_2D, level, base, across, up, 0, base, format.type(), pixels));
    }

    private void subImage(Box part, IntBinaryOperator color) {
        int[] colors = Colors.image(part.width(), part.height(), color);
        program.textures.withPixels(
                format, part.width(), colors, pixels -> gl.texSubImage(GL_TEXTURE_2D, 0, format, part, pixels));
    }
}
