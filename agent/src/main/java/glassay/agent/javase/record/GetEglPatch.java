package glassay.agent.javase.record;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * Changes the class file of {@code EGLContext}, so that what {@code getEGL} returns passes through
 * {@link RecordingAgent#wrap}. The method gets another name, and a new one calls it. The agent may have no library, and this
 * needs only chapter 4 of the JVM's specification.
 */
final class GetEglPatch {
    private static final String EGL = "javax/microedition/khronos/egl/EGL";
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int METHOD = 10;
    private static final int NAME_AND_TYPE = 12;

    /** The bytes of a constant after its tag, by the tag. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private static final int POOL_COUNT = 8;
    private static final int PUBLIC = 0x1;
    private static final int PRIVATE = 0x2;
    private static final int STATIC = 0x8;
    private static final int INVOKESTATIC = 0xB8;
    private static final int CHECKCAST = 0xC0;
    private static final int ARETURN = 0xB0;

    private final ByteBuffer file;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);
    private final String[] texts;
    private int constants;

    private GetEglPatch(byte[] original) {
        file = ByteBuffer.wrap(original.clone());
        file.position(POOL_COUNT);
        constants = next();
        texts = new String[constants];
    }

    /** Throws {@link IOException} if the class has no such method. */
    static byte[] apply(byte[] original) throws IOException {
        return new GetEglPatch(original).patch();
    }

    private byte[] patch() throws IOException {
        readConstants();
        int poolEnd = file.position();
        int self = at(poolEnd + 2);
        skip(6);
        skip(2 * next());
        skipMembers();
        int methodCount = file.position();
        int method = skipMembers();
        if (method < 0) {
            throw new IOException("it has no static method getEGL()");
        }
        int name = at(method + 2);
        int descriptor = at(method + 4);

        out.write(file.array(), 0, poolEnd);
        int otherName = text("getEGL$original");
        int original = constant(METHOD, self, constant(NAME_AND_TYPE, otherName, descriptor));
        int hook = constant(
                METHOD,
                constant(CLASS, text(RecordingAgent.class.getName().replace('.', '/'))),
                constant(NAME_AND_TYPE, text("wrap"), text("(Ljava/lang/Object;)Ljava/lang/Object;")));
        int egl = constant(CLASS, text(EGL));
        int code = text("Code");

        file.putShort(methodCount, (short) (at(methodCount) + 1));
        file.putShort(method, (short) ((at(method) & ~PUBLIC) | PRIVATE)).putShort(method + 2, (short) otherName);
        out.write(file.array(), poolEnd, file.position() - poolEnd);
        // One attribute of 22 bytes: a stack of one word, no locals, and 10 bytes of code with no handlers.
        shorts(PUBLIC | STATIC, name, descriptor, 1, code, 0, 22, 1, 0, 0, 10);
        tagged(INVOKESTATIC, original);
        tagged(INVOKESTATIC, hook);
        tagged(CHECKCAST, egl);
        tagged(ARETURN, 0, 0);
        out.write(file.array(), file.position(), file.remaining());
        return ByteBuffer.wrap(bytes.toByteArray())
                .putShort(POOL_COUNT, (short) constants)
                .array();
    }

    private void readConstants() {
        for (int index = 1; index < texts.length; index++) {
            int tag = file.get();
            int size = tag == UTF8 ? next() : SIZES[tag];
            texts[index] = new String(file.array(), file.position(), size, StandardCharsets.ISO_8859_1);
            skip(size);
            index += tag == LONG || tag == DOUBLE ? 1 : 0;
        }
    }

    /** Passes the fields or the methods, and gives the place of {@code getEGL} among them, or -1. */
    private int skipMembers() {
        int found = -1;
        for (int members = next(); members > 0; members--) {
            int start = file.position();
            if ((at(start) & STATIC) != 0
                    && (texts[at(start + 2)] + texts[at(start + 4)]).equals("getEGL()L" + EGL + ";")) {
                found = start;
            }
            skip(6);
            for (int attributes = next(); attributes > 0; attributes--) {
                skip(2);
                skip(file.getInt());
            }
        }
        return found;
    }

    private int text(String text) throws IOException {
        out.write(UTF8);
        out.writeUTF(text);
        return constants++;
    }

    private int constant(int tag, int... parts) throws IOException {
        tagged(tag, parts);
        return constants++;
    }

    private void tagged(int tag, int... values) throws IOException {
        out.write(tag);
        shorts(values);
    }

    private void shorts(int... values) throws IOException {
        for (int value : values) {
            out.writeShort(value);
        }
    }

    private int next() {
        return file.getChar();
    }

    private int at(int place) {
        return file.getChar(place);
    }

    private void skip(int count) {
        file.position(file.position() + count);
    }
}
