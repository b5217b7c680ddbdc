package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.FramebufferSteps;
import glassay.catalogue.kit.ObjectKind;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.state.Attribute;
import glassay.state.object.Namespace;
import glassay.state.object.SharedObjects;
import glassay.state.token.AttachmentParameter;
import glassay.state.token.BufferTarget;
import glassay.state.token.texture.TextureKind;
import glassay.state.variable.QueryGroup;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks for everything that a query can reach, to find what a call has changed that it should not have. */
record StateQueries(SequenceBuilder sequence) {
    /** The rows that the present selectors reach. It makes no call but queries. */
    void selected() {
        rows().forEach(row -> {
            if (row.isPerUnit()) {
                row.ask(sequence.gl);
            } else {
                row.forEachCopy(sequence.gl, copy -> copy.ask(sequence.gl));
            }
        });
        Arrays.stream(Attribute.values())
                .forEach(attribute -> sequence.call(Command.GET_POINTER, attribute.pointerQuery(), new Buffer[1]));
        for (ObjectKind kind : ObjectKind.values()) {
            sequence.values.names(kind).forEach(name -> sequence.call(kind.exists, name));
        }
        Arrays.stream(BufferTarget.values()).forEach(target -> buffer(target.code()));
        renderbuffer();
        framebuffer();
    }

    /** Those, and then every unit and every object. */
    void all() {
        selected();
        ScriptBuilder gl = sequence.gl;
        SharedObjects objects = sequence.state().objects();
        gl.onEachUnit(unit -> {
            gl.glClientActiveTexture(GL_TEXTURE0 + unit);
            rows().filter(StateQuery::isPerUnit).forEach(row -> row.ask(gl));
        });
        for (int name : sequence.values.names(ObjectKind.TEXTURE)) {
            objects.textures().find(name).ifPresent(texture -> {
                gl.glBindTexture(texture.kind().code(), name);
                texture(texture.kind());
            });
        }
        each(ObjectKind.BUFFER, objects.buffers(), () -> buffer(GL_ARRAY_BUFFER));
        each(ObjectKind.RENDERBUFFER, objects.renderbuffers(), this::renderbuffer);
        each(ObjectKind.FRAMEBUFFER, objects.framebuffers(), () -> {
            framebuffer();
            sequence.call(Command.READ_PIXELS);
        });
        sequence.call(Command.BIND_FRAMEBUFFER, GL_FRAMEBUFFER_OES, 0);
        sequence.call(Command.READ_PIXELS);
    }

    private Stream<StateQuery> rows() {
        return StateQuery.ALL.stream().filter(row -> row.isIn(sequence.gl.capabilities()));
    }

    private void each(ObjectKind kind, Namespace<?> objects, Runnable ask) {
        for (int name : sequence.values.names(kind)) {
            if (objects.find(name).isPresent()) {
                kind.bind(sequence.gl, name);
                ask.run();
            }
        }
    }

    private void texture(TextureKind kind) {
        rows().filter(row -> row.variable().group() == QueryGroup.TEX_PARAMETER)
                .forEach(row -> sequence.gl.send(
                        Command.GET_TEX_PARAMETER,
                        NumberFormat.INT,
                        kind.code(),
                        row.variable().pname(),
                        Operand.room(row.variable().count())));
    }

    private void buffer(int target) {
        IntStream.of(GL_BUFFER_SIZE, GL_BUFFER_USAGE)
                .forEach(pname -> sequence.call(Command.GET_BUFFER_PARAMETER, target, pname, Operand.room(1)));
    }

    private void renderbuffer() {
        FramebufferSteps.RENDERBUFFER_PARAMETERS.forEach(pname ->
                sequence.call(Command.GET_RENDERBUFFER_PARAMETER, GL_RENDERBUFFER_OES, pname, Operand.room(1)));
    }

    private void framebuffer() {
        sequence.call(Command.CHECK_FRAMEBUFFER_STATUS, GL_FRAMEBUFFER_OES);
        for (int point : FramebufferSteps.POINTS) {
            for (AttachmentParameter parameter : AttachmentParameter.values()) {
                sequence.call(
                        Command.GET_ATTACHMENT_PARAMETER, GL_FRAMEBUFFER_OES, point, parameter.code(), Operand.room(1));
            }
        }
    }
}
