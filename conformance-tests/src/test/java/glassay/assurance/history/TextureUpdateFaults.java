package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Bugs that ports had in texture names and images. */
final class TextureUpdateFaults {
    private TextureUpdateFaults() {}

    static PortFault subImageOvertakesQueuedDraws() {
        Consumer<Port> fault = port -> {
            Batch.queue(port, call -> !port.texturedUnits().isEmpty(), "glTexSubImage2D|glPixelStorei");
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED);
            Scene.left(gl);
            gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, Memory.colors(Scene.GREEN));
            Scene.right(gl);
        };
        return new PortFault(
                "sub-image-overtakes-queued-draws",
                "Rinnegatamante/vitaGL 84afa4b7b3d1",
                "glTexSubImage2D writes into a texture that queued draws have yet to read, so they show the"
                        + " new texels.",
                Port.with(fault),
                witness);
    }

    static PortFault subImageRowsStepByStoredTexelSize() {
        Consumer<Port> fault = port -> {
            port.after("glTexSubImage2D", call -> {
                var level = port.textures().level(port.boundTexture(), call.integer(1));
                if (hasTexels(call) && level.type() == GL_UNSIGNED_BYTE && call.integer(7) != GL_UNSIGNED_BYTE) {
                    int stride = call.integer(4) * (level.format() == GL_RGB ? 3 : 4);
                    upload(port, call, rows(call, stride));
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.WHITE);
            Scene.image(gl, 0, 2, 4, Scene.plain(8, Scene.BLUE));
            ByteBuffer texels = Memory.shorts(0xF00F, 0xF00F, 0x0F0F, 0x0F0F, 0xFFFF, 0xFFFF);
            gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 2, 3, GL_RGBA, GL_UNSIGNED_SHORT_4_4_4_4, texels);
            Scene.coordinates(gl, 1);
            Scene.fill(gl);
        };
        return new PortFault(
                "sub-image-rows-step-by-stored-texel-size",
                "Rinnegatamante/vitaGL 47b12975d8d1",
                "glTexSubImage2D with 16-bit texels into a texture of bytes steps from row to row by the"
                        + " size of the texture's texels instead of the given ones.",
                Port.with(fault),
                witness);
    }

    static PortFault subImageStoresLuminanceAsAlpha() {
        Consumer<Port> fault = port -> {
            port.after("glTexSubImage2D", call -> {
                if (hasTexels(call) && call.integer(6) == GL_LUMINANCE_ALPHA) {
                    int alignment = port.integer(GL_UNPACK_ALIGNMENT);
                    ByteBuffer texels = rows(call, (2 * call.integer(4) + alignment - 1) / alignment * alignment);
                    for (int i = 0; i < texels.limit(); i += 2) {
                        texels.put(i + 1, texels.get(i));
                    }
                    upload(port, call, texels);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            int format = GL_LUMINANCE_ALPHA;
            gl.glTexImage2D(GL_TEXTURE_2D, 0, format, 1, 1, 0, format, GL_UNSIGNED_BYTE, Memory.bytes(0, 0, 0, 0));
            gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, format, GL_UNSIGNED_BYTE, Memory.bytes(255, 64, 0, 0));
            gl.glEnable(GL_TEXTURE_2D);
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_SRC_ALPHA, GL_ZERO);
            Scene.fill(gl);
        };
        return new PortFault(
                "sub-image-stores-luminance-as-alpha",
                "Rinnegatamante/vitaGL 688e6ab258be",
                "glTexSubImage2D of luminance and alpha stores each texel's luminance in both components.",
                Port.with(fault),
                witness);
    }

    static PortFault automaticMipmapsWaitForCompleteTexture() {
        Consumer<Port> fault = port -> {
            Set<Integer> waiting = new HashSet<>();
            port.around("gl.*TexImage2D|glGenerateMipmapOES", call -> {
                int texture = port.boundTexture();
                var old = port.textures().level(texture, 0);
                boolean hadMipmaps = port.textures().hasAllMipmaps(texture) && !waiting.contains(texture);
                if (call.proceed() && call.integer(0) == GL_TEXTURE_2D) {
                    var base = port.textures().level(texture, 0);
                    waiting.remove(texture);
                    if (call.is("glTexImage2D")
                            && call.integer(1) == 0
                            && port.textureParameter(GL_TEXTURE_2D, GL_GENERATE_MIPMAP) != 0
                            && base.levelsBelow() > 0
                            && !(hadMipmaps && base.equals(old))) {
                        waiting.add(texture);
                    }
                }
            });
            port.after(
                    "glDeleteTextures",
                    call -> call.names().stream().filter(name -> name != 0).forEach(waiting::remove));
            port.during(Port.RASTERIZING, (call, detour) -> {
                for (int unit : port.texturedUnits()) {
                    if (!port.filtersMipmaps(unit, GL_TEXTURE_2D)) {
                        waiting.remove(port.boundTexture(unit));
                    } else if (waiting.contains(port.boundTexture(unit))) {
                        detour.enable(unit, GL_TEXTURE_2D, false);
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
            Scene.image(gl, 0, 2, 2, Scene.plain(4, Scene.RED));
            gl.glEnable(GL_TEXTURE_2D);
            Scene.fill(gl);
        };
        return new PortFault(
                "automatic-mipmaps-wait-for-complete-texture",
                "google/swiftshader d6e2fb2b2637",
                "Automatic mipmaps are made when a complete texture is drawn with, so a texture whose"
                        + " filter needs them from the start stays incomplete.",
                Port.with(fault),
                witness);
    }

    static PortFault nameDeletedTwiceIsGeneratedTwice() {
        Consumer<Port> fault = port -> {
            Set<Integer> issued = new HashSet<>();
            Set<Integer> deleted = new HashSet<>();
            Deque<Integer> doubles = new ArrayDeque<>();
            port.after("glDeleteTextures", call -> {
                for (int name : call.names()) {
                    if (issued.contains(name) && !deleted.add(name)) {
                        if (!doubles.contains(name)) {
                            doubles.push(name);
                        }
                        doubles.push(name);
                    }
                }
            });
            port.after("glBindTexture", call -> {
                if (deleted.remove(call.integer(1))) {
                    doubles.removeIf(name -> name == call.integer(1));
                }
            });
            port.after("glGenTextures", call -> {
                for (int i = 0; i < call.integer(0) && !doubles.isEmpty(); i++) {
                    call.words(1).put(i, doubles.pop());
                }
                issued.addAll(call.names());
                call.names().forEach(deleted::remove);
            });
        };
        Consumer<Gles> witness = gl -> {
            int[] names = new int[2];
            gl.glGenTextures(1, names, 0);
            Scene.texture(gl, names[0], Scene.BLUE);
            gl.glDeleteTextures(1, names, 0);
            gl.glDeleteTextures(1, names, 0);
            gl.glGenTextures(2, names, 0);
            Scene.texture(gl, names[0], Scene.RED);
            Scene.texture(gl, names[1], Scene.GREEN);
            gl.glBindTexture(GL_TEXTURE_2D, names[0]);
            Scene.fill(gl);
        };
        return new PortFault(
                "name-deleted-twice-is-generated-twice",
                "SerenityOS/serenity bc5dd8dd0f10",
                "A texture name that is deleted twice enters the free list twice, and glGenTextures then"
                        + " gives it to two textures.",
                Port.with(fault),
                witness);
    }

    static PortFault deletedTextureStaysOnOtherUnits() {
        Consumer<Port> fault = port -> {
            int[] dangling = new int[port.units()];
            port.around("glDeleteTextures", call -> {
                int[] before = IntStream.range(0, dangling.length)
                        .map(port::boundTexture)
                        .toArray();
                call.proceed();
                for (int unit = 0; unit < dangling.length; unit++) {
                    if (unit != port.activeUnit() && port.boundTexture(unit) != before[unit]) {
                        dangling[unit] = before[unit];
                    }
                }
            });
            port.after("glBindTexture", call -> {
                if (call.integer(0) == GL_TEXTURE_2D) {
                    dangling[port.activeUnit()] = 0;
                }
            });
            port.after("glGetIntegerv", call -> {
                if (call.integer(0) == GL_TEXTURE_BINDING_2D && dangling[port.activeUnit()] != 0) {
                    call.words(1).put(0, dangling[port.activeUnit()]);
                }
            });
            port.during(Port.RASTERIZING, (call, detour) -> {
                for (int unit : port.texturedUnits()) {
                    if (dangling[unit] != 0
                            && port.textures().level(dangling[unit], 0).width() > 0) {
                        detour.bind(unit, dangling[unit]);
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glActiveTexture(GL_TEXTURE1);
            Scene.texture(gl, 1, Scene.RED);
            gl.glActiveTexture(GL_TEXTURE0);
            gl.glDeleteTextures(1, new int[] {1}, 0);
            Scene.texture(gl, 1, Scene.GREY);
            Scene.fill(gl);
        };
        return new PortFault(
                "deleted-texture-stays-on-other-units",
                "Kazade/GLdc 462eb40d7acd",
                "Deleting a texture unbinds it from the active unit only, so the other units take up the"
                        + " next texture that gets its name.",
                Port.with(fault),
                witness);
    }

    private static boolean hasTexels(Call subImage) {
        return subImage.integer(0) == GL_TEXTURE_2D
                && subImage.integer(4) > 0
                && subImage.integer(5) > 0
                && subImage.argument(8) != null;
    }

    /** The two-byte texels of a sub-image, read at a stride and tightly packed. What lies outside reads as zeros. */
    private static ByteBuffer rows(Call subImage, int stride) {
        ByteBuffer given = Memory.copy((Buffer) subImage.argument(8));
        int row = 2 * subImage.integer(4);
        ByteBuffer packed = Memory.allocate(row * subImage.integer(5));
        for (int i = 0; i < packed.limit(); i++) {
            int from = i / row * stride + i % row;
            packed.put(i, from < given.limit() ? given.get(from) : 0);
        }
        return packed;
    }

    /** Makes a call of glTexSubImage2D again with other, tightly packed texels. */
    private static void upload(Port port, Call call, ByteBuffer texels) {
        Gles gl = port.gl();
        try (Detour detour = new Detour(port)) {
            detour.change(port.integer(GL_UNPACK_ALIGNMENT), 1, value -> gl.glPixelStorei(GL_UNPACK_ALIGNMENT, value));
            gl.glTexSubImage2D(
                    GL_TEXTURE_2D,
                    call.integer(1),
                    call.integer(2),
                    call.integer(3),
                    call.integer(4),
                    call.integer(5),
                    call.integer(6),
                    call.integer(7),
                    texels);
        }
    }
}
