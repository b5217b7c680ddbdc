package glassay.state.object;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;

/** The names of one kind of object. A generated name is in use, but has no object until it is first bound. */
public final class Namespace<T extends GlObject> {
    private final Set<Integer> used = new HashSet<>();
    private final Map<Integer, T> objects = new HashMap<>();
    private int lastSuggested;

    public boolean isUsed(int name) {
        return name == 0 || used.contains(name);
    }

    /** Names that are free. They stay free until they are reserved. */
    public int[] suggest(int count) {
        int[] names = new int[count];
        for (int i = 0; i < count; i++) {
            do {
                lastSuggested++;
            } while (isUsed(lastSuggested));
            names[i] = lastSuggested;
        }
        return names;
    }

    public void reserve(int name) {
        used.add(name);
    }

    public Optional<T> find(int name) {
        return Optional.ofNullable(objects.get(name));
    }

    /** The object to bind for a name, created if need be. Zero names no object. */
    public Optional<T> obtain(int name, IntFunction<T> create) {
        if (name == 0) {
            return Optional.empty();
        }
        used.add(name);
        return Optional.of(objects.computeIfAbsent(name, create::apply));
    }

    /** Frees a name, and gives the object that it had. */
    public Optional<T> delete(int name) {
        used.remove(name);
        Optional<T> object = Optional.ofNullable(objects.remove(name));
        object.ifPresent(GlObject::markDeleted);
        return object;
    }
}
