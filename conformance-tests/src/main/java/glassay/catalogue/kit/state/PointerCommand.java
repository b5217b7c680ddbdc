package glassay.catalogue.kit.state;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.ArrayLayout;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.Attribute;
import glassay.state.token.ComponentType;
import java.nio.Buffer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The pointer command of one vertex array, with the queries that show what it did. */
public record PointerCommand(Attribute attribute) {
    public static final List<PointerCommand> ALL =
            Stream.of(Attribute.values()).map(PointerCommand::new).toList();

    public Command command() {
        return attribute.pointerCommand();
    }

    public String name() {
        return TokenNames.slug(attribute.name());
    }

    public Optional<Extension> extension() {
        return command().extension();
    }

    public boolean hasSize() {
        return command().indexOf("type") > 0;
    }

    /** A legal type other than the initial one, where the array has two. */
    public ComponentType type() {
        return attribute.types().get(0);
    }

    /** The bytes of one element in the least size and {@link #type()}. */
    public int elementBytes() {
        return attribute.minimumSize() * type().bytes();
    }

    /** The arrays that the implementation has. */
    public static List<PointerCommand> present(ScriptBuilder gl) {
        return ALL.stream()
                .filter(array -> gl.capabilities().meets(array.extension()))
                .toList();
    }

    /** The operands of the command, which has no size where only one is legal. */
    public Object[] operands(int size, int type, int stride, Object data) {
        return hasSize() ? new Object[] {size, type, stride, data} : new Object[] {type, stride, data};
    }

    /** The operands for the least size and {@link #type()}. */
    public Object[] operands(int stride, Object data) {
        return operands(attribute.minimumSize(), type().code(), stride, data);
    }

    /** Points at an offset, given an {@code Integer}, or at a buffer. The elements of a primitive array go into a direct one. */
    public void point(ScriptBuilder gl, int size, int type, int stride, Object data) {
        boolean offset = data instanceof Integer;
        CallForm.of(command()).stream()
                .filter(form -> form.isVector() != offset)
                .forEach(form -> gl.send(form, operands(size, type, stride, data)));
    }

    public void point(ScriptBuilder gl, int stride, Object data) {
        point(gl, attribute.minimumSize(), type().code(), stride, data);
    }

    public void point(ScriptBuilder gl, ArrayLayout layout, Object data) {
        point(gl, layout.size(), layout.type().code(), layout.stride(), data);
    }

    public void enable(ScriptBuilder gl) {
        gl.glEnableClientState(attribute.enabled().pname());
    }

    /** The size, type, stride and buffer binding. */
    public List<StateQuery> queries() {
        return StateQuery.ALL.stream()
                .filter(query -> query.variable().slot() == attribute.array().slot())
                .toList();
    }

    public void ask(ScriptBuilder gl) {
        queries().forEach(query -> query.ask(gl));
    }

    public void askPointer(ScriptBuilder gl) {
        gl.glGetPointerv(attribute.pointerQuery(), new Buffer[1]);
    }

    public void askAll(ScriptBuilder gl) {
        ask(gl);
        askPointer(gl);
    }
}
