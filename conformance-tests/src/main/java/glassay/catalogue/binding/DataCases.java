package glassay.catalogue.binding;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.MAGENTA;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.pixel.Reads;
import glassay.report.result.Subject;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The exception clauses on untyped data: pixels, compressed images and the contents of buffer objects. */
public final class DataCases {
    private static final int WIDTH = 2;
    private static final int HEIGHT = 4;
    private static final PalettedFormat PALETTED = PalettedFormat.PALETTE4_RGBA8;
    private static final int PALETTED_BYTES = (int) PALETTED.byteSize(WIDTH, HEIGHT, 1);
    private static final int RGBA_BYTES = WIDTH * HEIGHT * PixelFormat.RGBA_8888.bytesPerPixel();

    /** By how many elements the data fall short. */
    private static final Map<String, Integer> SHORTFALLS = Map.of("exactly-enough", 0, "too-short", 1);

    private DataCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("binding").about(Subject.BINDING);
        addPixels(cases, Command.TEX_IMAGE);
        addPixels(cases, Command.TEX_SUB_IMAGE);
        addPixels(cases.showing(Reads.PIXELS), Command.READ_PIXELS);
        addCompressed(cases, Command.COMPRESSED_TEX_IMAGE);
        addCompressed(cases, Command.COMPRESSED_TEX_SUB_IMAGE);
        addBufferObjects(cases);
    }

    private static void addPixels(Cases all, Command command) {
        Cases cases = all.under(command.stem());
        boolean reads = command == Command.READ_PIXELS;
        PixelFormat rgba = PixelFormat.RGBA_8888;
        // A width of 1 leaves most formats a row that needs padding.
        for (int alignment : List.of(1, 2, 4, 8)) {
            SHORTFALLS.forEach((name, missing) -> cases.add(name + ".alignment-" + alignment, gl -> {
                for (PixelFormat format : reads ? List.of(rgba) : List.of(PixelFormat.values())) {
                    prepare(gl, format);
                    gl.glPixelStorei(reads ? GL_PACK_ALIGNMENT : GL_UNPACK_ALIGNMENT, alignment);
                    byte[] data = new byte[(int) format.byteSize(1, HEIGHT, alignment) - missing];
                    pixels(gl, command, format, 1, HEIGHT, data);
                    gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
                    gl.probeSize(GL_TEXTURE_2D, 0, format, WIDTH, HEIGHT);
                }
            }));
        }
        Cases prepared = cases.before(gl -> prepare(gl, rgba));
        prepared.add("null", gl -> pixels(gl, command, rgba, WIDTH, HEIGHT, null));
        ElementType[] wide = {ElementType.SHORT, ElementType.INT, ElementType.FLOAT};
        SHORTFALLS.forEach((name, missing) -> prepared.addEach(name, wide, (gl, type) -> {
            Object data = Array.newInstance(type.primitive(), RGBA_BYTES / type.bytes() - missing);
            pixels(gl, command, rgba, WIDTH, HEIGHT, data);
        }));
        prepared.add(
                "more-than-enough", gl -> pixels(gl, command, rgba, WIDTH, HEIGHT, CallForm.guards(4 * RGBA_BYTES)));
        int most = Integer.MAX_VALUE;
        prepared.add("size-overflows", gl -> pixels(gl, command, rgba, 1 << 28, HEIGHT, new byte[RGBA_BYTES]));
        prepared.add("size-overflows-a-long", gl -> pixels(gl, command, rgba, most, most, new byte[RGBA_BYTES]));
    }

    /** Gives a sub-image somewhere to go, and a read something to find. */
    private static void prepare(ScriptBuilder gl, PixelFormat format) {
        gl.newTexture(format, WIDTH, HEIGHT);
        gl.clearExactly(MAGENTA);
    }

    private static void pixels(
            ScriptBuilder gl, Command command, PixelFormat format, int width, int height, @Nullable Object data) {
        int base = format.base().code();
        for (CallForm form : data == null ? CallForm.of(command).subList(0, 1) : CallForm.of(command)) {
            switch (command) {
                case TEX_IMAGE -> gl.send(form, GL_TEXTURE_2D, 0, base, width, height, 0, base, format.type(), data);
                case TEX_SUB_IMAGE -> gl.send(form, GL_TEXTURE_2D, 0, 0, 0, width, height, base, format.type(), data);
                default -> gl.send(form, 1, 2, width, height, base, format.type(), data);
            }
        }
    }

    private static void addCompressed(Cases all, Command command) {
        Cases cases = all.under(command.stem());
        int words = PALETTED_BYTES / Integer.BYTES;
        cases.add("null", gl -> compressed(gl, command, GL_TEXTURE_2D, null));
        cases.add("exactly-enough", gl -> compressed(gl, command, GL_TEXTURE_2D, new byte[PALETTED_BYTES]));
        cases.add("too-short", gl -> compressed(gl, command, GL_TEXTURE_2D, new byte[PALETTED_BYTES - 1]));
        cases.add("exception-before-error", gl -> compressed(gl, command, GL_TEXTURE_1D, new byte[PALETTED_BYTES - 1]));
        cases.add("wide.too-few-bytes", gl -> compressed(gl, command, GL_TEXTURE_2D, new int[words - 1]));
        cases.add("wide.too-few-elements", gl -> compressed(gl, command, GL_TEXTURE_2D, new int[words]));
        cases.add("wide.enough-elements", gl -> compressed(gl, command, GL_TEXTURE_2D, new int[PALETTED_BYTES]));
    }

    private static void compressed(ScriptBuilder gl, Command command, int target, @Nullable Object data) {
        gl.blankPalettedImage(GL_TEXTURE_2D, PALETTED, WIDTH, HEIGHT);
        for (CallForm form : CallForm.of(command)) {
            if (command == Command.COMPRESSED_TEX_IMAGE) {
                gl.send(form, target, 0, PALETTED.code(), WIDTH, HEIGHT, 0, PALETTED_BYTES, data);
            } else {
                gl.send(form, target, 0, 0, 0, WIDTH, HEIGHT, PALETTED.code(), PALETTED_BYTES, data);
            }
        }
    }

    private static void addBufferObjects(Cases all) {
        int array = GL_ARRAY_BUFFER;
        Cases cases = all.before(BindingSamples::bindBufferObject)
                .between(gl -> gl.getInteger(Command.GET_BUFFER_PARAMETER, array, GL_BUFFER_SIZE));
        Cases data = cases.under("glBufferData");
        data.add("null", gl -> gl.glBufferData(array, 12, null, GL_STATIC_DRAW));
        data.add("exactly-enough", gl -> gl.send(Command.BUFFER_DATA, array, 12, new float[3], GL_STATIC_DRAW));
        data.add("not-direct", gl -> gl.glBufferData(array, 12, ByteBuffer.allocate(12), GL_STATIC_DRAW));
        Cases subData = cases.under("glBufferSubData");
        List<CallForm> forms = CallForm.of(Command.BUFFER_SUB_DATA);
        subData.add("null", gl -> gl.glBufferSubData(array, 4, 12, null));
        subData.add("exactly-enough", gl -> forms.forEach(form -> gl.send(form, array, 4, 12, new float[3])));
    }
}
