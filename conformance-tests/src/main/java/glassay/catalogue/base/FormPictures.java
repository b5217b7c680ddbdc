package glassay.catalogue.base;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.Operand.numbers;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ClientImages;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.SceneSteps;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.catalogue.kit.TileVariants;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.model.vertex.VertexPictureRules;
import glassay.rule.Rule;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Every form of the commands whose effect no query shows. Each array and buffer starts at an offset, and has more left
 * than the call needs.
 */
public final class FormPictures {
    /** Floats are left out, since a copy of a NaN may have other bits. */
    private static final List<ElementType> ELEMENTS = List.of(ElementType.BYTE, ElementType.SHORT, ElementType.INT);

    private static final byte[] TEXELS = rgbaBytes(RED, GREEN, BLUE, YELLOW);

    /** Makes a call whose untyped data are the elements of a primitive array. */
    private interface Use {
        void draw(ScriptBuilder gl, CallForm form, Object data);
    }

    private FormPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture.forms");
        addTextureData(cases);
        addVertexData(cases);
        cases.about(Extension.DRAW_TEXTURE)
                .addPicture("glDrawTex", PrimitivePictureRules.DRAW_TEXTURE, FormPictures::rectangles);
        cases.about(Extension.MATRIX_PALETTE)
                .addPicture("palette", TransformPictureRules.PALETTE, FormPictures::paletteMatrices);
    }

    private static void addTextureData(Cases cases) {
        int image = GL_TEXTURE_2D;
        addData(cases, Command.TEX_IMAGE, TexturePictureRules.TEXTURE_IMAGE, TEXELS, (gl, form, data) -> {
            gl.newTexture(image);
            gl.send(form, image, 0, GL_RGBA, 2, 2, 0, GL_RGBA, GL_UNSIGNED_BYTE, data);
            OffscreenTarget.show(gl);
        });
        addData(cases, Command.TEX_SUB_IMAGE, TexturePictureRules.TEXTURE_UPDATE, TEXELS, (gl, form, data) -> {
            gl.newTexture(PixelFormat.RGBA_8888, 4, 4);
            gl.send(form, image, 0, 1, 0, 2, 2, GL_RGBA, GL_UNSIGNED_BYTE, data);
            OffscreenTarget.show(gl);
        });
        PalettedFormat format = PalettedFormat.PALETTE4_RGBA8;
        byte[] paletted = ClientImages.paletted(format, 4, 4, 1);
        addData(
                cases,
                Command.COMPRESSED_TEX_IMAGE,
                TexturePictureRules.PALETTED_TEXTURE,
                paletted,
                (gl, form, data) -> {
                    gl.newTexture(image);
                    gl.send(form, image, 0, format.code(), 4, 4, 0, paletted.length, data);
                    OffscreenTarget.show(gl);
                });
    }

    private static void addVertexData(Cases cases) {
        Consumer<ScriptBuilder> drawColors = gl -> {
            gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, 0);
            gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
            gl.withArray(GL_COLOR_ARRAY, gl::fill);
        };
        addData(cases, Command.BUFFER_DATA, VertexPictureRules.ARRAYS, TEXELS, (gl, form, data) -> {
            gl.glBindBuffer(GL_ARRAY_BUFFER, gl.genBuffer());
            gl.send(form, GL_ARRAY_BUFFER, TEXELS.length, data, GL_STATIC_DRAW);
            gl.getInteger(Command.GET_BUFFER_PARAMETER, GL_ARRAY_BUFFER, GL_BUFFER_SIZE);
            drawColors.accept(gl);
        });
        addData(cases, Command.BUFFER_SUB_DATA, VertexPictureRules.ARRAYS, TEXELS, (gl, form, data) -> {
            gl.newBuffer(GL_ARRAY_BUFFER, Arrays.copyOf(rgbaBytes(WHITE, WHITE, WHITE, WHITE), 8 * TEXELS.length));
            gl.send(form, GL_ARRAY_BUFFER, 4, 8, data);
            drawColors.accept(gl);
        });
        // Any more indices would draw the other half.
        addData(cases, Command.DRAW_ELEMENTS, VertexPictureRules.ARRAYS, new byte[] {0, 1, 2, 3}, (gl, form, data) -> {
            gl.positions(2, SceneSteps.corners(-1, -1, 2, 2));
            gl.send(form, GL_TRIANGLE_STRIP, 3, GL_UNSIGNED_BYTE, data);
        });
    }

    private static void addData(Cases cases, Command command, Rule rule, byte[] data, Use use) {
        cases.addPicture(command.stem(), rule, grid -> {
            List<CallForm> forms =
                    CallForm.of(command).stream().filter(CallForm::isVector).toList();
            TileVariants tiles = grid.variantsOf(TileGrid.NO_CALLS)
                    .fault("the data are zeros", (gl, box) -> use.draw(gl, forms.get(0), new byte[data.length]))
                    .tile("exactly enough", (gl, box) -> use.draw(gl, forms.get(0), data));
            for (CallForm form : forms) {
                for (ElementType element : ELEMENTS) {
                    // Compressed data need as many elements as they have bytes.
                    byte[] roomy = Arrays.copyOf(data, 2 * element.bytes() * data.length);
                    Object elements = ScriptBuilder.elements(element, roomy);
                    tiles.same(form.id() + " of " + element.primitive(), (gl, box) -> use.draw(gl, form, elements));
                }
            }
        });
    }

    /** Of two rectangles, the far one fails the depth test. The first starts left of its tile, and so of the surface. */
    private static void rectangles(TileGrid grid) {
        grid.setUp(gl -> {
            gl.useTexture(2, RED, GREEN, BLUE, YELLOW);
            gl.cropRectangle(0, 0, 2, 2);
            gl.clearDepth(0.5f);
            gl.glEnable(GL_DEPTH_TEST);
        });
        for (CallForm form : CallForm.of(Command.DRAW_TEX)) {
            boolean whole = form.format() != NumberFormat.FLOAT && form.format() != NumberFormat.FIXED;
            grid.tile(form.id(), (gl, box) -> {
                        gl.viewSurface();
                        gl.send(form, numbers(box.x() - 2, box.y() + 1, whole ? 0 : 0.25, 8, 4, 9, 9));
                        gl.send(form, numbers(box.x(), box.y() + 6, whole ? 1 : 0.75, 8, 2, 9, 9));
                    })
                    .notBlank();
        }
    }

    /** No getter reads a matrix of the palette. Each of these calls keeps the plane of the square in view. */
    private static void paletteMatrices(TileGrid grid) {
        Operand matrix = numbers(0.5, 0.25, 0, 0, 0, 0.5, 0, 0, 0, 0, 1, 0, 0.25, 0, 0, 1, 9, 9);
        Map<Command, Operand> changes = new EnumMap<>(Map.of(
                Command.LOAD_MATRIX, matrix,
                Command.MULT_MATRIX, matrix,
                Command.ROTATE, numbers(90, 0, 0, 1),
                Command.TRANSLATE, numbers(0.5, 0.25, 0),
                Command.SCALE, numbers(0.5, -1, 1),
                Command.ORTHO, numbers(-1, 3, -2, 2, -1, 1),
                Command.FRUSTUM, numbers(-0.5, 1.5, -1, 1, 0.25, 1)));
        grid.setUp(gl -> {
            gl.glMatrixMode(GL_MATRIX_PALETTE_OES);
            gl.glCurrentPaletteMatrixOES(1);
            gl.enablePalette();
            gl.glMatrixIndexPointerOES(1, GL_UNSIGNED_BYTE, 0, ScriptBuilder.bytes(1, 1, 1));
            gl.glWeightPointerOES(1, GL_FLOAT, 0, ScriptBuilder.floats(1, 1, 1));
        });
        Drawing reset = (gl, box) -> gl.glLoadIdentity();
        Drawing triangle = (gl, box) -> gl.draw(GL_TRIANGLES, 3, -1, -1, -0.5f, 1, -1, -0.5f, -1, 1, -0.5f);
        changes.forEach((command, operand) -> CallForm.of(command)
                .forEach(form -> grid.variants(reset, triangle)
                        .tile(form.id(), (gl, box) -> gl.send(form, operand))
                        .fault("the matrix stays as it was", TileGrid.NO_CALLS)));
    }
}
