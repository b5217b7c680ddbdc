package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.FramebufferSteps;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.state.Attribute;
import glassay.state.StateTable;
import glassay.state.object.Namespace;
import glassay.state.object.SharedObjects;
import glassay.state.token.AttachmentParameter;
import glassay.state.token.BufferTarget;
import glassay.state.token.texture.TextureKind;
import glassay.state.variable.QueryGroup;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks for everything that a query can reach, to find what a call has changed that it should not have. */
record StateQueries(SequenceBuilder author) {
    /** The rows that the present selectors reach. It makes no call but queries. */
    void selected() {
        rows().forEach(row -> {
            if (row.isPerUnit()) {
                row.ask(author.gl);
            } else {
                row.forEachCopy(author.gl, copy -> copy.ask(author.gl));
            }
        });
        Arrays.stream(Attribute.values())
                .forEach(attribute -> author.call(Command.GET_POINTER, attribute.pointerQuery(), new Buffer[1]));
        for (ObjectKind kind : ObjectKind.values()) {
            author.draws.names(kind).forEach(name -> author.call(kind.exists, name));
        }
        Arrays.stream(BufferTarget.values()).forEach(target -> buffer(target.code()));
        renderbuffer();
        framebuffer();
    }

    /** Those, and then every unit and every object. */
    void all() {
        selected();
        ScriptBuilder gl = author.gl;
        SharedObjects objects = author.draws.state().objects();
        gl.onEachUnit(unit -> {
            gl.glClientActiveTexture(GL_TEXTURE0 + unit);
            rows().filter(StateQuery::isPerUnit).forEach(row -> row.ask(gl));
        });
        for (int name : author.draws.names(ObjectKind.TEXTURE)) {
            objects.textures().find(name).ifPresent(texture -> {
                gl.glBindTexture(texture.kind().code(), name);
                texture(texture.kind());
            });
        }
        each(
                ObjectKind.BUFFER,
                objects.buffers(),
                name -> gl.glBindBuffer(GL_ARRAY_BUFFER, name),
                () -> buffer(GL_ARRAY_BUFFER));
        each(
                ObjectKind.RENDERBUFFER,
                objects.renderbuffers(),
                name -> gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, name),
                this::renderbuffer);
        each(
                ObjectKind.FRAMEBUFFER,
                objects.framebuffers(),
                name -> gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, name),
                () -> {
                    framebuffer();
                    author.call(Command.READ_PIXELS);
                });
        author.call(Command.BIND_FRAMEBUFFER, GL_FRAMEBUFFER_OES, 0);
        author.call(Command.READ_PIXELS);
    }

    private Stream<StateQuery> rows() {
        return StateTable.all().stream()
                .filter(variable -> author.gl.profile().meets(variable.extension()))
                .map(StateQuery::of);
    }

    private void each(ObjectKind kind, Namespace<?> objects, IntConsumer bind, Runnable ask) {
        for (int name : author.draws.names(kind)) {
            if (objects.find(name).isPresent()) {
                bind.accept(name);
                ask.run();
            }
        }
    }

    private void texture(TextureKind kind) {
        rows().filter(row -> row.variable().group() == QueryGroup.TEX_PARAMETER)
                .forEach(row -> author.gl.send(
                        Command.GET_TEX_PARAMETER,
                        NumberFormat.INT,
                        kind.code(),
                        row.variable().pname(),
                        Operand.room(row.variable().count())));
    }

    private void buffer(int target) {
        IntStream.of(GL_BUFFER_SIZE, GL_BUFFER_USAGE)
                .forEach(pname -> author.call(Command.GET_BUFFER_PARAMETER, target, pname, Operand.room(1)));
    }

    private void renderbuffer() {
        FramebufferSteps.RENDERBUFFER_PARAMETERS.forEach(
                pname -> author.call(Command.GET_RENDERBUFFER_PARAMETER, GL_RENDERBUFFER_OES, pname, Operand.room(1)));
    }

    private void framebuffer() {
        author.call(Command.CHECK_FRAMEBUFFER_STATUS, GL_FRAMEBUFFER_OES);
        for (int point : FramebufferSteps.POINTS) {
            for (AttachmentParameter parameter : AttachmentParameter.values()) {
                author.call(
                        Command.GET_ATTACHMENT_PARAMETER, GL_FRAMEBUFFER_OES, point, parameter.code(), Operand.room(1));
            }
        }
    }
}
