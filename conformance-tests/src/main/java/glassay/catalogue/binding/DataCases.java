package glassay.catalogue.binding;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.MAGENTA;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.TokenNames;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.report.result.Subject;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The exception clauses on untyped data: pixels, compressed images and the contents of buffer objects. */
public final class DataCases {
    private static final int WIDTH = 2;
    private static final int HEIGHT = 4;
    private static final PalettedFormat PALETTED = PalettedFormat.PALETTE4_RGBA8;
    private static final int PALETTED_BYTES = (int) PALETTED.byteSize(WIDTH, HEIGHT, 1);
    private static final int RGBA_BYTES = WIDTH * HEIGHT * PixelFormat.RGBA_8888.bytesPerPixel();
    private static final List<ElementType> WIDE_ELEMENTS =
            List.of(ElementType.SHORT, ElementType.INT, ElementType.FLOAT);

    private DataCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("binding").about(Subject.BINDING);
        Stream.of(Command.TEX_IMAGE, Command.TEX_SUB_IMAGE, Command.READ_PIXELS)
                .forEach(command -> addPixels(cases.under(command.stem()), command));
        Stream.of(Command.COMPRESSED_TEX_IMAGE, Command.COMPRESSED_TEX_SUB_IMAGE)
                .forEach(command -> addCompressed(cases.under(command.stem()), command));
        addBufferObjects(cases);
    }

    private static void addPixels(Cases cases, Command command) {
        PixelFormat rgba = PixelFormat.RGBA_8888;
        cases.add("null", gl -> {
            prepare(gl, rgba);
            pixels(gl, command, rgba, WIDTH, null);
        });
        List<PixelFormat> formats = command == Command.READ_PIXELS ? List.of(rgba) : List.of(PixelFormat.values());
        // A width of 1 leaves most formats a row that needs padding.
        for (int alignment : List.of(1, 2, 4, 8)) {
            Map.of("exactly-enough", 0, "too-short", 1)
                    .forEach((name, missing) -> cases.add(name + ".alignment-" + alignment, gl -> {
                        for (PixelFormat format : formats) {
                            prepare(gl, format);
                            gl.glPixelStorei(
                                    command == Command.READ_PIXELS ? GL_PACK_ALIGNMENT : GL_UNPACK_ALIGNMENT,
                                    alignment);
                            pixels(
                                    gl,
                                    command,
                                    format,
                                    1,
                                    new byte[(int) format.byteSize(1, HEIGHT, alignment) - missing]);
                            gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
                            gl.probeSize(GL_TEXTURE_2D, 0, format, WIDTH, HEIGHT);
                        }
                    }));
        }
        for (ElementType type : WIDE_ELEMENTS) {
            Map.of("exactly-enough", 0, "too-short", 1)
                    .forEach((name, missing) -> cases.add(name + "." + TokenNames.slug(type.name()), gl -> {
                        prepare(gl, rgba);
                        pixels(
                                gl,
                                command,
                                rgba,
                                WIDTH,
                                Array.newInstance(type.primitive(), RGBA_BYTES / type.bytes() - missing));
                    }));
        }
        cases.add("size-overflows", gl -> {
            prepare(gl, rgba);
            pixels(gl, command, rgba, 1 << 28, new byte[RGBA_BYTES]);
        });
        cases.add("size-overflows-a-long", gl -> {
            prepare(gl, rgba);
            pixels(gl, command, rgba, Integer.MAX_VALUE, Integer.MAX_VALUE, new byte[RGBA_BYTES]);
        });
    }

    /** Gives a sub-image somewhere to go, and a read something to find. */
    private static void prepare(ScriptBuilder gl, PixelFormat format) {
        gl.newTexture(format, WIDTH, HEIGHT);
        gl.glDisable(GL_DITHER);
        gl.clear(MAGENTA);
    }

    private static void pixels(
            ScriptBuilder gl, Command command, PixelFormat format, int width, @Nullable Object data) {
        pixels(gl, command, format, width, HEIGHT, data);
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

    private static void addCompressed(Cases cases, Command command) {
        cases.add("null", gl -> compressed(gl, command, GL_TEXTURE_2D, null));
        cases.add("exactly-enough", gl -> compressed(gl, command, GL_TEXTURE_2D, new byte[PALETTED_BYTES]));
        cases.add("too-short", gl -> compressed(gl, command, GL_TEXTURE_2D, new byte[PALETTED_BYTES - 1]));
        cases.add("exception-before-error", gl -> compressed(gl, command, GL_TEXTURE_1D, new byte[PALETTED_BYTES - 1]));
        cases.add(
                "wide.too-few-bytes",
                gl -> compressed(gl, command, GL_TEXTURE_2D, new int[PALETTED_BYTES / Integer.BYTES - 1]));
        cases.add(
                "wide.too-few-elements",
                gl -> compressed(gl, command, GL_TEXTURE_2D, new int[PALETTED_BYTES / Integer.BYTES]));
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

    private static void addBufferObjects(Cases cases) {
        CallForm data = CallForm.of(Command.BUFFER_DATA).get(0);
        List<CallForm> subData = CallForm.of(Command.BUFFER_SUB_DATA);
        Map<String, Consumer<ScriptBuilder>> calls = Map.of(
                "glBufferData.null", gl -> gl.send(data, GL_ARRAY_BUFFER, 12, null, GL_STATIC_DRAW),
                "glBufferData.exactly-enough", gl -> gl.send(data, GL_ARRAY_BUFFER, 12, new float[3], GL_STATIC_DRAW),
                "glBufferData.not-direct",
                        gl -> gl.glBufferData(GL_ARRAY_BUFFER, 12, ByteBuffer.allocate(12), GL_STATIC_DRAW),
                "glBufferSubData.null", gl -> gl.send(subData.get(0), GL_ARRAY_BUFFER, 4, 12, null),
                "glBufferSubData.exactly-enough",
                        gl -> subData.forEach(form -> gl.send(form, GL_ARRAY_BUFFER, 4, 12, new float[3])));
        calls.forEach((name, call) -> cases.add(name, gl -> {
            BindingSamples.bindBufferObject(gl);
            gl.between(
                    unused -> gl.getInteger(Command.GET_BUFFER_PARAMETER, GL_ARRAY_BUFFER, GL_BUFFER_SIZE),
                    () -> call.accept(gl));
        }));
    }
}
