package glassay.script.trace;

import static javax.microedition.khronos.egl.EGL10.EGL_ALPHA_SIZE;
import static javax.microedition.khronos.egl.EGL10.EGL_BLUE_SIZE;
import static javax.microedition.khronos.egl.EGL10.EGL_DEPTH_SIZE;
import static javax.microedition.khronos.egl.EGL10.EGL_GREEN_SIZE;
import static javax.microedition.khronos.egl.EGL10.EGL_HEIGHT;
import static javax.microedition.khronos.egl.EGL10.EGL_RED_SIZE;
import static javax.microedition.khronos.egl.EGL10.EGL_SAMPLES;
import static javax.microedition.khronos.egl.EGL10.EGL_SAMPLE_BUFFERS;
import static javax.microedition.khronos.egl.EGL10.EGL_STENCIL_SIZE;
import static javax.microedition.khronos.egl.EGL10.EGL_WIDTH;

import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Follows the EGL calls of a native program, to tell its contexts, its surfaces and its frames. */
final class TracedEgl {
    /** From EGL 1.2 and 1.3, which JSR 239 predates. */
    private static final int OPENGL_ES_API = 0x30A0;

    private static final int CONTEXT_CLIENT_VERSION = 0x3098;
    private static final int USUAL_COLOR_BITS = 8;
    private static final int USUAL_DEPTH_BITS = 16;

    private final Queue<Event> events;
    private final Map<Long, Map<Integer, Integer>> requested = new HashMap<>();
    private final Map<Long, Map<Integer, Integer>> answered = new HashMap<>();
    private final Map<Long, Context> contexts = new HashMap<>();
    private final Map<Long, Surface> surfaces = new HashMap<>();
    private final Map<Long, Long> boundApis = new HashMap<>();
    private final Map<Long, Binding> bindings = new HashMap<>();
    private final List<Resource> doomed = new ArrayList<>();
    private Event.Current current = Event.Current.NOWHERE;
    private int contextCount;
    private int surfaceCount;
    private boolean hasEs1;

    private static class Resource {
        int id;
        long display;
        boolean isDescribed;
    }

    static final class Context extends Resource {
        /** The name of its API, unless that is OpenGL ES 1. */
        Optional<String> otherApi = Optional.empty();

        final TracedBindings buffers = new TracedBindings();
        private int shareGroup;
        private @Nullable Surface first;
    }

    private static final class Surface extends Resource {
        long config;
        boolean isWindow;
        int width;
        int height;
    }

    private record Binding(
            Context context,
            @Nullable Surface draw,
            @Nullable Surface read) {}

    TracedEgl(Queue<Event> events) {
        this.events = events;
    }

    /** Whether the program has made a context for OpenGL ES 1. */
    boolean hasEs1() {
        return hasEs1;
    }

    /** How many things it remembers. */
    int size() {
        return requested.size()
                + answered.size()
                + contexts.size()
                + surfaces.size()
                + boundApis.size()
                + bindings.size();
    }

    Optional<Context> contextOf(TracedCall call) {
        return Optional.ofNullable(bindings.get(call.thread())).map(Binding::context);
    }

    boolean drawsOffScreen(TracedCall call) {
        Binding binding = bindings.get(call.thread());
        return binding != null && binding.draw() != null && !binding.draw().isWindow;
    }

    /** Takes the size of the draw surface from the viewport that apitrace makes up when a context is first current. */
    void takeSize(TracedCall viewport) {
        Binding binding = bindings.get(viewport.thread());
        if (binding != null && binding.draw() != null) {
            resize(binding.draw(), viewport.integer(2), viewport.integer(3));
        }
    }

    /** Adds the events that must come before a GL call. */
    void enter(TracedCall call) {
        Binding binding = bindings.get(call.thread());
        Event.Current place = Event.Current.NOWHERE;
        if (binding != null) {
            Context context = binding.context();
            place = new Event.Current(context.id, describe(binding.draw(), context), describe(binding.read(), context));
            if (!context.isDescribed) {
                context.isDescribed = true;
                events.add(new Event.Context(context.id, context.shareGroup, Optional.empty()));
            }
        }
        moveTo(place);
    }

    /** Notes a call that has returned. */
    void follow(TracedCall call) {
        long result = TracedCall.integerOf(call.result());
        String name = call.name();
        if (result == 0) {
            return;
        } else if (name.matches("eglCreate.*Surface.*")) {
            createSurface(call, result);
        } else if (name.startsWith("eglSwapBuffers")) {
            swap(call);
        }
        switch (name) {
            case "eglBindAPI" -> boundApis.put(call.thread(), call.integer(0));
            case "eglChooseConfig" -> {
                Map<Integer, Integer> wanted = attributes(call, 1);
                for (long config : call.integers(2)) {
                    requested.put(config, wanted);
                }
            }
            case "eglGetConfigAttrib" ->
                answered.computeIfAbsent(call.integer(1), unused -> new HashMap<>())
                        .put((int) call.integer(2), answer(call));
            case "eglQuerySurface" -> {
                Surface surface = surfaces.get(call.integer(1));
                if (surface != null) {
                    resize(
                            surface,
                            call.integer(2) == EGL_WIDTH ? answer(call) : surface.width,
                            call.integer(2) == EGL_HEIGHT ? answer(call) : surface.height);
                }
            }
            case "eglCreateContext" -> createContext(call, result);
            case "eglMakeCurrent" -> {
                Context context = contexts.get(call.integer(3));
                bindings.compute(
                        call.thread(),
                        (thread, before) -> context == null
                                ? null
                                : new Binding(context, surfaces.get(call.integer(1)), surfaces.get(call.integer(2))));
            }
            case "eglReleaseThread" -> {
                bindings.remove(call.thread());
                boundApis.remove(call.thread());
            }
            case "eglDestroyContext" ->
                Optional.ofNullable(contexts.remove(call.integer(1))).ifPresent(doomed::add);
            case "eglDestroySurface" ->
                Optional.ofNullable(surfaces.remove(call.integer(1))).ifPresent(doomed::add);
            case "eglTerminate" -> {
                contexts.values().removeIf(each -> each.display == call.integer(0) && doomed.add(each));
                surfaces.values().removeIf(each -> each.display == call.integer(0) && doomed.add(each));
            }
            default -> {}
        }
        doomed.removeIf(this::destroyUnlessCurrent);
    }

    private void createContext(TracedCall call, long handle) {
        Context context = new Context();
        context.id = ++contextCount;
        context.display = call.integer(0);
        Context partner = contexts.get(call.integer(2));
        context.shareGroup = partner == null ? context.id : partner.shareGroup;
        int version = attributes(call, 3).getOrDefault(CONTEXT_CLIENT_VERSION, 1);
        if (boundApis.getOrDefault(call.thread(), (long) OPENGL_ES_API) != OPENGL_ES_API) {
            context.otherApi = Optional.of("desktop OpenGL or OpenVG");
        } else if (version != 1) {
            context.otherApi = Optional.of("OpenGL ES " + version);
        }
        hasEs1 |= context.otherApi.isEmpty();
        contexts.put(handle, context);
    }

    private void createSurface(TracedCall call, long handle) {
        Surface surface = new Surface();
        surface.id = ++surfaceCount;
        surface.display = call.integer(0);
        surface.config = call.integer(1);
        surface.isWindow = call.name().contains("Window");
        Map<Integer, Integer> attributes = attributes(call, 2);
        resize(surface, attributes.getOrDefault(EGL_WIDTH, 0), attributes.getOrDefault(EGL_HEIGHT, 0));
        surfaces.put(handle, surface);
    }

    private void swap(TracedCall call) {
        Surface surface = surfaces.get(call.integer(1));
        if (surface != null
                && contextOf(call).filter(context -> context.otherApi.isEmpty()).isPresent()) {
            enter(call);
            events.add(new Event.FrameEnd(surface.isWindow && surface.isDescribed ? surface.id : Event.NONE));
        }
    }

    private static void resize(Surface surface, long width, long height) {
        int[] sides = {side(width), side(height)};
        surface.isDescribed &= sides[0] == surface.width && sides[1] == surface.height;
        surface.width = sides[0];
        surface.height = sides[1];
    }

    private static int side(long length) {
        return (int) Math.max(0, Math.min(length, RecordingReader.LONGEST_SIDE));
    }

    /** A window whose size the trace does not tell is taken to be like the first surface of its context. */
    private int describe(@Nullable Surface surface, Context context) {
        if (surface == null) {
            return Event.NONE;
        } else if (context.first == null) {
            context.first = surface;
        }
        if (!surface.isDescribed) {
            surface.isDescribed = true;
            Surface sized = surface.width > 0 && surface.height > 0 ? surface : context.first;
            BitDepths bits = new BitDepths(
                    bits(surface, EGL_RED_SIZE, USUAL_COLOR_BITS, USUAL_COLOR_BITS),
                    bits(surface, EGL_GREEN_SIZE, USUAL_COLOR_BITS, USUAL_COLOR_BITS),
                    bits(surface, EGL_BLUE_SIZE, USUAL_COLOR_BITS, USUAL_COLOR_BITS),
                    bits(surface, EGL_ALPHA_SIZE, 0, USUAL_COLOR_BITS),
                    bits(surface, EGL_DEPTH_SIZE, 0, USUAL_DEPTH_BITS),
                    bits(surface, EGL_STENCIL_SIZE, 0, USUAL_COLOR_BITS));
            int samples = bits(surface, EGL_SAMPLES, bits(surface, EGL_SAMPLE_BUFFERS, 0, 1) > 0 ? 4 : 0, 4);
            events.add(new Event.Surface(surface.id, new SurfaceFormat(sized.width, sized.height, bits, samples)));
        }
        return surface.id;
    }

    /** What the program was told of its config, or else a usual value that meets what it asked for. */
    private int bits(Surface surface, int attribute, int unasked, int usual) {
        int least = requested.getOrDefault(surface.config, Map.of()).getOrDefault(attribute, 0);
        int bits = answered.getOrDefault(surface.config, Map.of())
                .getOrDefault(attribute, least > 0 ? Math.max(least, usual) : unasked);
        return Math.max(0, Math.min(bits, Integer.SIZE));
    }

    private boolean destroyUnlessCurrent(Resource resource) {
        if (bindings.values().stream()
                .anyMatch(each -> each.context() == resource || each.draw() == resource || each.read() == resource)) {
            return false;
        } else if (resource.isDescribed) {
            moveTo(Event.Current.NOWHERE);
            events.add(
                    resource instanceof Context
                            ? new Event.Destroyed(resource.id, Event.NONE)
                            : new Event.Destroyed(Event.NONE, resource.id));
        }
        return true;
    }

    private void moveTo(Event.Current place) {
        if (!place.equals(current)) {
            current = place;
            events.add(place);
        }
    }

    private static int answer(TracedCall query) {
        long[] value = query.integers(3);
        return value.length == 0 ? 0 : (int) value[0];
    }

    private static Map<Integer, Integer> attributes(TracedCall call, int position) {
        long[] list = call.integers(position);
        Map<Integer, Integer> attributes = new HashMap<>();
        for (int i = 0; i + 1 < list.length; i += 2) {
            attributes.put((int) list[i], (int) list[i + 1]);
        }
        return attributes;
    }
}
