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
import glassay.model.pixel.Reads;
import glassay.script.Memory;
import glassay.state.image.PixelFormat;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;

/** Reading pixels (ES 1.1 §4.3.1). */
public final class ReadCases {
    private ReadCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("read").showing(Reads.PIXELS);
        cases.addForms("form", Command.READ_PIXELS, (gl, form) -> {
            paint(gl);
            for (Object room : List.of(room(4 * 3 * 4), new short[2 * 3 * 4], new int[3 * 4])) {
                gl.send(form, 1, 2, 3, 4, GL_RGBA, GL_UNSIGNED_BYTE, room);
            }
        });
        for (int alignment : List.of(1, 2, 4, 8)) {
            cases.addAlsoOn565("alignment-" + alignment, gl -> {
                paint(gl);
                gl.glPixelStorei(GL_PACK_ALIGNMENT, alignment);
                read(gl, PixelFormat.RGBA_8888, alignment);
            });
        }
        // Of these, an implementation takes the pair that it has just named, and refuses the others.
        for (PixelFormat format : EnumSet.complementOf(EnumSet.of(PixelFormat.RGBA_8888))) {
            cases.addAlsoOn565("format." + TokenNames.slug(format.name()), gl -> {
                paint(gl);
                gl.getIntegers(GL_IMPLEMENTATION_COLOR_READ_FORMAT_OES, GL_IMPLEMENTATION_COLOR_READ_TYPE_OES);
                for (int alignment : List.of(1, 2, 4, 8)) {
                    gl.glPixelStorei(GL_PACK_ALIGNMENT, alignment);
                    read(gl, format, alignment);
                }
            });
        }
        cases.add("partly-outside", gl -> {
            paint(gl);
            gl.readPixels(-2, -1, 7, 8);
            gl.readPixels(SCENE_SIZE - 2, SCENE_SIZE - 3, 5, 6);
            gl.readPixels(-100, 200, 2, 2);
        });
        cases.add("ignores-scissor-and-mask", gl -> {
            paint(gl);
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

    private static void addRead(Cases cases, String name, int width, int height, int format, int type) {
        cases.add(name, gl -> gl.glReadPixels(1, 3, width, height, format, type, direct(room(64))));
    }

    private static void paint(ScriptBuilder gl) {
        gl.beginScene();
        gl.paintPattern();
    }

    /** Reads three columns, which leaves padding in most layouts, into exactly the room that they need. */
    private static void read(ScriptBuilder gl, PixelFormat format, int alignment) {
        CallForm direct = CallForm.buffer(Command.READ_PIXELS, Memory.Carrier.DIRECT_BUFFER);
        int bytes = (int) format.byteSize(3, 4, alignment);
        Object room = format.type() == GL_UNSIGNED_BYTE ? room(bytes) : new short[bytes / Short.BYTES];
        gl.send(direct, 1, 2, 3, 4, format.base().code(), format.type(), room);
    }

    private static byte[] room(int bytes) {
        byte[] room = new byte[bytes];
        Arrays.fill(room, CallForm.GUARD);
        return room;
    }
}
