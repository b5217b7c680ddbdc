package glassay.catalogue.binding;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.PointerCommand;
import glassay.report.result.Subject;
import glassay.script.Memory;
import glassay.state.Attribute;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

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
            CallForm form = CallForm.of(Command.BUFFER_DATA).get(0);
            // The one missing byte lies among the guards, so an unchecked read stays within the caller's memory.
            gl.send(form, GL_ARRAY_BUFFER, BYTES + 1, new byte[BYTES], GL_STATIC_DRAW);
        });
    }

    private static void addArray(Cases cases, PointerCommand array) {
        addClause(
                cases, "not-direct", array, false, gl -> NOT_DIRECT.forEach(carrier -> array.pointAtHeap(gl, carrier)));
        addClause(cases, "offset-without-buffer-object", array, false, gl -> array.point(gl, 32, 0));
        addClause(cases, "buffer-with-buffer-object", array, true, gl -> array.point(gl, 32, new byte[BYTES]));
        if (WITH_OFFSET_CLAUSE.contains(array.attribute())) {
            addClause(cases, "offset-at-last-byte", array, true, gl -> array.point(gl, 32, BYTES - 1));
            addClause(cases, "offset-at-end", array, true, gl -> array.point(gl, 32, BYTES));
            addClause(cases, "offset-negative", array, true, gl -> array.point(gl, 32, -1));
        }
        cases.add("element-buffer-plays-no-part", gl -> {
            array.require(gl);
            gl.newBuffer(GL_ELEMENT_ARRAY_BUFFER, new byte[BYTES]);
            array.point(gl, 32, new byte[BYTES]);
            array.ask(gl);
        });
    }

    private static void addClause(
            Cases cases, String name, PointerCommand array, boolean bound, Consumer<ScriptBuilder> call) {
        cases.add(name, gl -> {
            array.require(gl);
            array.point(gl, 24, new byte[BYTES]);
            if (bound) {
                gl.newBuffer(GL_ARRAY_BUFFER, new byte[BYTES]);
            }
            gl.between(array::ask, () -> call.accept(gl));
        });
    }
}
