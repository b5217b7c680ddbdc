package glassay.catalogue.texture;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.NO_TOKEN;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Command;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ClientImages;
import glassay.model.texture.TexturePictureRules;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The errors of the six image commands. Each case alters a legal call in one respect. */
public final class ImageErrorCases {
    private static final PalettedFormat PALETTED = PalettedFormat.PALETTE4_RGBA8;
    private static final int PALETTED_BYTES = (int) PALETTED.byteSize(4, 4, 1);
    private static final int DATA_BYTES = 512;

    /** A legal call, while level 0 holds 4 x 4 RGBA texels. */
    private record Template(Cases cases, Command command, List<Integer> operands) {
        /** Takes the names of parameters, each followed by its new value. */
        Template refusing(String fault, Object... changes) {
            Object[] altered = Stream.concat(operands.stream(), Stream.of((Object) new byte[DATA_BYTES]))
                    .toArray();
            for (int i = 0; i < changes.length; i += 2) {
                altered[command.indexOf((String) changes[i])] = changes[i + 1];
            }
            cases.add(fault, gl -> {
                gl.patternImage(0);
                List<CallForm> forms = CallForm.of(command);
                gl.send(forms.get(forms.size() - 1), altered);
                gl.probeSize(GL_TEXTURE_2D, 0, PixelFormat.RGBA_8888, 4, 4);
            });
            return this;
        }

        Template refusingPlaces() {
            return refusing("bad-target", "target", GL_TEXTURE_1D)
                    .refusing("negative-width", "width", -1)
                    .refusing("negative-height", "height", -1);
        }

        Template refusingShapes() {
            return refusingPlaces()
                    .refusing("negative-level", "level", -1)
                    .refusing("border", "border", 1, "width", 4, "height", 4)
                    .refusing("negative-border", "border", -1)
                    .refusing("npot-width", "width", 3)
                    .refusing("npot-height", "height", 6);
        }

        Template refusingRegions() {
            return refusingPlaces()
                    .refusing("negative-level", "level", -1)
                    .refusing("missing-level", "level", 1)
                    .refusing("huge-level", "level", 100)
                    .refusing("negative-xoffset", "xoffset", -1)
                    .refusing("negative-yoffset", "yoffset", -1)
                    .refusing("past-right", "xoffset", 3)
                    .refusing("past-top", "yoffset", 3)
                    .refusing("overflowing-right", "xoffset", Integer.MAX_VALUE);
        }
    }

    private ImageErrorCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("image");
        Cases images = cases.showing(TexturePictureRules.TEXTURE_IMAGE);
        Cases updates = cases.showing(TexturePictureRules.TEXTURE_UPDATE);
        Cases compressed = cases.showing(TexturePictureRules.PALETTED_TEXTURE);
        int paletted = PALETTED.code();
        int rgb565 = GL_UNSIGNED_SHORT_5_6_5;
        template(images, "specify", Command.TEX_IMAGE, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_UNSIGNED_BYTE)
                .refusingShapes()
                .refusing("bad-internal-format", "internalformat", NO_TOKEN)
                .refusing("component-count", "internalformat", 3)
                .refusing("paletted-internal-format", "internalformat", PALETTED.code())
                .refusing("other-internal-format", "internalformat", GL_LUMINANCE)
                .refusing("bad-format", "format", NO_TOKEN)
                .refusing("bad-type", "type", GL_BYTE)
                .refusing("4444-for-rgb", "type", GL_UNSIGNED_SHORT_4_4_4_4)
                .refusing("5551-for-rgb", "type", GL_UNSIGNED_SHORT_5_5_5_1)
                .refusing("565-for-rgba", "internalformat", GL_RGBA, "format", GL_RGBA, "type", rgb565)
                .refusing("565-for-alpha", "internalformat", GL_ALPHA, "format", GL_ALPHA, "type", rgb565);
        template(updates, "sub", Command.TEX_SUB_IMAGE, 0, 0, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE)
                .refusingRegions()
                .refusing("bad-format", "format", NO_TOKEN)
                .refusing("bad-type", "type", GL_BYTE)
                .refusing("other-format", "format", GL_RGB)
                .refusing("565-for-rgba", "type", rgb565);
        template(updates, "copy", Command.COPY_TEX_IMAGE, 0, GL_RGB, 1, 3, 2, 2, 0)
                .refusingShapes()
                .refusing("bad-internal-format", "internalformat", NO_TOKEN)
                .refusing("component-count", "internalformat", 3);
        template(cases, "copy-sub", Command.COPY_TEX_SUB_IMAGE, 0, 0, 0, 1, 3, 2, 2)
                .refusingRegions();
        template(compressed, "compressed", Command.COMPRESSED_TEX_IMAGE, 0, PALETTED.code(), 4, 4, 0, PALETTED_BYTES)
                .refusingPlaces()
                .refusing("border", "border", 1)
                .refusing("npot-width", "width", 3, "imageSize", (int) PALETTED.byteSize(3, 4, 1))
                .refusing("positive-level", "level", 1)
                .refusing("uncompressed-format", "internalformat", GL_RGBA)
                .refusing("size-too-small", "imageSize", PALETTED_BYTES - 1)
                .refusing("size-too-large", "imageSize", PALETTED_BYTES + 1)
                .refusing("negative-size", "imageSize", -1);
        template(cases, "compressed-sub", Command.COMPRESSED_TEX_SUB_IMAGE, 0, 0, 0, 4, 4, paletted, PALETTED_BYTES)
                .refusingPlaces()
                .refusing("uncompressed-image")
                .refusing("uncompressed-format", "format", GL_RGBA);
        addPalettedSubImages(cases);
        images.add("specify.error.keeps-texels", gl -> {
            gl.beginTexturedScene();
            gl.patternImage(0);
            Buffer black = direct(new byte[DATA_BYTES]);
            gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 4, 4, 1, GL_RGBA, GL_UNSIGNED_BYTE, black);
            gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 1, 1, 4, 2, GL_RGBA, GL_UNSIGNED_BYTE, black);
            gl.drawSquare(0);
            gl.readScene();
        });
    }

    private static void addPalettedSubImages(Cases all) {
        byte[] data = ClientImages.paletted(PALETTED, 4, 4, 1);
        Cases cases = all.before(gl -> gl.blankPalettedImage(GL_TEXTURE_2D, PALETTED, 4, 4));
        cases.addForms(
                "compressed-sub.error.paletted",
                Command.COMPRESSED_TEX_SUB_IMAGE,
                (gl, form) -> gl.send(form, GL_TEXTURE_2D, 0, 0, 0, 4, 4, PALETTED.code(), data.length, data));
        cases.showing(TexturePictureRules.TEXTURE_UPDATE)
                .add("sub.error.paletted", gl -> gl.blankSubImage(GL_TEXTURE_2D, 0, PixelFormat.RGBA_8888, 2, 2));
        cases.add("copy-sub.error.paletted", gl -> gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 3, 2, 2));
    }

    private static Template template(Cases cases, String name, Command command, Integer... afterTarget) {
        Stream<Integer> operands = Stream.concat(Stream.of(GL_TEXTURE_2D), Arrays.stream(afterTarget));
        return new Template(cases.under(name + ".error"), command, operands.toList());
    }
}
