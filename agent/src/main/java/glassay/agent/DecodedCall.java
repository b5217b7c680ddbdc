package glassay.agent;

import java.nio.Buffer;
import java.util.Hashtable;

/** One call of a script, read from a message into the Java objects to pass. */
final class DecodedCall {
    final String signature;
    final boolean isEgl;

    /** The names of the handle that it returns, or of the configs that it writes. */
    final String[] handles;

    /** An EGL handle is still its name here. */
    final Object[] arguments;

    private final Platform platform;
    private final Hashtable glNames;
    private final Hashtable variables;

    /** For each argument, the elements to which the call writes new names, and their symbolic names. */
    private final int[][] definedIndices;

    private final String[][] definedNames;

    /** {@code glNames} has the {@code Integer} for each symbolic name of a GL object, and {@code variables} the buffers that calls share. */
    DecodedCall(Message in, Platform platform, Object egl, Hashtable glNames, Hashtable variables) {
        this.variables = variables;
        this.platform = platform;
        this.glNames = glNames;
        signature = in.getText();
        isEgl = !signature.startsWith("gl");
        handles = in.getTexts();
        for (int left = in.getCount(); left > 0; left--) {
            readContent(in, in.getInt());
        }
        arguments = new Object[in.getCount()];
        definedIndices = new int[arguments.length][];
        definedNames = new String[arguments.length][];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = readArgument(in, i, egl);
        }
    }

    boolean is(String method) {
        return signature.startsWith(method) && signature.charAt(method.length()) == '(';
    }

    /** Reports each array and buffer as it is now, and learns the names that the call wrote. */
    void observeMemory(Message out) {
        for (int i = 0; i < arguments.length; i++) {
            Buffer buffer = ArgumentMemory.asBuffer(arguments[i]);
            if (buffer != null) {
                int type = ArgumentMemory.type(buffer);
                byte[] content = ArgumentMemory.reorder(platform, type, ArgumentMemory.content(platform, buffer));
                out.putInt(i)
                        .putInt(type)
                        .putBytes(content)
                        .putInt(buffer.position())
                        .putInt(buffer.limit());
                for (int j = 0; definedNames[i] != null && j < definedNames[i].length; j++) {
                    glNames.put(definedNames[i][j], new Integer(Message.intAt(content, 4 * definedIndices[i][j])));
                }
            }
        }
    }

    private Object readArgument(Message in, int place, Object egl) {
        int kind = in.getInt();
        switch (kind) {
            case Protocol.BOOLEAN:
                return in.getInt() != 0 ? Boolean.TRUE : Boolean.FALSE;
            case Protocol.BYTE:
                return new Byte((byte) in.getInt());
            case Protocol.SHORT:
                return new Short((short) in.getInt());
            case Protocol.INT:
                return new Integer(in.getInt());
            case Protocol.FLOAT:
                return new Float(Float.intBitsToFloat(in.getInt()));
            case Protocol.NULL:
                return null;
            case Protocol.NAME:
                return isEgl ? (Object) in.getText() : glName(in.getText());
            case Protocol.POINTERS:
                return GlHistory.unwrittenPointers(in.getInt());
            case Protocol.CONFIGS:
                return platform.newConfigs(egl, in.getInt());
            default:
                return readMemory(in, place, kind);
        }
    }

    private Object readMemory(Message in, int place, int kind) {
        Object memory = readContent(in, kind);
        definedIndices[place] = new int[in.getCount()];
        definedNames[place] = new String[definedIndices[place].length];
        for (int i = 0; i < definedNames[place].length; i++) {
            definedIndices[place][i] = in.getInt();
            definedNames[place][i] = in.getText();
        }
        return memory;
    }

    private Object readContent(Message in, int kind) {
        String variable = in.getText();
        int type = in.getInt();
        byte[] content = in.getBytes();
        int position = in.getInt();
        int limit = in.getInt();
        int size = ArgumentMemory.size(type);
        for (int left = in.getCount(); left > 0; left--) {
            Message.store(
                    content, size * in.getInt(), size, glName(in.getText()).intValue());
        }
        Object made = ArgumentMemory.create(
                platform, kind, type, ArgumentMemory.reorder(platform, type, content), position, limit);
        if (variables.containsKey(variable)) {
            return ArgumentMemory.overwrite((Buffer) variables.get(variable), (Buffer) made);
        } else if (variable.length() > 0) {
            variables.put(variable, made);
        }
        return made;
    }

    private Integer glName(String name) {
        if (!glNames.containsKey(name)) {
            throw new IllegalArgumentException("no earlier call generates the name " + name);
        }
        return (Integer) glNames.get(name);
    }
}
