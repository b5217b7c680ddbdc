package glassay.model.vertex;

import static glassay.api.Gles.*;
import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;
import static glassay.state.token.GlError.*;

import glassay.api.ClientMemory;
import glassay.api.NumberFormat;
import glassay.api.Token;
import glassay.model.base.Chapter;
import glassay.model.base.Names;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.object.BufferObject;
import glassay.state.object.Pointer;
import glassay.state.object.VertexArray;
import glassay.state.token.BufferTarget;
import glassay.state.token.BufferUsage;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryValue;
import glassay.state.variable.StateVector;
import glassay.state.variable.Variable;
import java.util.Optional;

/** Buffer objects (ES 1.1 §2.9). */
public final class Buffers extends Chapter {
    static final Names.Rules NAMES = Names.Rules.of("buffer", ES.section("2.9"), ES.section("6.1.6"));
    static final Rule TARGET = Rule.required(
            "buffer.target", "The buffer commands take only the array and element array targets.", ES.section("2.9"));
    static final Rule NEEDS_BINDING = Rule.required(
            "buffer.needs-binding",
            "Changing or querying a buffer object while zero is bound gives GL_INVALID_OPERATION.",
            ES.section("2.5 and 2.9")
                    .inferred(
                            "The section demands an error without naming it, and table 2.3 has this one for an operation that is illegal in the current state."));
    static final Rule DATA = Rule.required(
            "buffer.data", "glBufferData takes any size with a static or dynamic usage.", ES.section("2.9"));
    static final Rule RANGE = Rule.required(
            "buffer.range", "glBufferSubData takes exactly the ranges that lie within the store.", ES.section("2.9"));
    static final Rule PARAMETERS = Rule.required(
            "buffer.parameters",
            "A buffer object reports its size and its usage, at first 0 and GL_STATIC_DRAW.",
            ES.section("table 6.6"));
    static final Rule ACCESS = Rule.allowing(
            "buffer.access",
            "GL_BUFFER_ACCESS, which JSR 239 declares and ES 1.1.12 lacks, gives GL_INVALID_ENUM or GL_WRITE_ONLY.",
            ES.section("table 6.6")
                    .inferred(
                            "The table lacks this value, so by §2.5 it is refused, but JSR 239 describes it as always GL_WRITE_ONLY."));

    private final Names<BufferObject> names;

    public Buffers(ContextState state, Decisions decisions) {
        super(state, decisions);
        names = new Names<>(state, decisions, state.objects().buffers(), NAMES, this::unbind);
    }

    public Names<BufferObject> names() {
        return names;
    }

    public Outcomes bind(int target, int name) {
        Validation check = validate();
        Variable<Optional<BufferObject>> binding =
                ContextState.binding(check.token(BufferTarget.class, target, TARGET));
        return check.then(
                binding.rule(),
                () -> state.set(binding, state.objects().buffers().obtain(name, BufferObject::new)));
    }

    public Outcomes data(int target, int size, Optional<ClientMemory> data, int usageCode) {
        Validation check = validate(size).allocates();
        Optional<BufferObject> buffer = bound(check, target);
        BufferUsage usage = check.token(BufferUsage.class, usageCode, DATA);
        return check.then(DATA, () -> {
            buffer.orElseThrow().allocate(size, usage);
            data.ifPresent(memory -> buffer.orElseThrow().write(0, size, memory.bytes(size)));
        });
    }

    public Outcomes subData(int target, int offset, int size, ClientMemory data) {
        Validation check = validate(size);
        Optional<BufferObject> buffer = bound(check, target);
        return check.require(
                        offset >= 0
                                && (long) offset + size
                                        <= buffer.map(BufferObject::size)
                                                .orElse(
                                                        Token.decode(BufferTarget.class, target)
                                                                        .isPresent()
                                                                ? 0
                                                                : Integer.MAX_VALUE),
                        RANGE,
                        INVALID_VALUE)
                .then(RANGE, () -> buffer.orElseThrow().write(offset, size, data.bytes(size)));
    }

    public Outcomes getParameter(int target, int pname) {
        Validation check = validate()
                .require(
                        pname == GL_BUFFER_SIZE || pname == GL_BUFFER_USAGE || pname == GL_BUFFER_ACCESS,
                        PARAMETERS,
                        INVALID_ENUM)
                .preferRefusal(pname == GL_BUFFER_ACCESS, ACCESS, INVALID_ENUM);
        Optional<BufferObject> buffer = bound(check, target);
        return check.then(() -> report(
                PARAMETERS,
                switch (pname) {
                    case GL_BUFFER_SIZE ->
                        QueryValue.of(Quantity.INTEGER, buffer.orElseThrow().size());
                    case GL_BUFFER_USAGE -> QueryValue.of(buffer.orElseThrow().usage());
                    default -> QueryValue.of(Quantity.TOKEN, GL_WRITE_ONLY);
                },
                NumberFormat.INT));
    }

    private Optional<BufferObject> bound(Validation check, int target) {
        return check.known(Token.decode(BufferTarget.class, target), TARGET).flatMap(known -> {
            Optional<BufferObject> buffer = state.get(ContextState.binding(known));
            check.require(buffer.isPresent(), NEEDS_BINDING, INVALID_OPERATION);
            return buffer;
        });
    }

    private void unbind(BufferObject buffer) {
        for (BufferTarget target : BufferTarget.values()) {
            state.unbind(ContextState.binding(target), buffer);
        }
        for (Attribute attribute : Attribute.values()) {
            for (StateVector vector : state.vectorsOf(attribute.array())) {
                VertexArray array = vector.get(attribute.array());
                if (array.buffer().equals(Optional.of(buffer))) {
                    vector.set(
                            attribute.array(),
                            new VertexArray(array.size(), array.type(), array.stride(), Pointer.NOWHERE));
                }
            }
        }
    }
}
