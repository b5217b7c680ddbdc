package glassay.agent.midp;

import java.util.Hashtable;

/** Calls the methods of one type of the API by their numbers. The build generates a subclass for each type. */
abstract class Dispatcher {
    /** The result for a method that Java ME's copy of the API does not have. */
    static final Object INEXPRESSIBLE = new Object();

    final String type;

    /** The {@code Integer} for each signature. */
    final Hashtable methods = new Hashtable();

    /** Each of the {@code signatures} ends with a semicolon. */
    Dispatcher(String type, String signatures) {
        this.type = type;
        for (int start = 0; start < signatures.length(); start = signatures.indexOf(';', start) + 1) {
            methods.put(signatures.substring(start, signatures.indexOf(';', start)), new Integer(methods.size()));
        }
    }

    abstract boolean isImplementedBy(Object target);

    abstract Object call(Object target, int method, Object[] arguments);

    static boolean booleanOf(Object value) {
        return ((Boolean) value).booleanValue();
    }

    static byte byteOf(Object value) {
        return ((Byte) value).byteValue();
    }

    static short shortOf(Object value) {
        return ((Short) value).shortValue();
    }

    static int intOf(Object value) {
        return ((Integer) value).intValue();
    }

    /** The name of a GL object is an {@code Integer}, whichever overload it is passed to. */
    static float floatOf(Object value) {
        return value instanceof Integer ? intOf(value) : ((Float) value).floatValue();
    }

    static Object boxed(int value) {
        return new Integer(value);
    }

    static Object boxed(boolean value) {
        return value ? Boolean.TRUE : Boolean.FALSE;
    }
}
