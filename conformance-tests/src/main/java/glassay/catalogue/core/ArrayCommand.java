package glassay.catalogue.core;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Form;
import glassay.catalogue.kit.Scribe;
import glassay.script.Memory;
import glassay.state.Attribute;
import glassay.state.StateTable;
import glassay.state.token.ComponentType;
import java.nio.Buffer;
import java.util.List;
import java.util.Optional;

/** The pointer command of one vertex array, with the queries that show what it did. */
record ArrayCommand(Attribute attribute, Command command) {
    static final List<ArrayCommand> ALL = List.of(
            new ArrayCommand(Attribute.VERTEX, Command.VERTEX_POINTER),
            new ArrayCommand(Attribute.NORMAL, Command.NORMAL_POINTER),
            new ArrayCommand(Attribute.COLOR, Command.COLOR_POINTER),
            new ArrayCommand(Attribute.POINT_SIZE, Command.POINT_SIZE_POINTER),
            new ArrayCommand(Attribute.TEXTURE_COORD, Command.TEX_COORD_POINTER),
            new ArrayCommand(Attribute.MATRIX_INDEX, Command.MATRIX_INDEX_POINTER),
            new ArrayCommand(Attribute.WEIGHT, Command.WEIGHT_POINTER));

    String name() {
        return TokenNames.slug(attribute.name());
    }

    Optional<Extension> extension() {
        return command.extension();
    }

    /** Ends the case as unsupported if the implementation lacks this array. */
    void require(Scribe gl) {
        extension().ifPresent(gl::needs);
    }

    boolean hasSize() {
        return command.indexOf("type") > 0;
    }

    /** A legal type other than the initial one, where the array has two. */
    ComponentType type() {
        return attribute.types().get(0);
    }

    /** The bytes of one element in the least size and {@link #type()}. */
    int elementBytes() {
        return attribute.minimumSize() * type().bytes();
    }

    /** Points at an offset, given an {@code Integer}, or at a direct buffer with the elements of a primitive array. */
    void point(Scribe gl, int size, int type, int stride, Object data) {
        Optional<Memory.Carrier> carrier =
                data instanceof Integer ? Optional.empty() : Optional.of(Memory.Carrier.DIRECT_BUFFER);
        send(gl, Steps.bufferForm(command, carrier), size, type, stride, data);
    }

    void point(Scribe gl, int stride, Object data) {
        point(gl, attribute.minimumSize(), type().code(), stride, data);
    }

    void pointAtHeap(Scribe gl, Memory.Carrier carrier) {
        send(
                gl,
                Steps.bufferForm(command, Optional.of(carrier)),
                attribute.minimumSize(),
                type().code(),
                32,
                new byte[64]);
    }

    void enable(Scribe gl) {
        gl.glEnableClientState(attribute.enabled().pname());
    }

    /** The size, type, stride and buffer binding. */
    List<Query> queries() {
        return StateTable.all().stream()
                .filter(variable -> variable.slot() == attribute.array().slot())
                .map(Query::of)
                .toList();
    }

    void ask(Scribe gl) {
        queries().forEach(query -> query.ask(gl));
    }

    void askPointer(Scribe gl) {
        gl.glGetPointerv(attribute.pointerQuery(), new Buffer[1]);
    }

    private void send(Scribe gl, Form form, int size, int type, int stride, Object data) {
        if (hasSize()) {
            gl.send(form, size, type, stride, data);
        } else {
            gl.send(form, type, stride, data);
        }
    }
}
