package glassay.catalogue.kit.state;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.script.Memory;
import glassay.state.Attribute;
import glassay.state.StateTable;
import glassay.state.token.ComponentType;
import java.nio.Buffer;
import java.util.List;
import java.util.Optional;

/** The pointer command of one vertex array, with the queries that show what it did. */
public record PointerCommand(Attribute attribute, Command command) {
    public static final List<PointerCommand> ALL = List.of(
            new PointerCommand(Attribute.VERTEX, Command.VERTEX_POINTER),
            new PointerCommand(Attribute.NORMAL, Command.NORMAL_POINTER),
            new PointerCommand(Attribute.COLOR, Command.COLOR_POINTER),
            new PointerCommand(Attribute.POINT_SIZE, Command.POINT_SIZE_POINTER),
            new PointerCommand(Attribute.TEXTURE_COORD, Command.TEX_COORD_POINTER),
            new PointerCommand(Attribute.MATRIX_INDEX, Command.MATRIX_INDEX_POINTER),
            new PointerCommand(Attribute.WEIGHT, Command.WEIGHT_POINTER));

    public String name() {
        return TokenNames.slug(attribute.name());
    }

    public Optional<Extension> extension() {
        return command.extension();
    }

    /** Ends the case as unsupported if the implementation lacks this array. */
    public void require(ScriptBuilder gl) {
        extension().ifPresent(gl::needs);
    }

    public boolean hasSize() {
        return command.indexOf("type") > 0;
    }

    /** A legal type other than the initial one, where the array has two. */
    public ComponentType type() {
        return attribute.types().get(0);
    }

    /** The bytes of one element in the least size and {@link #type()}. */
    public int elementBytes() {
        return attribute.minimumSize() * type().bytes();
    }

    /** Points at an offset, given an {@code Integer}, or at a direct buffer with the elements of a primitive array. */
    public void point(ScriptBuilder gl, int size, int type, int stride, Object data) {
        CallForm form = CallForm.of(command).stream()
                .filter(each -> each.isVector() != data instanceof Integer)
                .findFirst()
                .orElseThrow();
        send(gl, form, size, type, stride, data);
    }

    public void point(ScriptBuilder gl, int stride, Object data) {
        point(gl, attribute.minimumSize(), type().code(), stride, data);
    }

    public void pointAtHeap(ScriptBuilder gl, Memory.Carrier carrier) {
        send(gl, CallForm.buffer(command, carrier), attribute.minimumSize(), type().code(), 32, new byte[64]);
    }

    public void enable(ScriptBuilder gl) {
        gl.glEnableClientState(attribute.enabled().pname());
    }

    /** The size, type, stride and buffer binding. */
    public List<StateQuery> queries() {
        return StateTable.all().stream()
                .filter(variable -> variable.slot() == attribute.array().slot())
                .map(StateQuery::of)
                .toList();
    }

    public void ask(ScriptBuilder gl) {
        queries().forEach(query -> query.ask(gl));
    }

    public void askPointer(ScriptBuilder gl) {
        gl.glGetPointerv(attribute.pointerQuery(), new Buffer[1]);
    }

    private void send(ScriptBuilder gl, CallForm form, int size, int type, int stride, Object data) {
        if (hasSize()) {
            gl.send(form, size, type, stride, data);
        } else {
            gl.send(form, type, stride, data);
        }
    }
}
