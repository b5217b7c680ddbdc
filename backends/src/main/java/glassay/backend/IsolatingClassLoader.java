package glassay.backend;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes some classes from its own jars alone, so that a port's classes of the same names cannot stand in for them. */
public final class IsolatingClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Predicate<String> isOwn;

    /** @param isOwn tells by its name whether a class is one of those. All others are shared with glassay's loader. */
    public IsolatingClassLoader(List<URL> jars, Predicate<String> isOwn) {
        super(jars.toArray(URL[]::new), IsolatingClassLoader.class.getClassLoader());
        this.isOwn = isOwn;
    }

    /** The jar or the folder from which a class came. */
    public static URL homeOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }

    /** Calls the constructor without arguments of a public class. */
    public <T> T create(String name, Class<T> shared) {
        try {
            return loadClass(name).asSubclass(shared).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!isOwn.test(name)) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded == null ? findClass(name) : loaded;
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        URL own = findResource(name);
        return own == null ? super.getResource(name) : own;
    }
}
