package glassay.backend.lwjgl;

import static glassay.api.Gles.*;

import glassay.api.ClientMemory;
import glassay.api.Command;
import glassay.api.Gles;
import glassay.binding.Binding;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.model.ReferenceEngine;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.RenderTarget;
import glassay.state.image.SurfaceFormat;
import glassay.state.object.SharedObjects;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;

/**
 * Passes every command to the driver's current context. The binding's checks need client state, and asking the driver
 * for it would disturb what is being tested, so the model keeps a copy.
 */
final class NativeGlEngine implements Engine {
    /** With the pointer methods, the commands that the copy follows. */
    private static final Set<Command> CLIENT_STATE = EnumSet.of(
            Command.CLIENT_ACTIVE_TEXTURE,
            Command.ENABLE_CLIENT_STATE,
            Command.DISABLE_CLIENT_STATE,
            Command.BIND_BUFFER,
            Command.DELETE_BUFFERS,
            Command.BUFFER_DATA,
            Command.BUFFER_SUB_DATA,
            Command.PIXEL_STORE);

    private final Driver driver;
    private final SharedObjects objects;
    private ReferenceEngine copy;

    /** The context must be current. {@code objects} is shared by the contexts that share their buffer objects. */
    NativeGlEngine(Driver driver, SharedObjects objects) {
        this.driver = driver;
        this.objects = objects;
        this.copy = copyFor(DeviceCapabilities.reference(Set.of(), SurfaceFormat.NO_PIXELS));
        Gles gl = Binding.over(this);
        Map<Limit, List<Float>> limits = new EnumMap<>(Limit.class);
        Set<String> advertised =
                DeviceCapabilities.parseExtensions(Objects.toString(gl.glGetString(GL_EXTENSIONS), ""));
        for (Limit limit : Limit.values()) {
            // Asking for the one limit that may be refused would leave an error for the first caller to find.
            if (limit != Limit.MAX_COLOR_ATTACHMENTS
                    && limit.extension()
                            .map(extension -> advertised.contains(extension.glName()))
                            .orElse(true)) {
                int[] values = new int[limit.count()];
                gl.glGetIntegerv(limit.pname(), values, 0);
                limits.put(
                        limit,
                        Arrays.stream(values).mapToObj(value -> (float) value).toList());
            }
        }
        gl.glGetError();
        this.copy = copyFor(new DeviceCapabilities("", "", "", advertised, limits, Map.of(), SurfaceFormat.NO_PIXELS));
    }

    @Override
    public Reply execute(Request request) {
        if (request.command() == Command.GET_ERROR) {
            // Polling asks this after every call, and libffi would take most of its time.
            return Reply.ofValue(JNI.invokeI(driver.function("glGetError")));
        } else if (request.command().setsPointer() || CLIENT_STATE.contains(request.command())) {
            copy.execute(request);
        }
        try (NativeCall call = new NativeCall()) {
            return new NativeGlCall(request, call)
                    .invoke(driver.function(request.entry().nativeName()), this::bufferAt);
        }
    }

    @Override
    public ContextState clientState() {
        return copy.clientState();
    }

    private ReferenceEngine copyFor(DeviceCapabilities capabilities) {
        return new ReferenceEngine(new ContextState(capabilities, objects, RenderTarget.of(SurfaceFormat.NO_PIXELS)));
    }

    private @Nullable Buffer bufferAt(long address) {
        ContextState state = clientState();
        return Arrays.stream(Attribute.values())
                .flatMap(attribute -> state.vectorsOf(attribute.array()).stream()
                        .flatMap(vector -> vector.get(attribute.array()).memory().stream()))
                .filter(memory -> MemoryUtil.memAddress(memory.window()) == address)
                .map(ClientMemory::owner)
                .findFirst()
                .orElse(null);
    }
}
