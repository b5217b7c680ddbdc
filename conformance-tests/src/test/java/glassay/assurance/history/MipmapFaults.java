package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Bugs that ports had in texture objects and their images. */
final class MipmapFaults {
    private MipmapFaults() {}

    static PortFault resizedTextureRepeatsAgain() {
        Consumer<Port> fault = port -> {
            port.around("glTexImage2D", call -> {
                var old = port.textures().level(port.boundTexture(), 0);
                if (call.proceed()
                        && call.integer(0) == GL_TEXTURE_2D
                        && call.integer(1) == 0
                        && (old.width() != call.integer(3) || old.height() != call.integer(4))) {
                    port.gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
                    port.gl().glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glBindTexture(GL_TEXTURE_2D, 1);
            gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            Scene.texture(gl, 1, Scene.RED, Scene.GREEN);
            Scene.coordinates(gl, 2);
            Scene.fill(gl);
        };
        return new PortFault(
                "resized-texture-repeats-again",
                "devkitPro/opengx ee85f5d5389e",
                "An image that gives a texture its first size, or another size, resets both of its wrap"
                        + " modes to GL_REPEAT.",
                Port.with(fault),
                witness);
    }

    static PortFault deletingNameZeroEmptiesDefaultTexture() {
        Consumer<Port> fault = port -> {
            port.after("glDeleteTextures", call -> {
                if (call.names().contains(0) && port.textures().level(0, 0).width() > 0) {
                    try (Detour detour = new Detour(port)) {
                        detour.bind(port.activeUnit(), 0);
                        Scene.image(port.gl(), 0, 0, 0, Memory.allocate(4));
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 0, Scene.RED);
            gl.glDeleteTextures(1, new int[] {0}, 0);
            Scene.fill(gl);
        };
        return new PortFault(
                "deleting-name-zero-empties-default-texture",
                "devkitPro/opengx da289623dea1",
                "A zero among the names given to glDeleteTextures frees the default texture's image.",
                Port.with(fault),
                witness);
    }

    static PortFault newMipmapDiscardsEarlierOnes() {
        Consumer<Port> fault = port -> {
            port.after("glTexImage2D", call -> {
                if (call.integer(0) == GL_TEXTURE_2D && call.integer(1) > 0) {
                    IntStream.rangeClosed(
                                    1,
                                    port.textures()
                                            .level(port.boundTexture(), 0)
                                            .levelsBelow())
                            .filter(level -> level != call.integer(1))
                            .forEach(port.textures()::blank);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            mipmaps(gl, Scene.RED, Scene.GREEN, Scene.BLUE);
            Scene.coordinates(gl, 32);
            Scene.fill(gl);
        };
        return new PortFault(
                "new-mipmap-discards-earlier-ones",
                "devkitPro/opengx 398adffefe00",
                "Once a texture has its base level, each further level moves it to new memory and takes"
                        + " only the base level along.",
                Port.with(fault),
                witness);
    }

    static PortFault updateLeavesGeneratedMipmapsStale() {
        Consumer<Port> fault = port -> {
            port.during("glTexSubImage2D|glCopyTexImage2D", (call, detour) -> {
                var base = port.textures().level(port.boundTexture(), 0);
                boolean keepsShape = call.is("glTexSubImage2D")
                        || (call.integer(2) == base.format()
                                && call.integer(5) == base.width()
                                && call.integer(6) == base.height());
                if (call.integer(0) == GL_TEXTURE_2D && keepsShape) {
                    detour.change(
                            port.textureParameter(GL_TEXTURE_2D, GL_GENERATE_MIPMAP),
                            GL_FALSE,
                            value -> port.gl().glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, value));
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
            mipmaps(gl, Scene.RED);
            gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 4, 4, GL_RGBA, GL_UNSIGNED_BYTE, Scene.plain(16, Scene.GREEN));
            Scene.coordinates(gl, 32);
            Scene.fill(gl);
        };
        return new PortFault(
                "update-leaves-generated-mipmaps-stale",
                "pspdev/pspgl 8f41f83fafc7",
                "Automatic mipmaps follow glTexImage2D only, and keep the old picture after"
                        + " glTexSubImage2D or a glCopyTexImage2D of the same size.",
                Port.with(fault),
                witness);
    }

    static PortFault subImageCountsItsOffsetTwice() {
        Consumer<Port> fault = port -> {
            port.around("glTexSubImage2D", call -> {
                var base = port.textures().level(port.boundTexture(), 0);
                int x = call.integer(2);
                int y = call.integer(3);
                int width = call.integer(4);
                int height = call.integer(5);
                boolean inside = x >= 0
                        && y >= 0
                        && width > 0
                        && height > 0
                        && width <= base.width() - x
                        && height <= base.height() - y;
                boolean bytes = base.format() == GL_RGBA
                        && base.type() == GL_UNSIGNED_BYTE
                        && call.integer(6) == GL_RGBA
                        && call.integer(7) == GL_UNSIGNED_BYTE;
                boolean readable = call.argument(8) instanceof ByteBuffer || call.argument(8) instanceof IntBuffer;
                ByteBuffer given = readable ? Memory.copy((Buffer) call.argument(8)) : ByteBuffer.allocate(0);
                int alignment = port.integer(GL_UNPACK_ALIGNMENT);
                int pitch = (4 * width + alignment - 1) / alignment * alignment;
                if (call.integer(0) != GL_TEXTURE_2D
                        || call.integer(1) != 0
                        || !inside
                        || !bytes
                        || given.remaining() < pitch * height
                        || (x == 0 && height == base.height())) {
                    call.proceed();
                    return;
                }
                for (int row = 0; row < height - y && x < width; row++) {
                    ByteBuffer texels = Memory.allocate(pitch).put(0, given, row * pitch + 4 * x, 4 * (width - x));
                    port.gl()
                            .glTexSubImage2D(
                                    GL_TEXTURE_2D,
                                    0,
                                    2 * x,
                                    base.height() - y - height + row,
                                    width - x,
                                    1,
                                    GL_RGBA,
                                    GL_UNSIGNED_BYTE,
                                    texels);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.texture(gl, 1, Scene.RED, Scene.RED, Scene.RED, Scene.RED);
            gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 1, 0, 2, 1, GL_RGBA, GL_UNSIGNED_BYTE, Scene.plain(2, Scene.GREEN));
            Scene.coordinates(gl, 1);
            Scene.fill(gl);
        };
        return new PortFault(
                "sub-image-counts-its-offset-twice",
                "masterfeizz/picaGL f6f9949eb260",
                "An update of RGBA bytes skips as many of its own columns and rows as its offsets, and is"
                        + " placed from the texture's top edge.",
                Port.with(fault),
                witness);
    }

    static PortFault enablingGenerationOverwritesMipmaps() {
        Consumer<Port> fault = port -> {
            port.around("glTexParameter.*", call -> {
                boolean before = port.textureParameter(GL_TEXTURE_2D, GL_GENERATE_MIPMAP) != GL_FALSE;
                if (call.proceed()
                        && !before
                        && port.textureParameter(GL_TEXTURE_2D, GL_GENERATE_MIPMAP) != GL_FALSE
                        && port.textures().level(port.boundTexture(), 0).width() > 0
                        && port.has("GL_OES_framebuffer_object")) {
                    port.gl().glGenerateMipmapOES(GL_TEXTURE_2D);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            mipmaps(gl, Scene.RED, Scene.GREEN, Scene.BLUE);
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
            Scene.coordinates(gl, 64);
            Scene.fill(gl);
        };
        return new PortFault(
                "enabling-generation-overwrites-mipmaps",
                "ptitSeb/gl4es 7811022fef16",
                "Turning GL_GENERATE_MIPMAP on derives the levels at once, without waiting for the base"
                        + " level to change.",
                Port.with(fault),
                witness);
    }

    static PortFault attachingTextureEndsMipmapping() {
        Consumer<Port> fault = port -> {
            port.after("glFramebufferTexture2DOES", call -> {
                if (call.integer(1) == GL_COLOR_ATTACHMENT0_OES
                        && call.integer(2) == GL_TEXTURE_2D
                        && call.integer(3) != 0) {
                    try (Detour detour = new Detour(port)) {
                        detour.bind(port.activeUnit(), call.integer(3));
                        if (port.filtersMipmaps(port.activeUnit(), GL_TEXTURE_2D)) {
                            int filter = port.textureParameter(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER);
                            boolean nearest = filter == GL_NEAREST_MIPMAP_NEAREST || filter == GL_NEAREST_MIPMAP_LINEAR;
                            port.gl()
                                    .glTexParameteri(
                                            GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, nearest ? GL_NEAREST : GL_LINEAR);
                            port.gl().glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_FALSE);
                        }
                    }
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            gl.glBindTexture(GL_TEXTURE_2D, 1);
            mipmaps(gl, Scene.RED, Scene.GREEN, Scene.BLUE);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
            gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, 1, 0);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
            Scene.coordinates(gl, 64);
            Scene.fill(gl);
        };
        return new PortFault(
                "attaching-texture-ends-mipmapping",
                "ptitSeb/gl4es c3c172dc098d",
                "Attaching a texture as the colour buffer replaces its mipmap filter with the plain one,"
                        + " and turns its automatic mipmaps off.",
                Port.with(fault),
                witness);
    }

    /** Gives the bound texture plain levels, from one of four by four texels down, and enables it. */
    private static void mipmaps(Gles gl, int... colors) {
        for (int level = 0; level < colors.length; level++) {
            int size = 4 >> level;
            Scene.image(gl, level, size, size, Scene.plain(size * size, colors[level]));
        }
        gl.glEnable(GL_TEXTURE_2D);
    }
}
