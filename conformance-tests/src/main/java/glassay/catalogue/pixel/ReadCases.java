package glassay.catalogue.pixel;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.NO_TOKEN;
import static glassay.catalogue.kit.SceneSteps.SCENE_SIZE;
import static glassay.catalogue.kit.ScriptBuilder.direct;

import glassay.api.Command;
import glassay.api.TokenNames;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateSetter;
import glassay.catalogue.kit.state.StateSetterCases;
import glassay.model.pixel.Reads;
import glassay.script.Memory;
import glassay.state.StateTable;
import glassay.state.image.PixelFormat;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/** Pixel storage, and reading pixels (ES 1.1 §3.6.1 and §4.3.1). */
public final class ReadCases {
    private ReadCases() {}

    public static void addTo(Cases all) {
        StateSetterCases.add(all.under("pixel"), pixelStorage());
        Cases cases = all.under("read").showing(Reads.PIXELS);
        Cases painted = cases.before(ScriptBuilder::beginScene).before(ScriptBuilder::paintPattern);
        painted.addForms("form", Command.READ_PIXELS, (gl, form) -> {
            for (Object room : List.of(CallForm.guards(4 * 3 * 4), new short[2 * 3 * 4], new int[3 * 4])) {
                gl.send(form, 1, 2, 3, 4, GL_RGBA, GL_UNSIGNED_BYTE, room);
            }
        });
        for (int alignment : List.of(1, 2, 4, 8)) {
            painted.addAlsoOn565("alignment-" + alignment, gl -> {
                gl.glPixelStorei(GL_PACK_ALIGNMENT, alignment);
                read(gl, PixelFormat.RGBA_8888, alignment);
            });
        }
        // Of these, an implementation takes the pair that it has just named, and refuses the others.
        for (PixelFormat format : EnumSet.complementOf(EnumSet.of(PixelFormat.RGBA_8888))) {
            painted.addAlsoOn565("format." + TokenNames.slug(format.name()), gl -> {
                gl.getIntegers(GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES, GL_IMPLEMENTATION_COLOR_READ_TYPE_OES);
                for (int alignment : List.of(1, 2, 4, 8)) {
                    gl.glPixelStorei(GL_PACK_ALIGNMENT, alignment);
                    read(gl, format, alignment);
                }
            });
        }
        painted.add("partly-outside", gl -> {
            gl.readPixels(-2, -1, 7, 8);
            gl.readPixels(SCENE_SIZE - 2, SCENE_SIZE - 3, 5, 6);
            gl.readPixels(-100, 200, 2, 2);
        });
        painted.add("ignores-scissor-and-mask", gl -> {
            gl.glEnable(GL_SCISSOR_TEST);
            gl.glColorMask(false, false, false, false);
            gl.glViewport(2, 3, 1, 1);
            gl.readPixels(0, 0, 7, 8);
        });
        addRead(cases, "no-width", 0, 2, GL_RGBA, GL_UNSIGNED_BYTE);
        addRead(cases, "no-height", 2, 0, GL_RGBA, GL_UNSIGNED_BYTE);
        addRead(cases, "error.negative-width", -1, 2, GL_RGBA, GL_UNSIGNED_BYTE);
        addRead(cases, "error.negative-height", 2, -1, GL_RGBA, GL_UNSIGNED_BYTE);
        addRead(cases, "error.bad-format", 2, 2, NO_TOKEN, GL_UNSIGNED_BYTE);
        addRead(cases, "error.bad-type", 2, 2, GL_RGBA, NO_TOKEN);
        addRead(cases, "error.565-for-rgba", 2, 2, GL_RGBA, GL_UNSIGNED_SHORT_5_6_5);
    }

    public static List<StateSetter> pixelStorage() {
        return Stream.of(StateTable.PACK_ALIGNMENT, StateTable.UNPACK_ALIGNMENT)
                .map(alignment -> StateSetter.named(Command.PIXEL_STORE, alignment)
                        .toWhole(1, 2, 8, 4)
                        .refusing("zero", 0)
                        .refusing("three", 3)
                        .refusing("sixteen", 16)
                        .refusing("negative", -4)
                        .refusingCall("desktop-parameter", alignment.pname() - 1, 2))
                .toList();
    }

    private static void addRead(Cases cases, String name, int width, int height, int format, int type) {
        cases.add(name, gl -> gl.glReadPixels(1, 3, width, height, format, type, direct(CallForm.guards(64))));
    }

    /** Reads three columns, which leaves padding in most layouts, into exactly the room that they need. */
    private static void read(ScriptBuilder gl, PixelFormat format, int alignment) {
        CallForm direct = CallForm.buffer(Command.READ_PIXELS, Memory.Carrier.DIRECT_BUFFER);
        int bytes = (int) format.byteSize(3, 4, alignment);
        Object room = format.type() == GL_UNSIGNED_BYTE ? CallForm.guards(bytes) : new short[bytes / Short.BYTES];
        gl.send(direct, 1, 2, 3, 4, format.base().code(), format.type(), room);
    }
}
