package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Bugs that ports had in texture objects and their images. */
final class TextureObjectFaults {
    private TextureObjectFaults() {}

    static PortFault missingMipmapsSampleBlack() {
        Consumer<Port> fault = port -> {
            port.during(Port.RASTERIZING, (call, detour) -> {
                for (int unit : port.texturedUnits()) {
                    if (port.filtersMipmaps(unit, GL_TEXTURE_2D)
                            && !port.textures().hasAllMipmaps(port.boundTexture(unit))) {
                        int[] black = {
                            IntStream.iterate(0x7ABC0000, name -> name + 1)
                                    .filter(name -> !port.gl().glIsTexture(name))
                                    .findFirst()
                                    .orElseThrow()
                        };
                        detour.afterwards(() -> port.gl().glDeleteTextures(1, black, 0));
                        detour.bind(unit, black[0]);
                        port.runOnUnit(unit, () -> Scene.image(port.gl(), 0, 1, 1, Memory.colors(0xFF)));
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.image(gl, 0, 2, 2, Scene.plain(4, Scene.RED));
            gl.glEnable(GL_TEXTURE_2D);
            Scene.fill(gl);
        };
        return new PortFault(
                "missing-mipmaps-sample-black",
                "google/angle 2f1f95001e44",
                "A texture that lacks the mipmaps its filter needs is sampled as opaque black, where its"
                        + " unit should be skipped.",
                Port.with(fault),
                witness);
    }

    static PortFault uploadGoesToLastUsedUnit() {
        Consumer<Port> fault = port -> {
            Cell<Integer> driverUnit = new Cell<>(0);
            int[] driverTextures = new int[port.units()];
            IntConsumer realize = unit -> {
                if (driverTextures[unit] != port.boundTexture(unit)) {
                    driverTextures[unit] = port.boundTexture(unit);
                    driverUnit.set(unit);
                }
            };
            port.after(Port.DRAWS, call -> port.texturedUnits().forEach(realize::accept));
            port.after(Port.SWITCHES + "|glTex(Env|Parameter|Gen).*", call -> driverUnit.set(port.activeUnit()));
            port.during("glTex(Sub)?Image2D", (call, detour) -> {
                if (call.integer(0) == GL_TEXTURE_2D) {
                    realize.accept(port.activeUnit());
                    var meant = port.textures().level(port.boundTexture(), call.integer(1));
                    var hit = port.textures().level(port.boundTexture(driverUnit.get()), call.integer(1));
                    if (call.is("glTexImage2D") || meant.equals(hit)) {
                        detour.activate(driverUnit.get());
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glActiveTexture(GL_TEXTURE1);
            Scene.texture(gl, 2, Scene.RED);
            Scene.environment(gl, GL_TEXTURE_ENV_MODE, GL_REPLACE);
            gl.glActiveTexture(GL_TEXTURE0);
            Scene.texture(gl, 1, Scene.WHITE);
            gl.glActiveTexture(GL_TEXTURE1);
            Scene.image(gl, 0, 1, 1, Memory.colors(Scene.GREEN));
            Scene.fill(gl);
        };
        return new PortFault(
                "upload-goes-to-last-used-unit",
                "ptitSeb/gl4es b871a602eb4b",
                "An upload straight after a change of unit, to a texture that the driver already has"
                        + " bound there, lands in the texture of the unit used before.",
                Port.with(fault),
                witness);
    }

    static PortFault generatedNamesClashWithChosenOnes() {
        Consumer<Port> fault = port -> {
            for (String kind : List.of("Textures", "Buffers")) {
                Set<Integer> issued = new HashSet<>();
                port.after("glDelete" + kind, call -> call.names().forEach(issued::remove));
                port.after("glGen" + kind, call -> {
                    int name = 1;
                    for (int i = 0; i < call.integer(0); i++) {
                        while (!issued.add(name)) {
                            name++;
                        }
                        call.words(1).put(i, name);
                    }
                });
            }
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED);
            int[] name = new int[1];
            gl.glGenTextures(1, name, 0);
            Scene.texture(gl, name[0], Scene.GREEN);
            gl.glBindTexture(GL_TEXTURE_2D, 1);
            Scene.fill(gl);
        };
        return new PortFault(
                "generated-names-clash-with-chosen-ones",
                "google/swiftshader fddfe9c970a9",
                "The allocator of texture and buffer names knows only the names it gave out, and gives"
                        + " out one that the program chose and is using.",
                Port.with(fault),
                witness);
    }

    static PortFault recycledNameIsNotRebound() {
        Consumer<Port> fault = port -> {
            int[] cached = new int[port.units()];
            boolean[] deleted = new boolean[port.units()];
            BiConsumer<Integer, Detour> realize = (unit, detour) -> {
                deleted[unit] &= cached[unit] == port.boundTexture(unit);
                cached[unit] = port.boundTexture(unit);
                if (deleted[unit]) {
                    detour.bind(unit, 0);
                }
            };
            port.after("glDeleteTextures", call -> {
                for (int unit = 0; unit < cached.length; unit++) {
                    deleted[unit] |= call.names().contains(cached[unit]);
                }
            });
            port.during(
                    Port.RASTERIZING,
                    (call, detour) -> port.texturedUnits().forEach(unit -> realize.accept(unit, detour)));
            port.during("gl.*Tex(Sub)?Image2D|gl(Get)?TexParameter.*|glGenerateMipmapOES", (call, detour) -> {
                if (call.integer(0) == GL_TEXTURE_2D) {
                    realize.accept(port.activeUnit(), detour);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED);
            gl.glDeleteTextures(1, new int[] {1}, 0);
            Scene.texture(gl, 1, Scene.GREEN);
            Scene.texture(gl, 2, Scene.BLUE);
            gl.glBindTexture(GL_TEXTURE_2D, 1);
            Scene.fill(gl);
        };
        return new PortFault(
                "recycled-name-is-not-rebound",
                "ptitSeb/gl4es 038e0d67b8cb",
                "The cache of bindings outlives a deleted texture, so a new texture of the same name is"
                        + " not bound and its images go to the default texture.",
                Port.with(fault),
                witness);
    }

    static PortFault eightBitPaletteIndicesAreScrambled() {
        Consumer<Port> fault = port -> {
            port.after("glCompressedTexImage2D", call -> {
                int format = call.integer(2);
                int width = call.integer(3);
                int height = call.integer(4);
                if (format >= GL_PALETTE8_RGB8_OES && format <= GL_PALETTE8_RGB5_A1_OES && width * height >= 4) {
                    int palette = 256 * (format == GL_PALETTE8_RGB8_OES ? 3 : format == GL_PALETTE8_RGBA8_OES ? 4 : 2);
                    ByteBuffer given = Memory.copy((Buffer) call.argument(7));
                    ByteBuffer read = Memory.copy(given);
                    for (int i = 0; i < width * height; i++) {
                        read.put(palette + i, given.get(palette + i / 4 + 3 - i % 4));
                    }
                    port.gl()
                            .glCompressedTexImage2D(
                                    call.integer(0), call.integer(1), format, width, height, 0, call.integer(6), read);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            ByteBuffer data = Memory.allocate(1028);
            data.put(0, Memory.colors(Scene.RED, Scene.GREEN), 0, 8).put(1024, new byte[] {0, 0, 1, 1});
            Scene.texture(gl, 1, Scene.WHITE);
            gl.glCompressedTexImage2D(GL_TEXTURE_2D, 0, GL_PALETTE8_RGBA8_OES, 4, 1, 0, 1028, data);
            Scene.coordinates(gl, 1);
            Scene.fill(gl);
        };
        return new PortFault(
                "eight-bit-palette-indices-are-scrambled",
                "touchHLE/touchHLE daaf8a49160d",
                "The 8-bit indices of a paletted texture are read backwards in fours, from a start that"
                        + " advances by one byte instead of four.",
                Port.with(fault),
                witness);
    }

    static PortFault largeTextureGetsBlackMipmaps() {
        Consumer<Port> fault = port -> {
            port.after("glGenerateMipmapOES", call -> {
                var base = port.textures().level(port.boundTexture(), 0);
                if (call.integer(0) == GL_TEXTURE_2D && Math.max(base.width(), base.height()) > 1024) {
                    IntStream.rangeClosed(1, base.levelsBelow()).forEach(port.textures()::blank);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.image(gl, 0, 2048, 2, Scene.plain(4096, Scene.GREEN));
            gl.glGenerateMipmapOES(GL_TEXTURE_2D);
            gl.glEnable(GL_TEXTURE_2D);
            Scene.coordinates(gl, 1);
            Scene.fill(gl);
        };
        return new PortFault(
                "large-texture-gets-black-mipmaps",
                "Rinnegatamante/vitaGL cb2561e0ffb5",
                "glGenerateMipmapOES makes black levels from a texture that is more than 1024 texels wide"
                        + " or high.",
                Port.with(fault),
                witness);
    }

    static PortFault copyOverRgbaTextureLosesAlpha() {
        Consumer<Port> fault = port -> {
            port.around("glCopyTexImage2D", call -> {
                var old = port.textures().level(port.boundTexture(), 0);
                boolean direct = old.format() == GL_RGBA && old.type() == GL_UNSIGNED_BYTE;
                if (call.proceed() && direct && call.integer(0) == GL_TEXTURE_2D && call.integer(2) == GL_RGBA) {
                    Gles sound = port.gl();
                    int width = call.integer(5);
                    int height = call.integer(6);
                    ByteBuffer texels = Memory.allocate((4 * width + 8) * height);
                    try (Detour detour = new Detour(port)) {
                        for (int pname : List.of(GL_PACK_ALIGNMENT, GL_UNPACK_ALIGNMENT)) {
                            detour.change(port.integer(pname), 4, value -> sound.glPixelStorei(pname, value));
                        }
                        sound.glReadPixels(
                                call.integer(3), call.integer(4), width, height, GL_RGBA, GL_UNSIGNED_BYTE, texels);
                        IntStream.range(0, width * height).forEach(i -> texels.put(4 * i + 3, (byte) 0xFF));
                        Scene.image(sound, call.integer(1), width, height, texels);
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED);
            gl.glClearColor(0, 1, 0, 0.25f);
            gl.glClear(GL_COLOR_BUFFER_BIT);
            gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 0, 0, 4, 4, 0);
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_SRC_ALPHA, GL_ZERO);
            Scene.fill(gl);
        };
        return new PortFault(
                "copy-over-rgba-texture-loses-alpha",
                "ptitSeb/gl4es 6d108d50e0c6",
                "glCopyTexImage2D into a texture that already holds RGBA bytes copies the colour only,"
                        + " and the texels become opaque.",
                Port.with(fault),
                witness);
    }
}
