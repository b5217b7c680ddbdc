package glassay.state;

import static glassay.state.StateTable.*;

import glassay.api.Token;
import glassay.state.image.RenderTarget;
import glassay.state.object.BufferObject;
import glassay.state.object.Framebuffer;
import glassay.state.object.SharedObjects;
import glassay.state.object.Texture;
import glassay.state.object.VertexArray;
import glassay.state.token.BufferTarget;
import glassay.state.token.ComponentType;
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.TextureKind;
import glassay.state.value.Box;
import glassay.state.value.Matrix;
import glassay.state.value.Vec4;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.StateVector;
import glassay.state.variable.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Everything that one context holds. */
public final class ContextState {
    private final DeviceCapabilities capabilities;
    private final SharedObjects objects;
    private final StateVector own = new StateVector();
    private final List<StateVector> units;
    private final SortedMap<Integer, StateVector> lights = new TreeMap<>();
    private final SortedMap<Integer, StateVector> clipPlanes = new TreeMap<>();
    private final Map<Integer, Matrix> palette = new HashMap<>();
    private final Texture default2d = new Texture(0, TextureKind.TEXTURE_2D);
    private final Texture defaultCubeMap = new Texture(0, TextureKind.CUBE_MAP);
    private RenderTarget drawSurface;
    private RenderTarget readSurface;

    /** A context that shares nothing, on a new surface. */
    public ContextState(DeviceCapabilities capabilities) {
        this(capabilities, new SharedObjects(), RenderTarget.of(capabilities.surface()));
    }

    /** A context in its initial state, as it is when first made current on a surface. */
    public ContextState(DeviceCapabilities capabilities, SharedObjects objects, RenderTarget surface) {
        this.capabilities = capabilities;
        this.objects = objects;
        this.units = Stream.generate(StateVector::new)
                .limit(capabilities.textureUnits())
                .toList();
        this.drawSurface = surface;
        this.readSurface = surface;
        Box whole = new Box(0, 0, surface.width(), surface.height());
        own.set(VIEWPORT, whole);
        own.set(SCISSOR_BOX, whole);
        own.set(
                POINT_SIZE_MAX,
                Math.max(
                        capabilities.limit(Limit.ALIASED_POINT_SIZE_RANGE, 1),
                        capabilities.limit(Limit.SMOOTH_POINT_SIZE_RANGE, 1)));
        light(0).set(LIGHT_DIFFUSE, Vec4.ONE);
        light(0).set(LIGHT_SPECULAR, Vec4.ONE);
        if (capabilities.isCommonLite()) {
            startArraysInFixedPoint();
        }
    }

    /** ES 1.1 §2.8. */
    private void startArraysInFixedPoint() {
        for (Attribute attribute : Attribute.values()) {
            VertexArray initial = attribute.array().initial();
            if (initial.type() == ComponentType.FLOAT) {
                VertexArray fixed =
                        new VertexArray(initial.size(), ComponentType.FIXED, initial.stride(), initial.pointer());
                vectorsOf(attribute.array()).forEach(vector -> vector.set(attribute.array(), fixed));
            }
        }
    }

    public DeviceCapabilities capabilities() {
        return capabilities;
    }

    public SharedObjects objects() {
        return objects;
    }

    /** The value that commands see now: for a variable of texture units, the selected unit's. */
    public <T> T get(Variable<T> variable) {
        return vectorOf(variable).get(variable);
    }

    public <T> void set(Variable<T> variable, T value) {
        vectorOf(variable).set(variable, value);
    }

    public StateVector vectorOf(Variable<?> variable) {
        return switch (variable.group().scope()) {
            case CONTEXT -> own;
            case ACTIVE_UNIT -> units.get(own.get(ACTIVE_TEXTURE));
            case CLIENT_ACTIVE_UNIT -> units.get(own.get(CLIENT_ACTIVE_TEXTURE));
            case NAMED -> throw new IllegalArgumentException(variable + " belongs to a light, a plane or a texture");
        };
    }

    /** Every vector that has a copy of a variable of the context or of its texture units. */
    public List<StateVector> vectorsOf(Variable<?> variable) {
        return variable.group().scope() == QueryGroup.Scope.CONTEXT ? List.of(own) : units;
    }

    public List<StateVector> units() {
        return units;
    }

    public StateVector light(int index) {
        return lights.computeIfAbsent(index, unused -> new StateVector());
    }

    public List<StateVector> enabledLights() {
        return enabled(lights, LIGHT_ENABLED);
    }

    public StateVector clipPlane(int index) {
        return clipPlanes.computeIfAbsent(index, unused -> new StateVector());
    }

    public List<StateVector> enabledClipPlanes() {
        return enabled(clipPlanes, CLIP_PLANE_ENABLED);
    }

    private static List<StateVector> enabled(Map<Integer, StateVector> vectors, Variable<Boolean> flag) {
        List<StateVector> enabled = new ArrayList<>();
        for (StateVector vector : vectors.values()) {
            if (vector.get(flag)) {
                enabled.add(vector);
            }
        }
        return enabled;
    }

    public Matrix paletteMatrix(int index) {
        return palette.getOrDefault(index, Matrix.IDENTITY);
    }

    public void setPaletteMatrix(int index, Matrix matrix) {
        palette.put(index, matrix);
    }

    public static Variable<Optional<Texture>> binding(TextureKind kind) {
        return kind == TextureKind.CUBE_MAP ? BINDING_CUBE_MAP : BINDING_2D;
    }

    public static Variable<Optional<BufferObject>> binding(BufferTarget target) {
        return target == BufferTarget.ARRAY ? ARRAY_BUFFER : ELEMENT_ARRAY_BUFFER;
    }

    /** Resets every copy of a binding that holds an object. */
    public <T> void unbind(Variable<Optional<T>> binding, T object) {
        for (StateVector vector : vectorsOf(binding)) {
            if (vector.get(binding).equals(Optional.of(object))) {
                vector.set(binding, Optional.empty());
            }
        }
    }

    /** The texture of a kind that is bound to a unit, which may be the default one. */
    public Texture texture(StateVector unit, TextureKind kind) {
        return unit.get(binding(kind)).orElse(kind == TextureKind.CUBE_MAP ? defaultCubeMap : default2d);
    }

    /** The texture of a kind that is bound to the active unit. */
    public Texture texture(TextureKind kind) {
        return texture(vectorOf(binding(kind)), kind);
    }

    /** The texture that a command reaches through a token, be it the target of a texture or of an image. */
    public Optional<Texture> textureAt(int target) {
        return Token.decode(TextureKind.class, target)
                .or(() -> capabilities.imageTarget(target).map(ImageTarget::kind))
                .map(this::texture);
    }

    /** How many vertices every enabled array holds. */
    public long drawableVertices() {
        long vertices = Long.MAX_VALUE;
        for (Attribute attribute : Attribute.values()) {
            for (StateVector vector : vectorsOf(attribute.array())) {
                if (vector.get(attribute.enabled())) {
                    vertices = Math.min(vertices, vector.get(attribute.array()).capacity());
                }
            }
        }
        return vertices;
    }

    public boolean hasEnabledArray(Predicate<VertexArray> condition) {
        for (Attribute attribute : Attribute.values()) {
            for (StateVector vector : vectorsOf(attribute.array())) {
                if (vector.get(attribute.enabled()) && condition.test(vector.get(attribute.array()))) {
                    return true;
                }
            }
        }
        return false;
    }

    public void setSurfaces(RenderTarget draw, RenderTarget read) {
        drawSurface = draw;
        readSurface = read;
    }

    public RenderTarget drawTarget() {
        return own.get(FRAMEBUFFER).map(Framebuffer::target).orElse(drawSurface);
    }

    public RenderTarget readTarget() {
        return own.get(FRAMEBUFFER).map(Framebuffer::target).orElse(readSurface);
    }
}
