package glassay.engine;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.microedition.khronos.egl.EGL10;
import org.jspecify.annotations.Nullable;

/**
 * One EGL call in the form that engines take.
 *
 * @param arguments by Java parameter: null, an {@code Integer} for a number, a handle or a native object, or an {@code
 *     int[]}, which for an array of configs has only the length in common with it
 */
public record EglRequest(EglCommand command, List<@Nullable Object> arguments) {
    /** The handle of no display, surface or context; and any native object but the default display and the window. */
    public static final int NONE = 0;

    /** The native object {@code EGL_DEFAULT_DISPLAY}. */
    public static final int DEFAULT_DISPLAY = 1;

    /** The native object that is the platform's window. */
    public static final int WINDOW = 2;

    /** A handle that no engine gave out. */
    public static final int FOREIGN = -2;

    /** In a reply that was observed: null, where a handle is due. */
    public static final int NULL = -1;

    /** A name and its value in an attribute list. */
    public record Setting(int name, int value) {}

    public int number(int position) {
        return (Integer) Objects.requireNonNull(arguments.get(position));
    }

    /** The first number or handle with a role. */
    public int number(EglRole role) {
        return number(command.parameters().indexOf(role));
    }

    /** The array with a role, unless it is null or the command has none. */
    public Optional<int[]> array(EglRole role) {
        int position = command.parameters().indexOf(role);
        return position < 0 ? Optional.empty() : Optional.ofNullable((int[]) arguments.get(position));
    }

    /** The attribute list as far as its terminator, or its last whole pair. */
    public List<Setting> settings() {
        int[] list = array(EglRole.ATTRIBUTES).orElse(new int[0]);
        List<Setting> settings = new ArrayList<>();
        for (int i = 0; i + 1 < list.length && list[i] != EGL10.EGL_NONE; i += 2) {
            settings.add(new Setting(list[i], list[i + 1]));
        }
        return settings;
    }

    /** How many configs may be written. */
    public int capacity() {
        return array(EglRole.CONFIGS).isPresent() ? Math.max(0, number(EglRole.CAPACITY)) : 0;
    }
}
