package glassay.binding;

import static glassay.api.Gles.*;
import static glassay.rule.Document.JSR;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_SHORT;

import glassay.api.ClientMemory;
import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Token;
import glassay.rule.Citation;
import glassay.rule.Rule;
import glassay.state.StateTable;
import glassay.state.image.PixelFormat;
import glassay.state.object.BufferObject;
import glassay.state.object.Pointer;
import glassay.state.token.ComponentType;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** JSR 239's exception contract. It exists to keep an engine from touching memory that is not the caller's. */
public final class Contract {
    private static final Citation PACK_PAGE = JSR.section("GL11ExtensionPack");
    private static final Citation GL_PAGES = JSR.section("GL10, GL10Ext, GL11, GL11Ext and GL11ExtensionPack");

    public static final Rule EXTENSION = Rule.required(
                    "binding.extension",
                    "A method that exists only for an extension throws UnsupportedOperationException exactly when GL_EXTENSIONS lacks that extension.",
                    JSR.section("GL10Ext, GL11Ext and GL11ExtensionPack")
                            .inferred(
                                    "The clauses throw if the engine lacks the extension, and GL_EXTENSIONS is how an engine says what it has."))
            .settles("capability-source");
    public static final Rule NULL = Rule.required(
                    "binding.null",
                    "A null array or buffer throws IllegalArgumentException, even when no value is needed.",
                    GL_PAGES)
            .settles("zero-n");
    public static final Rule NEGATIVE_OFFSET = Rule.required(
            "binding.negative-offset", "A negative array offset throws IllegalArgumentException.", GL_PAGES);
    public static final Rule TOO_SHORT = Rule.required(
                    "binding.too-short",
                    "An array or buffer with fewer elements left than the call needs throws IllegalArgumentException.",
                    GL_PAGES)
            .settles("zero-n", "get-list-incomplete");
    static final Rule UNKNOWN_COUNT = Rule.allowing(
                    "binding.unknown-count",
                    "Where a bad token or count leaves the need unknown and there is no room, the binding may throw IllegalArgumentException or leave the call to the engine.",
                    PACK_PAGE.inferred(
                            "The clauses go by the number of values that the parameter needs, which a bad token or count does not have."))
            .settles("count-for-bad-pname");
    static final Rule COMPRESSED_UNITS = Rule.required(
                    "binding.compressed-units",
                    "Compressed data needs imageSize elements, even in a buffer whose elements are wider than a byte.",
                    PACK_PAGE)
            .settles("compressed-remaining-units");
    static final Rule NULL_PIXELS = Rule.tolerating(
                    "binding.null-pixels",
                    "glTexImage2D throws IllegalArgumentException for null pixels; allocating the image, as ES 1.1 does, is tolerated.",
                    JSR.section("GL10.glTexImage2D"))
            .settles("teximage-null");
    static final Rule NOT_DIRECT = Rule.required(
            "binding.not-direct",
            "The vertex, normal, colour and texture coordinate pointers and glBufferData throw IllegalArgumentException for a buffer that is not direct.",
            JSR.section("GL10 and GL11"));
    static final Rule HEAP_POINTER = Rule.allowing(
            "binding.heap-pointer",
            "The point size, weight and matrix index pointers may take a heap buffer or throw IllegalArgumentException.",
            JSR.section("GL11 and GL11Ext")
                    .inferred(
                            "The other pointers have a clause for a buffer that is not direct; these have none, although the engine keeps their memory too."));
    static final Rule GAP = Rule.undefined(
            "binding.gap",
            "No clause covers a null vertex pointer, or too little data for a buffer object.",
            JSR.section("GL10 and GL11")
                    .inferred(
                            "The other pointers have a clause for null, and the other uploads one for too little data; these have none."));
    static final Rule POINTER_FORM = Rule.required(
            "binding.pointer-form",
            "Passing a Buffer while a buffer object is bound, or an offset while none is, throws IllegalStateException.",
            JSR.section("GL10, GL11 and GL11Ext"));
    static final Rule POINTER_OFFSET = Rule.required(
            "binding.pointer-offset",
            "A vertex, normal, colour or texture coordinate offset outside the bound buffer object throws ArrayIndexOutOfBoundsException.",
            JSR.section("GL11"));
    static final Rule DRAW_RANGE = Rule.required(
                    "binding.draw-range",
                    "A draw that would read outside its indices or an enabled array throws ArrayIndexOutOfBoundsException.",
                    JSR.section("GL10.glDrawArrays and glDrawElements"))
            .settles("draw-elements-offset");
    static final Rule OFFSET_IN_INDICES = Rule.allowing(
                    "binding.offset-in-indices",
                    "A draw from a buffer object may throw ArrayIndexOutOfBoundsException if it would be out of range were its offset counted in indices, not in bytes.",
                    JSR.section("GL11.glDrawElements")
                            .inferred(
                                    "The clause adds the offset to a count of indices, while the engine takes it in bytes."))
            .settles("draw-elements-offset");
    public static final Rule NO_EXCEPTION = Rule.required(
                    "binding.no-exception",
                    "A call that meets no exception clause reaches the engine, from an array, a heap buffer or a direct buffer alike.",
                    JSR.section("package description")
                            .inferred(
                                    "A binding passes commands on with their meaning unchanged, and only a few clauses ask for a direct buffer."))
            .settles("buffer-kind");
    public static final Rule EXCEPTION_ALONE = Rule.required(
                    "binding.exception-alone",
                    "A call that throws sets no error flag, writes nothing and changes no state.",
                    JSR.section("package description")
                            .inferred(
                                    "The exceptions exist to keep a call from the engine; only EGL10 says in so many words that the state is left intact."))
            .settles("exception-before-gl-error");
    public static final Rule SEVERAL_EXCEPTIONS = Rule.allowing(
                    "binding.several-exceptions",
                    "Where clauses for different exceptions apply, any of them may be thrown.",
                    PACK_PAGE.inferred("The text sets no order among the clauses of one method."))
            .settles("uoe-before-iae");
    public static final Rule POSITION = Rule.required(
                    "binding.buffer-position",
                    "A call leaves the position and limit of a buffer as they were.",
                    PACK_PAGE.inferred(
                            "The clauses measure a buffer from its position to its limit, and no method is described as moving either."))
            .settles("buffer-position");

    private static final Set<Command> CORE_POINTERS = EnumSet.of(
            Command.VERTEX_POINTER, Command.NORMAL_POINTER, Command.COLOR_POINTER, Command.TEX_COORD_POINTER);

    private final Invocation call;
    private final Command command;
    private final List<ExceptionClause> clauses = new ArrayList<>(0);

    private Contract(Invocation call) {
        this.call = call;
        this.command = call.entry().command();
    }

    /** Every clause that a call meets. It changes nothing. */
    public static List<ExceptionClause> check(Invocation call) {
        return new Contract(call).check();
    }

    /** The same, or else a clause that the call meets only on a reading that another binding may take and ours does not. */
    public static List<ExceptionClause> checkOnAnyReading(Invocation call) {
        List<ExceptionClause> clauses = check(call);
        return clauses.isEmpty() && call.entry().command() == Command.DRAW_ELEMENTS
                ? new Contract(call).checkOffsetInIndices()
                : clauses;
    }

    private List<ExceptionClause> checkOffsetInIndices() {
        Pointer start =
                call.request().pointer(command.indexOf("indices"), call.state().get(StateTable.ELEMENT_ARRAY_BUFFER));
        if (start instanceof Pointer.Stored stored && call.integer("type") == GL_UNSIGNED_SHORT) {
            indices(new Pointer.Stored(stored.buffer(), stored.offset() * Short.BYTES));
        }
        return clauses.stream()
                .map(clause -> new ExceptionClause(OFFSET_IN_INDICES, clause.kind(), clause.message()))
                .toList();
    }

    private List<ExceptionClause> check() {
        if (!call.state().capabilities().meets(command.extension())) {
            clauses.add(new ExceptionClause(
                    EXTENSION,
                    ExceptionClause.Kind.UNSUPPORTED,
                    "the engine lacks " + command.extension().orElseThrow().glName()));
        }
        for (EntryPoint.Slot slot : call.entry().slots()) {
            switch (slot.parameter().role()) {
                case INPUT, OUTPUT, POINTER_OUTPUT -> values(slot);
                case SOURCE, DESTINATION -> data(slot);
                case POINTER -> pointer(slot);
                default -> {}
            }
        }
        if (command == Command.DRAW_ARRAYS) {
            int first = call.integer("first");
            int count = call.integer("count");
            if (count > 0) {
                vertices(first, (long) first + count - 1);
            }
        }
        return clauses;
    }

    private void values(EntryPoint.Slot slot) {
        if (slot.form() == EntryPoint.Form.SCALARS) {
            return;
        }
        if (call.argument(slot) == null) {
            badArgument(NULL, slot, "is null");
        } else if (call.start(slot) < 0) {
            badArgument(NEGATIVE_OFFSET, slot, "has the negative offset " + call.start(slot));
        } else {
            OptionalInt count = call.count(slot);
            long room = call.room(slot);
            if (count.isPresent() && room < count.getAsInt()) {
                tooShort(TOO_SHORT, slot, room, count.getAsInt(), "elements");
            } else if (room < 0 || (count.isEmpty() && room == 0)) {
                badArgument(UNKNOWN_COUNT, slot, "has no elements left");
            }
        }
    }

    private void data(EntryPoint.Slot slot) {
        if (!(call.argument(slot) instanceof Buffer buffer)) {
            if (command != Command.BUFFER_DATA) {
                badArgument(command == Command.TEX_IMAGE ? NULL_PIXELS : NULL, slot, "is null");
            }
            return;
        }
        long bytes = new ClientMemory(buffer).byteSize();
        switch (command) {
            case BUFFER_DATA, BUFFER_SUB_DATA -> {
                if (command == Command.BUFFER_DATA && !buffer.isDirect()) {
                    badArgument(NOT_DIRECT, slot, "is not a direct buffer");
                }
                if (bytes < call.integer("size")) {
                    tooShort(GAP, slot, bytes, call.integer("size"), "bytes");
                }
            }
            case COMPRESSED_TEX_IMAGE, COMPRESSED_TEX_SUB_IMAGE -> {
                int size = call.integer("imageSize");
                if (buffer.remaining() < size) {
                    tooShort(bytes < size ? TOO_SHORT : COMPRESSED_UNITS, slot, buffer.remaining(), size, "elements");
                }
            }
            default -> {
                Optional<PixelFormat> format = PixelFormat.of(call.integer("format"), call.integer("type"));
                int alignment = call.state()
                        .get(command == Command.READ_PIXELS ? StateTable.PACK_ALIGNMENT : StateTable.UNPACK_ALIGNMENT);
                long needed = format.orElse(PixelFormat.RGBA_8888)
                        .byteSize(call.integer("width"), call.integer("height"), alignment);
                if (bytes < needed) {
                    tooShort(format.isPresent() ? TOO_SHORT : UNKNOWN_COUNT, slot, bytes, needed, "bytes");
                }
            }
        }
    }

    private void pointer(EntryPoint.Slot slot) {
        boolean indices = command == Command.DRAW_ELEMENTS;
        boolean core = CORE_POINTERS.contains(command);
        Optional<BufferObject> bound =
                call.state().get(indices ? StateTable.ELEMENT_ARRAY_BUFFER : StateTable.ARRAY_BUFFER);
        Object argument = call.argument(slot);
        int before = clauses.size();
        if ((argument instanceof Integer) != bound.isPresent()) {
            clauses.add(new ExceptionClause(
                    POINTER_FORM,
                    ExceptionClause.Kind.STATE,
                    bound.isPresent()
                            ? "a buffer object is bound, so pass an offset"
                            : "no buffer object is bound, so pass a Buffer"));
        }
        if (argument == null) {
            badArgument(command == Command.VERTEX_POINTER ? GAP : NULL, slot, "is null");
        } else if (argument instanceof Buffer buffer && !buffer.isDirect() && !indices) {
            badArgument(core ? NOT_DIRECT : HEAP_POINTER, slot, "is not a direct buffer");
        } else if (argument instanceof Integer offset
                && core
                && bound.isPresent()
                && (offset < 0 || offset >= bound.get().size())) {
            clauses.add(new ExceptionClause(
                    POINTER_OFFSET,
                    ExceptionClause.Kind.INDEX,
                    "offset " + offset + " is outside the buffer object's "
                            + bound.get().size() + " bytes"));
        }
        if (indices && clauses.size() == before) {
            indices(call.request().pointer(command.indexOf("indices"), bound));
        }
    }

    private void indices(Pointer pointer) {
        int count = call.integer("count");
        Optional<ComponentType> type =
                Token.decode(ComponentType.class, call.integer("type")).filter(ComponentType::isIndexType);
        if (count <= 0 || type.isEmpty()) {
            return;
        }
        long needed = (long) count * type.get().bytes();
        if (pointer.byteSize() < needed) {
            clauses.add(new ExceptionClause(
                    DRAW_RANGE,
                    ExceptionClause.Kind.INDEX,
                    "the indices have " + pointer.byteSize() + " bytes left, and the call needs " + needed));
        } else {
            ByteBuffer memory = pointer.bytes((int) needed);
            int highest = 0;
            for (int position = 0; position < count; position++) {
                highest = Math.max(highest, type.get().index(memory, position));
            }
            vertices(0, highest);
        }
    }

    private void vertices(long lowest, long highest) {
        long available = call.state().drawableVertices();
        if (available != Long.MAX_VALUE && (lowest < 0 || highest >= available)) {
            clauses.add(new ExceptionClause(
                    DRAW_RANGE,
                    ExceptionClause.Kind.INDEX,
                    "vertex " + (lowest < 0 ? lowest : highest) + " is outside an enabled array of " + available));
        }
    }

    private void tooShort(Rule rule, EntryPoint.Slot slot, long room, long needed, String unit) {
        badArgument(rule, slot, "has " + room + " " + unit + " left, and the call needs " + needed);
    }

    private void badArgument(Rule rule, EntryPoint.Slot slot, String problem) {
        clauses.add(new ExceptionClause(
                rule, ExceptionClause.Kind.ARGUMENT, slot.parameter().name() + " " + problem));
    }
}
