package glassay.model.vertex;

import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;
import static glassay.rule.Document.OES_PALETTE;
import static glassay.state.token.GlError.*;

import glassay.api.ClientMemory;
import glassay.api.Token;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.model.base.Chapter;
import glassay.outcome.Constrained;
import glassay.outcome.Decisions;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.object.Pointer;
import glassay.state.object.VertexArray;
import glassay.state.token.ComponentType;
import java.nio.Buffer;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;

/** The layout of the vertex arrays (ES 1.1 §2.8). */
public final class VertexArrays extends Chapter {
    static final Rule SIZE = Rule.required(
            "array.size", "A pointer command takes only the sizes that its array can have.", ES.section("table 2.4"));
    static final Rule PALETTE_SIZE = Rule.required(
            "palette.array-size",
            "Weights and matrix indices come one to GL_MAX_VERTEX_UNITS_OES to a vertex.",
            OES_PALETTE.section("Additions to Chapter 2 and Errors"));
    static final Rule TYPE = Rule.required(
            "array.type", "A pointer command takes only the types that its array can have.", ES.section("table 2.4"));
    static final Rule CLIENT_UNIT = Rule.required(
            "array.client-unit", "glClientActiveTexture takes only the units that exist.", ES.section("2.8"));
    static final Rule POINTER = Rule.required(
            "array.pointer",
            "glGetPointerv gives the buffer of one of the arrays, which is null at first.",
            ES.section("2.8 and 6.1.5"));

    public VertexArrays(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    /** A pointer command. Those of the arrays whose size is fixed have no size argument. */
    public Outcomes pointer(Attribute attribute, Request request) {
        int first = request.command().indexOf("type");
        int size = first == 0 ? attribute.minimumSize() : request.integer(0);
        int stride = request.integer(first + 1);
        Validation check = validate(stride)
                .require(
                        size >= attribute.minimumSize() && size <= attribute.maximumSize(capabilities),
                        attribute.array().extension().isPresent() ? PALETTE_SIZE : SIZE,
                        INVALID_VALUE);
        ComponentType type = check.known(
                        Token.decode(ComponentType.class, request.integer(first))
                                .filter(attribute.types()::contains),
                        TYPE)
                .orElse(ComponentType.FLOAT);
        Pointer pointer = request.pointer(first + 2, state.get(StateTable.ARRAY_BUFFER));
        return store(check, attribute.array(), new VertexArray(size, type, stride, pointer));
    }

    public Outcomes clientActiveTexture(int texture) {
        OptionalInt unit = capabilities.textureUnit(texture);
        return store(
                validate().require(unit.isPresent(), CLIENT_UNIT, INVALID_ENUM),
                StateTable.CLIENT_ACTIVE_TEXTURE,
                unit.orElse(0));
    }

    /** The reply's value says whether a pointer was written, since null is a legal one. */
    public Outcomes getPointer(int pname) {
        Optional<Attribute> attribute = Attribute.ofPointerQuery(pname);
        if (attribute.isEmpty()) {
            return validate().refuse(POINTER, INVALID_ENUM);
        }
        VertexArray array = state.get(attribute.get().array());
        Buffer expected = array.memory().map(ClientMemory::owner).orElse(null);
        Function<Reply, String> showing =
                reply -> reply.value() == 0 ? "nothing written" : reply.reference() == null ? "null" : "a buffer";
        // Java has no Buffer for an offset into a buffer object.
        Predicate<Reply> condition = reply ->
                array.buffer().isPresent() || (reply.value() != 0 && Objects.equals(reply.reference(), expected));
        Reply preferred = new Reply(1, Reply.NONE.words(), Reply.NONE.bytes(), expected);
        return validate()
                .needs(attribute.get().array().extension())
                .then(() -> Outcomes.answer(
                        POINTER,
                        new Constrained(
                                preferred,
                                condition,
                                expected == null ? "null" : "the buffer that was last given",
                                showing)));
    }
}
