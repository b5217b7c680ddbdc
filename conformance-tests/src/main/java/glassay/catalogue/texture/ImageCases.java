package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ClientImages;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.texture.TexturePictureRules;
import glassay.state.image.BaseFormat;
import glassay.state.image.Channel;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.value.Box;
import java.nio.Buffer;
import java.util.List;

/** Texture images that are accepted, each shown by drawing it (ES 1.1 §3.7.1 to §3.7.4). */
public final class ImageCases {
    private static final PixelFormat RGBA = PixelFormat.RGBA_8888;

    private ImageCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("image");
        Cases images = cases.showing(TexturePictureRules.TEXTURE_IMAGE);
        Cases updates = cases.showing(TexturePictureRules.TEXTURE_UPDATE);
        Cases paletted = cases.showing(TexturePictureRules.PALETTED_TEXTURE);
        addImages(images);
        addSubImages(updates);
        addCopies(updates);
        drawn(paletted).addEach("compressed", PalettedFormat.values(), ImageCases::paletted);
        drawn(paletted).addForms("form.compressed", Command.COMPRESSED_TEX_IMAGE, (gl, form) -> {
            byte[] data = ClientImages.paletted(PalettedFormat.PALETTE4_RGBA8, 4, 2, 1);
            gl.send(form, GL_TEXTURE_2D, 0, GL_PALETTE4_RGBA8_OES, 4, 2, 0, data.length, data);
            gl.drawSquare(0);
        });
    }

    private static Cases drawn(Cases cases) {
        return cases.before(ScriptBuilder::beginTexturedScene).after(ScriptBuilder::readScene);
    }

    private static void addImages(Cases cases) {
        drawn(cases).addEach("specify", PixelFormat.values(), ImageCases::specify);
        drawn(cases).on(Cases.RGB565).add("specify.rgb-565.on-565", gl -> specify(gl, PixelFormat.RGB_565));
        drawn(cases).addForms("form.specify", Command.TEX_IMAGE, (gl, form) -> {
            Object words = ScriptBuilder.elements(ElementType.INT, ClientImages.pattern(RGBA, 4, 2, 4, 0));
            List<Object> images = List.of(ClientImages.pattern(RGBA, 4, 2, 4, 5), words);
            for (int i = 0; i < images.size(); i++) {
                gl.send(form, GL_TEXTURE_2D, 0, GL_RGBA, 4, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, images.get(i));
                gl.drawSquare(i);
            }
        });
        cases.add("specify.empty", gl -> {
            gl.texImage(GL_TEXTURE_2D, 0, RGBA, 0, 4, new byte[1]);
            gl.texImage(GL_TEXTURE_2D, 0, RGBA, 4, 0, new byte[1]);
        });
    }

    private static void addSubImages(Cases cases) {
        drawn(cases).addEach("sub", PixelFormat.values(), ImageCases::replace);
        Cases square = drawn(cases).after(gl -> gl.drawSquare(0));
        square.addForms("form.sub", Command.TEX_SUB_IMAGE, (gl, form) -> {
            gl.patternImage(PixelFormat.RGB_565, 4, 4, 0);
            short[] texels = {(short) 0xF800, 0x07E0, 0x001F, (short) 0xFFE0};
            gl.send(form, GL_TEXTURE_2D, 0, 0, 3, 4, 1, GL_RGB, GL_UNSIGNED_SHORT_5_6_5, texels);
        });
        Cases patterned = square.before(gl -> gl.patternImage(0));
        patterned.add("sub.empty", gl -> {
            gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 4, 4, 0, 0, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]));
            gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 4, 1, 0, 0, 0, 2);
        });
        patterned.add("sub.other-type", gl -> subImage(gl, PixelFormat.RGBA_4444, 4));
        cases.add("sub.generated-level", gl -> {
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
            gl.patternImage(RGBA, 8, 4, 0);
            gl.glTexSubImage2D(GL_TEXTURE_2D, 1, 3, 1, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, direct(new byte[4]));
            gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 3, 0, 0, 0, 0, 1, 1);
        });
    }

    private static void addCopies(Cases cases) {
        for (BaseFormat base : BaseFormat.values()) {
            if (base.isColor()) {
                cases.addAlsoOn565("copy." + TokenNames.slug(base.name()), gl -> copy(gl, base));
            }
        }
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
        gl.texSubImage(GL_TEXTURE_2D, 0, format, new Box(1, 0, 3, 2), pixels);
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
        gl.palettedImage(GL_TEXTURE_2D, format, width, height, levels, data);
    }

    private static void copy(ScriptBuilder gl, BaseFormat base) {
        if (base.has(Channel.ALPHA) && gl.bits().alpha() == 0) {
            // Without alpha in the surface, the formats that have alpha are refused.
            gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, base.code(), 1, 2, 4, 4, 0);
            gl.patternImage(PixelFormat.of(base.code(), GL_UNSIGNED_BYTE).orElseThrow(), 4, 4, 0);
            gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 1, 0, 2, 4, 3, 2);
            return;
        }
        gl.beginTexturedScene();
        gl.paintPattern();
        gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, base.code(), 1, 3, 4, 2, 0);
        gl.drawSquare(1);
        gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, base.code(), 1, 2, 4, 4, 0);
        gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 1, 0, 2, 4, 3, 2);
        gl.drawSquare(2);
        gl.readScene();
    }
}
