package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ClientImages;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.image.BaseFormat;
import glassay.state.image.Channel;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Texture images that are accepted, each shown by drawing it (ES 1.1 §3.7.1 to §3.7.4). */
public final class ImageCases {
    private static final PixelFormat RGBA = PixelFormat.RGBA_8888;

    private ImageCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("image");
        for (PixelFormat format : PixelFormat.values()) {
            String name = TokenNames.slug(format.name());
            cases.add("specify." + name, picture(gl -> specify(gl, format)));
            cases.add("sub." + name, picture(gl -> replace(gl, format)));
        }
        cases.on(Cases.RGB565).add("specify.rgb-565.on-565", picture(gl -> specify(gl, PixelFormat.RGB_565)));
        for (PalettedFormat format : PalettedFormat.values()) {
            cases.add("compressed." + TokenNames.slug(format.name()), picture(gl -> paletted(gl, format)));
        }
        Arrays.stream(BaseFormat.values()).filter(BaseFormat::isColor).forEach(base -> {
            String name = TokenNames.slug(base.name());
            // Without alpha in the surface, the formats that have alpha are refused.
            cases.addAlsoOn565(
                    "copy." + name,
                    base.has(Channel.ALPHA) ? gl -> copyWithAlpha(gl, base) : picture(gl -> copy(gl, base)));
        });
        addForms(cases.under("form"));
        cases.add("specify.empty", gl -> {
            Buffer none = direct(new byte[1]);
            gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 0, 4, 0, GL_RGBA, GL_UNSIGNED_BYTE, none);
            gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 0, 0, GL_RGBA, GL_UNSIGNED_BYTE, none);
        });
        cases.add("sub.empty", picture(gl -> {
            gl.patternImage(0);
            gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 4, 4, 0, 0, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]));
            gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 4, 1, 0, 0, 0, 2);
            gl.drawSquare(0);
        }));
        cases.add("sub.other-type", picture(gl -> {
            gl.patternImage(0);
            subImage(gl, PixelFormat.RGBA_4444, 4);
            gl.drawSquare(0);
        }));
        cases.add("sub.generated-level", gl -> {
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
            gl.patternImage(RGBA, 8, 4, 0);
            gl.glTexSubImage2D(GL_TEXTURE_2D, 1, 3, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]));
            gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 3, 0, 0, 0, 0, 1, 1);
        });
    }

    private static void addForms(Cases cases) {
        cases.addForms(
                "specify",
                Command.TEX_IMAGE,
                (gl, form) -> picture(gl, () -> {
                    byte[] bytes = ClientImages.pattern(RGBA, 4, 2, 4, 0);
                    int[] words = new int[bytes.length / Integer.BYTES];
                    ElementType.memory(bytes).asIntBuffer().get(words);
                    List<Object> images = List.of(ClientImages.pattern(RGBA, 4, 2, 4, 5), words);
                    for (int i = 0; i < images.size(); i++) {
                        gl.send(form, GL_TEXTURE_2D, 0, GL_RGBA, 4, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, images.get(i));
                        gl.drawSquare(i);
                    }
                }));
        cases.addForms(
                "sub",
                Command.TEX_SUB_IMAGE,
                (gl, form) -> picture(gl, () -> {
                    gl.patternImage(PixelFormat.RGB_565, 4, 4, 0);
                    short[] texels = {(short) 0xF800, 0x07E0, 0x001F, (short) 0xFFE0};
                    gl.send(form, GL_TEXTURE_2D, 0, 0, 3, 4, 1, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, texels);
                    gl.drawSquare(0);
                }));
        cases.addForms(
                "compressed",
                Command.COMPRESSED_TEX_IMAGE,
                (gl, form) -> picture(gl, () -> {
                    byte[] data = ClientImages.paletted(PalettedFormat.PALETTE4_RGBA8, 4, 2, 1);
                    gl.send(form, GL_TEXTURE_2D, 0, GL_PALETTE4_RGBA8_OES, 4, 2, 0, data.length, data);
                    gl.drawSquare(0);
                }));
    }

    private static Consumer<ScriptBuilder> picture(Consumer<ScriptBuilder> tiles) {
        return gl -> picture(gl, () -> tiles.accept(gl));
    }

    private static void picture(ScriptBuilder gl, Runnable tiles) {
        gl.beginTexturedScene();
        tiles.run();
        gl.readScene();
    }

    private static void specify(ScriptBuilder gl, PixelFormat format) {
        int tile = 0;
        for (int alignment : List.of(1, 2, 4, 8)) {
            gl.glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);
            for (int width : List.of(1, 2, 4)) {
                gl.patternImage(format, width, alignment, tile);
                gl.drawSquare(tile++);
            }
        }
    }

    private static void replace(ScriptBuilder gl, PixelFormat format) {
        int tile = 0;
        for (int alignment : List.of(1, 2, 4, 8)) {
            gl.glPixelStorei(GL_UNPACK_ALIGNMENT, alignment);
            gl.patternImage(format, 4, alignment, 0);
            subImage(gl, format, alignment);
            gl.drawSquare(tile++);
        }
    }

    private static void subImage(ScriptBuilder gl, PixelFormat format, int alignment) {
        Buffer pixels = direct(ClientImages.pattern(format, 3, 2, alignment, 6));
        gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 1, 0, 3, 2, format.base().code(), format.type(), pixels);
    }

    /** The unpack alignment plays no part, and the last image shows only if its further levels complete it. */
    private static void paletted(ScriptBuilder gl, PalettedFormat format) {
        gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 8);
        compressed(gl, format, 4, 2, 1);
        gl.drawSquare(0);
        compressed(gl, format, 1, 1, 1);
        gl.drawSquare(1);
        gl.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_NEAREST);
        compressed(gl, format, 2, 4, 3);
        gl.drawSquare(2);
    }

    private static void compressed(ScriptBuilder gl, PalettedFormat format, int width, int height, int levels) {
        byte[] data = ClientImages.paletted(format, width, height, levels);
        gl.glCompressedTexImage2D(
                GL_TEXTURE_2D, 1 - levels, format.code(), width, height, 0, data.length, direct(data));
    }

    private static void copyWithAlpha(ScriptBuilder gl, BaseFormat base) {
        if (gl.profile().surface().bits().alpha() > 0) {
            picture(gl, () -> copy(gl, base));
            return;
        }
        gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, base.code(), 1, 2, 4, 4, 0);
        gl.patternImage(PixelFormat.of(base.code(), GL_UNSIGNED_BYTE).orElseThrow(), 4, 4, 0);
        gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 1, 0, 2, 4, 3, 2);
    }

    private static void copy(ScriptBuilder gl, BaseFormat base) {
        gl.paintPattern();
        gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, base.code(), 1, 3, 4, 2, 0);
        gl.drawSquare(1);
        gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, base.code(), 1, 2, 4, 4, 0);
        gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 1, 0, 2, 4, 3, 2);
        gl.drawSquare(2);
    }
}
