package glassay.catalogue.binding;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.state.PointerCommand;
import glassay.report.result.Subject;
import glassay.script.Memory;
import glassay.state.Attribute;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The exceptions of the pointer commands and of glBufferData. */
public final class PointerExceptionCases {
    private static final int BYTES = 64;
    private static final List<Memory.Carrier> NOT_DIRECT =
            List.copyOf(EnumSet.complementOf(EnumSet.of(Memory.Carrier.ARRAY, Memory.Carrier.DIRECT_BUFFER)));
    private static final Set<Attribute> WITH_OFFSET_CLAUSE =
            EnumSet.of(Attribute.VERTEX, Attribute.NORMAL, Attribute.COLOR, Attribute.TEXTURE_COORD);

    private PointerExceptionCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("binding.pointer").about(Subject.BINDING);
        PointerCommand.ALL.forEach(array -> addArray(cases.under(array.name()), array));
        cases.add("buffer-data.not-direct", gl -> {
            gl.newBuffer(GL_ARRAY_BUFFER, new byte[BYTES]);
            for (Memory.Carrier carrier : NOT_DIRECT) {
                CallForm form = CallForm.buffer(Command.BUFFER_DATA, carrier);
                gl.between(
                        unused -> gl.glGetBufferParameteriv(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, new int[1], 0),
                        () -> gl.send(form, GL_ARRAY_BUFFER, 8, new byte[8], GL_STATIC_DRAW));
            }
        });
        cases.add("buffer-data.too-little", gl -> {
            gl.glBindBuffer(GL_ARRAY_BUFFER, gl.genBuffer());

            // The one missing byte lies among the guards, so an unchecked read stays within the caller's memory.
            gl.send(Command.BUFFER_DATA, GL_ARRAY_BUFFER, BYTES + 1, new byte[BYTES], GL_STATIC_DRAW);
        });
    }

    private static void addArray(Cases all, PointerCommand array) {
        Cases cases = all.before(gl -> gl.needs(array.extension()));
        Cases pointed = cases.before(gl -> array.point(gl, 24, new byte[BYTES]));
        Cases unbound = pointed.between(array::ask);
        unbound.add("not-direct", gl -> {
            for (Memory.Carrier carrier : NOT_DIRECT) {
                gl.send(CallForm.buffer(array.command(), carrier), array.operands(32, new byte[BYTES]));
            }
        });
        unbound.add("offset-without-buffer-object", gl -> array.point(gl, 32, 0));
        Cases bound = pointed.before(gl -> gl.newBuffer(GL_ARRAY_BUFFER, new byte[BYTES]))
                .between(array::ask);
        bound.add("buffer-with-buffer-object", gl -> array.point(gl, 32, new byte[BYTES]));
        if (WITH_OFFSET_CLAUSE.contains(array.attribute())) {
            bound.add("offset-at-last-byte", gl -> array.point(gl, 32, BYTES - 1));
            bound.add("offset-at-end", gl -> array.point(gl, 32, BYTES));
            bound.add("offset-negative", gl -> array.point(gl, 32, -1));
        }
        cases.add("element-buffer-plays-no-part", gl -> {
            gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, new byte[BYTES]);
            array.point(gl, 32, new byte[BYTES]);
            array.ask(gl);
        });
    }
}
