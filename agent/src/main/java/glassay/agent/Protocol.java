package glassay.agent;

/**
 * The kinds of {@link Message}, with their fields. The agent says {@link #HELLO}, and then {@link #READY} or {@link #REFUSED}.
 * It answers each {@link #SCRIPT} with {@link #REFUSED}, or with {@link #OPENED}, one {@link #OBSERVED} for each call, and
 * {@link #CLOSED}. {@link #UNSUPPORTED} may take the place of the rest. Methods, constants and objects go by name.
 *
 * <p>A {@link RemoteAgent} waits after its HELLO for {@link #ADMITTED} or {@link #REFUSED}, and then says {@link #PAST}. It
 * gets {@link #DEADLINES} before each script, and may get several scripts before it has answered the first.
 */
public interface Protocol {
    /** Any change to this file or to the order of fields needs a new version. */
    int VERSION = 4;

    /** The version. A remote agent adds its token, id, generation, backend and description. */
    char HELLO = 'H';

    char ADMITTED = 'A';

    /**
     * How the agent's last process ended: its generation, status, crash log, stack trace and output. There are no fields if that
     * is not known.
     */
    char PAST = 'P';

    /** The milliseconds for each step of the next script: opening the context, each call, and closing it. */
    char DEADLINES = 'D';

    /** The lines of a thread dump. A step has passed its deadline, and the agent says no more. */
    char HUNG = 'G';

    /** Asks for a new process. */
    char RESTART = 'T';

    /** The run is over. */
    char DISMISSED = 'X';

    /** Why the agent cannot run the script. */
    char UNSUPPORTED = 'U';

    char READY = 'Y';

    /** Why there is no backend, or no context, and the lines of a stack trace. */
    char REFUSED = 'R';

    /**
     * The numbers of the surface, whether the script is about EGL, whether to poll for errors, its number among the parts of a
     * program, whether it is the last, and the calls. The context of a part that is not the last stays open. A call has its
     * signature, the names of the handles that it gives, a count of buffers to change before it, and a count of arguments.
     * Each buffer and argument starts with its kind.
     */
    char SCRIPT = 'S';

    /** The name and the value of each declaration of the API that has not been sent before. */
    char OPENED = 'O';

    /**
     * The classes, the message and the stack trace of an exception, the value, the text if there is one, and the polled errors.
     * Then for each array or buffer its place among the arguments, its element type, content, position and limit.
     */
    char OBSERVED = 'V';

    char CLOSED = 'C';

    // The kinds of argument. These five, which have a value, are also the element types.
    char BOOLEAN = 'Z';
    char BYTE = 'B';
    char SHORT = 'S';
    char INT = 'I';
    char FLOAT = 'F';
    char NULL = '0';

    /** The symbolic name of a GL object or of an EGL handle. */
    char NAME = 'N';

    /** The length of an array for {@code glGetPointerv} to fill. */
    char POINTERS = 'P';

    /** The length of an array of configs. */
    char CONFIGS = 'C';

    // These four have a variable's name or an empty text, an element type, content, position and limit. Then come the
    // indices and names of the elements that stand for GL objects and, in an argument, of those to which the call
    // writes new ones.
    char ARRAY = 'A';
    char HEAP_BUFFER = 'H';
    char SLICED_BUFFER = 'L';
    char DIRECT_BUFFER = 'D';

    // The observed value of glGetPointerv, if it is not the index of the call whose buffer came back.
    int NULL_POINTER = -1;
    int UNKNOWN_POINTER = -2;
    int NO_POINTER_WRITTEN = -3;

    // How a handle is observed. Others count from 1, and a config has its id.
    /** The name by which a script asks for the platform's window. */
    String NATIVE_WINDOW = "NATIVE_WINDOW";

    int NO_HANDLE = 0;
    int NULL_HANDLE = -1;
    int UNCOUNTED_CONFIG = -2;
    int NULL_CONFIG = Integer.MIN_VALUE;
}
