package glassay.egl.state;

import glassay.state.DeviceCapabilities;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The default display, and everything that has been created on it. */
public final class DisplayState {
    private final EglCapabilities capabilities;
    private final DeviceCapabilities gl;
    private final Set<Integer> handles = new HashSet<>();
    private final Map<Integer, DrawingSurface> surfaces = new HashMap<>();
    private final Map<Integer, RenderingContext> contexts = new HashMap<>();

    /** The threads that have a current context. */
    private final Set<EglThread> busy = new HashSet<>();

    private boolean initialized;
    private int lastHandle;
    private Optional<DrawingSurface> lastWindow = Optional.empty();

    /** {@code gl} is what the contexts say of themselves. */
    public DisplayState(EglCapabilities capabilities, DeviceCapabilities gl) {
        this.capabilities = capabilities;
        this.gl = gl;
    }

    public EglCapabilities capabilities() {
        return capabilities;
    }

    public DeviceCapabilities gl() {
        return gl;
    }

    /** The handles that have been given out for the display itself. EGL 1.1 does not promise that there is only one. */
    public Set<Integer> handles() {
        return handles;
    }

    public boolean isInitialized() {
        return initialized;
    }

    public void initialize() {
        initialized = true;
    }

    /** Every handle dies at once. What is current lives on in its thread. */
    public void terminate() {
        initialized = false;
        Stream.concat(surfaces.values().stream(), contexts.values().stream()).forEach(Resource::markForDeletion);
        surfaces.clear();
        contexts.clear();
    }

    /** A handle that has never been used. */
    public int nextHandle() {
        return ++lastHandle;
    }

    public Optional<DrawingSurface> surface(int handle) {
        return Optional.ofNullable(surfaces.get(handle));
    }

    public Optional<RenderingContext> context(int handle) {
        return Optional.ofNullable(contexts.get(handle));
    }

    /** Whether a texture has the colours of any pbuffer. */
    public boolean hasBoundPbuffer() {
        return surfaces.values().stream()
                .anyMatch(surface -> surface.activeBinding().isPresent());
    }

    public void add(DrawingSurface surface) {
        surfaces.put(surface.handle(), surface);
        if (surface.isWindow()) {
            lastWindow = Optional.of(surface);
        }
    }

    /** The surface that was last made for the one native window that a script has. */
    public Optional<DrawingSurface> lastWindow() {
        return lastWindow;
    }

    public void add(RenderingContext context) {
        contexts.put(context.handle(), context);
    }

    public void destroy(Resource resource) {
        resource.markForDeletion();
        removeDeleted();
    }

    /** The thread to which a context or a surface is current. */
    public Optional<EglThread> user(Resource resource) {
        return busy.stream()
                .filter(thread -> thread.current().orElseThrow().holds(resource))
                .findFirst();
    }

    public boolean hasContextOnOtherThread(EglThread thread) {
        return busy.size() > (busy.contains(thread) ? 1 : 0);
    }

    public void makeCurrent(EglThread thread, EglThread.Current next) {
        next.context().attach(gl, next.draw(), next.read());
        thread.setCurrent(Optional.of(next));
        busy.add(thread);
        removeDeleted();
    }

    public void release(EglThread thread) {
        thread.setCurrent(Optional.empty());
        busy.remove(thread);
        removeDeleted();
    }

    private void removeDeleted() {
        Predicate<Resource> gone =
                resource -> resource.isMarkedForDeletion() && user(resource).isEmpty();
        surfaces.values().removeIf(gone);
        contexts.values().removeIf(gone);
    }
}
