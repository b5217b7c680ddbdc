package glassay.backend.lwjgl;

import glassay.api.EglCommand;
import glassay.api.EglRole;
import glassay.engine.EglEngine;
import glassay.engine.EglRequest;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.state.object.SharedObjects;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.microedition.khronos.egl.EGL10;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;

/**
 * Passes every EGL command to the driver. Nothing is added to an attribute list: every EGL takes OpenGL ES 1.x as the
 * renderable type and the client version that are not named. For any Java object but the window of the X11
 * platform, the driver gets a null window or pixmap.
 */
final class NativeEglEngine implements EglEngine {
    private final Driver driver;
    private final Optional<X11Windows> windows;

    /** The driver's pointer for each handle. Handle 0 is the null pointer. */
    private final List<Long> pointers = new ArrayList<>(List.of(MemoryUtil.NULL));

    private final Map<Long, Integer> handles = new HashMap<>(Map.of(MemoryUtil.NULL, EglRequest.NONE));

    /** The configs that have been given out since the display was last terminated. A driver reads through a stale one. */
    private final Set<Integer> configs = new HashSet<>();

    private final Map<Integer, Context> contexts = new HashMap<>();

    /** Asking the driver instead would clear the thread's EGL error with each GL call. */
    @SuppressWarnings("ThreadLocalUsage") // There is one engine for each driver.
    private final ThreadLocal<Context> current = new ThreadLocal<>();

    private static final class Context {
        private final int handle;
        private final SharedObjects objects;
        private Optional<Engine> gl = Optional.empty();

        Context(int handle, SharedObjects objects) {
            this.handle = handle;
            this.objects = objects;
        }
    }

    NativeEglEngine(Driver driver, Optional<X11Windows> windows) {
        this.windows = windows;
        this.driver = driver;
    }

    @Override
    public synchronized Reply execute(EglRequest request) {
        EglCommand command = request.command();
        try (NativeCall call = new NativeCall()) {
            if (command == EglCommand.GET_DISPLAY) {
                // The default display is that of the platform that the user chose. Asking for the error clears it, as
                // success does.
                call.invoke(driver.function("eglGetError"), int.class);
                boolean isDefault = request.number(EglRole.NATIVE) == EglRequest.DEFAULT_DISPLAY;
                return Reply.ofValue(isDefault ? handle(driver.display()) : EglRequest.NONE);
            }
            PointerBuffer found = PointerBuffer.create(call.allocate((long) request.capacity() * Pointer.POINTER_SIZE));
            IntBuffer output = call.allocate(2 * Integer.BYTES).asIntBuffer();
            if (command == EglCommand.QUERY_SURFACE) {
                // A window surface leaves the value alone for some attributes.
                request.array(EglRole.VALUE).ifPresent(room -> output.put(0, room[0]));
            }
            addArguments(call, request, found, output);
            // An EGLBoolean is as wide as an int.
            Class<?> resultType = command.result() == EglRole.FLAG
                    ? int.class
                    : command.result().type();
            long result = call.invoke(driver.function(command.signature().name()), resultType);
            Reply reply = reply(request, result, found, output);
            if (reply.value() != 0) {
                follow(request, reply.value());
            }
            return reply;
        }
    }

    @Override
    public Optional<Engine> current(int context) {
        return Optional.ofNullable(current.get())
                .filter(each -> each.handle == context)
                .flatMap(each -> each.gl);
    }

    /** In C each output has a pointer of its own, and there is no bind target. */
    private void addArguments(NativeCall call, EglRequest request, PointerBuffer found, IntBuffer output) {
        int[] list = request.array(EglRole.ATTRIBUTES).orElse(new int[1]);
        IntBuffer attributes =
                call.allocate((long) list.length * Integer.BYTES).asIntBuffer().put(0, list);
        List<EglRole> roles = request.command().parameters();
        for (int i = 0; i < roles.size(); i++) {
            boolean absent = request.arguments().get(i) == null;
            switch (roles.get(i)) {
                case DISPLAY, SURFACE, CONTEXT -> call.addPointer(pointer(request.number(i)));
                case CONFIG ->
                    call.addPointer(configs.contains(request.number(i)) ? pointer(request.number(i)) : MemoryUtil.NULL);
                case NATIVE -> call.addPointer(nativeObject(request));
                case TOKEN, NUMBER -> call.add(int.class, request.number(i));
                case CAPACITY -> call.add(int.class, request.capacity());
                case ATTRIBUTES -> call.addPointer(absent ? MemoryUtil.NULL : MemoryUtil.memAddress(attributes));
                case CONFIGS -> call.addPointer(absent ? MemoryUtil.NULL : found.address());
                case VERSION, COUNT, VALUE ->
                    IntStream.range(0, roles.get(i).outputs())
                            .forEach(index ->
                                    call.addPointer(absent ? MemoryUtil.NULL : MemoryUtil.memAddress(output, index)));
                case BIND_TARGET, FLAG, TEXT -> {}
            }
        }
    }

    private long nativeObject(EglRequest request) {
        if (windows.isEmpty()
                || request.command() != EglCommand.CREATE_WINDOW_SURFACE
                || request.number(EglRole.NATIVE) != EglRequest.WINDOW) {
            return MemoryUtil.NULL;
        }
        Reply visual = execute(new EglRequest(
                EglCommand.GET_CONFIG_ATTRIB,
                List.of(
                        handle(driver.display()),
                        request.number(EglRole.CONFIG),
                        EGL10.EGL_NATIVE_VISUAL_ID,
                        new int[1])));
        return windows.get().window(visual.value() == 0 ? 0 : visual.words()[0]);
    }

    private Reply reply(EglRequest request, long result, PointerBuffer found, IntBuffer output) {
        EglRole role = request.command().result();
        if (role == EglRole.TEXT) {
            return Reply.ofReference(MemoryUtil.memUTF8Safe(result));
        } else if (role.isHandle()) {
            return Reply.ofValue(handle(result));
        } else if ((int) result == 0) {
            return Reply.NONE;
        }
        int outputs = request.command().parameters().stream()
                .mapToInt(EglRole::outputs)
                .sum();
        List<Integer> written = IntStream.range(0, Math.min(output.get(0), request.capacity()))
                .mapToObj(i -> handle(found.get(i)))
                .toList();
        configs.addAll(written);
        return new Reply(
                (int) result,
                IntStream.concat(
                                IntStream.range(0, outputs).map(output::get),
                                written.stream().mapToInt(Integer::intValue))
                        .toArray(),
                Reply.NONE.bytes(),
                null);
    }

    /** Keeps track of what a call that succeeded did to the contexts. */
    private void follow(EglRequest request, int result) {
        switch (request.command()) {
            case CREATE_CONTEXT -> {
                Context partner = contexts.get(request.number(EglRole.CONTEXT));
                contexts.put(result, new Context(result, partner == null ? new SharedObjects() : partner.objects));
            }
            case MAKE_CURRENT -> {
                int handle = request.number(EglRole.CONTEXT);
                // A destroyed context may be made current again while it still is.
                Context context = contexts.getOrDefault(handle, current(handle).isPresent() ? current.get() : null);
                current.set(context);
                if (context != null && context.gl.isEmpty()) {
                    context.gl = Optional.of(new NativeGlEngine(driver, context.objects));
                }
            }
            case RELEASE_THREAD -> current.remove();
            case DESTROY_CONTEXT -> contexts.remove(request.number(EglRole.CONTEXT));
            case TERMINATE -> {
                configs.clear();
                contexts.clear();
            }
            default -> {}
        }
    }

    private int handle(long pointer) {
        return handles.computeIfAbsent(pointer, unused -> {
            pointers.add(pointer);
            return pointers.size() - 1;
        });
    }

    /** An object that is not the driver's gets the address of a function, which is readable and is no EGL object. */
    private long pointer(int handle) {
        return handle == EglRequest.FOREIGN ? driver.function("eglGetError") : pointers.get(handle);
    }
}
