package glassay.catalogue.binding;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.room;
import static glassay.catalogue.kit.Operand.token;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.binding.ValueCounts;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Operand;
import glassay.report.result.Subject;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.StateTable;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.image.SurfaceFormat;
import glassay.state.variable.Variable;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/**
 * Passes each token of an extension to a method that exists without it, whether or not the extension is advertised.
 * Where it is not, the token must give an error and no exception.
 */
public final class TokenCases {
    private static final int FACE = GL_TEXTURE_CUBE_MAP_NEGATIVE_X;
    private static final PixelFormat RGB = PixelFormat.RGB_888;

    private TokenCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("binding.token").about(Subject.BINDING);
        addSetter(cases.under("crossbar"), Command.TEX_ENV, GL_TEXTURE_ENV, GL_SRC1_ALPHA, token(GL_TEXTURE1));
        Operand mirrored = token(GL_MIRRORED_REPEAT);
        addSetter(cases.under("mirrored-repeat"), Command.TEX_PARAMETER, GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, mirrored);
        int crop = GL_TEXTURE_CROP_RECT_OES;
        cases.add(
                "crop-rect.set",
                gl -> gl.send(Command.TEX_PARAMETER, NumberFormat.INT, GL_TEXTURE_2D, crop, token(1, 2, 3, 4)));
        cases.add(
                "crop-rect.get",
                gl -> gl.send(Command.GET_TEX_PARAMETER, NumberFormat.INT, GL_TEXTURE_2D, crop, room(4)));
        cases.between(gl -> gl.getIntegers(GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS))
                .addEach("stencil-op", List.of(GL_INCR_WRAP, GL_DECR_WRAP), (gl, action) -> {
                    gl.glStencilOp(action, GL_ZERO, GL_INCR);
                    gl.glStencilOp(GL_ZERO, action, GL_INCR);
                    gl.glStencilOp(GL_ZERO, GL_INCR, action);
                });
        cases.addEach("enable", List.of(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_GEN_STR, GL_MATRIX_PALETTE_OES), (gl, cap) -> {
            gl.between(unused -> gl.glIsEnabled(cap), () -> gl.glEnable(cap));
            gl.glDisable(cap);
        });
        cases.addEach("enable", List.of(GL_MATRIX_INDEX_ARRAY_OES, GL_WEIGHT_ARRAY_OES), (gl, array) -> {
            gl.between(unused -> gl.glIsEnabled(array), () -> gl.glEnableClientState(array));
            gl.glDisableClientState(array);
        });
        cases.between(gl -> gl.getIntegers(GL_MATRIX_MODE))
                .add("matrix-mode", gl -> gl.glMatrixMode(GL_MATRIX_PALETTE_OES));
        List<Integer> pointers = List.of(GL_MATRIX_INDEX_ARRAY_POINTER_OES, GL_WEIGHT_ARRAY_POINTER_OES);
        cases.addEach("get-pointer", pointers, (gl, pname) -> gl.glGetPointerv(pname, new Buffer[1]));
        addQueries(cases);
        addCubeMaps(cases.under("cube-map"));
        List<Integer> formats = Arrays.stream(RenderbufferFormat.values())
                .filter(format -> format.extension().isPresent())
                .map(RenderbufferFormat::code)
                .toList();
        cases.before(gl -> gl.newRenderbuffer(RenderbufferFormat.RGBA4, 1, 1))
                .between(gl -> gl.getRenderbuffer(GL_RENDERBUFFER_INTERNAL_FORMAT_OES))
                .addEach(
                        "storage",
                        formats,
                        (gl, format) -> gl.glRenderbufferStorageOES(GL_RENDERBUFFER_OES, format, 1, 1));
    }

    private static void addSetter(Cases cases, Command command, Object... operands) {
        for (EntryPoint entry : EntryPoint.of(command)) {
            cases.add(
                    ValueCases.id(entry), gl -> gl.send(ValueCases.forms(entry).get(0), operands));
        }
    }

    private static void addQueries(Cases cases) {
        DeviceCapabilities fullest =
                DeviceCapabilities.reference(EnumSet.allOf(Extension.class), SurfaceFormat.DEFAULT);
        Stream<Integer> variables = StateTable.all().stream()
                .filter(variable -> variable.extension().isPresent())
                .map(Variable::pname)
                .filter(pname -> ValueCounts.of(Command.GET, pname, fullest).isPresent());
        Stream<Integer> limits = Arrays.stream(Limit.values())
                .filter(limit -> limit.extension().isPresent())
                .map(Limit::pname);
        cases.addEach(
                "get",
                Stream.concat(variables, limits).distinct().toList(),
                (gl, pname) -> CallForm.of(Command.GET).stream()
                        .filter(form -> form.format() == NumberFormat.INT)
                        .forEach(form -> gl.send(form, pname, room(1))));
    }

    private static void addCubeMaps(Cases cases) {
        cases.between(gl -> gl.glIsTexture(7)).add("glBindTexture", gl -> gl.glBindTexture(GL_TEXTURE_CUBE_MAP, 7));
        cases.add("glTexParameterf", gl -> gl.glTexParameterf(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAG_FILTER, GL_NEAREST));
        cases.add(
                "glGetTexParameteriv",
                gl -> gl.getInteger(Command.GET_TEX_PARAMETER, GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAG_FILTER));
        cases.add("glTexImage2D", gl -> {
            gl.blankImage(FACE, 0, RGB, 2, 2);
            gl.blankSubImage(FACE, 0, RGB, 1, 1);
        });
        cases.add("glCopyTexImage2D", gl -> {
            gl.glCopyTexImage2D(FACE, 0, GL_RGB, 0, 0, 2, 2, 0);
            gl.glCopyTexSubImage2D(FACE, 0, 0, 0, 0, 0, 1, 1);
        });
        cases.add("glCompressedTexImage2D", gl -> gl.blankPalettedImage(FACE, PalettedFormat.PALETTE4_RGB8, 2, 2));
        cases.add("glGenerateMipmapOES", gl -> {
            gl.needs(Extension.FRAMEBUFFER_OBJECT);
            if (gl.has(Extension.TEXTURE_CUBE_MAP)) {
                gl.newCubeMap(2);
            }
            gl.glGenerateMipmapOES(GL_TEXTURE_CUBE_MAP);
        });
    }
}
