package glassay.judge.restoration;

import static javax.microedition.khronos.opengles.GL10.GL_ALWAYS;
import static javax.microedition.khronos.opengles.GL10.GL_AMBIENT;
import static javax.microedition.khronos.opengles.GL10.GL_BACK;
import static javax.microedition.khronos.opengles.GL10.GL_CCW;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_MATERIAL;
import static javax.microedition.khronos.opengles.GL10.GL_COPY;
import static javax.microedition.khronos.opengles.GL10.GL_DIFFUSE;
import static javax.microedition.khronos.opengles.GL10.GL_DONT_CARE;
import static javax.microedition.khronos.opengles.GL10.GL_EMISSION;
import static javax.microedition.khronos.opengles.GL10.GL_FRONT;
import static javax.microedition.khronos.opengles.GL10.GL_FRONT_AND_BACK;
import static javax.microedition.khronos.opengles.GL10.GL_KEEP;
import static javax.microedition.khronos.opengles.GL10.GL_LESS;
import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL10.GL_NO_ERROR;
import static javax.microedition.khronos.opengles.GL10.GL_ONE;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_SHININESS;
import static javax.microedition.khronos.opengles.GL10.GL_SMOOTH;
import static javax.microedition.khronos.opengles.GL10.GL_SPECULAR;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL10.GL_ZERO;
import static javax.microedition.khronos.opengles.GL11Ext.GL_MATRIX_PALETTE_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FUNC_ADD;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_REFLECTION_MAP;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_STR;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_GEN_MODE;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Gles;
import glassay.api.Version;
import glassay.binding.Binding;
import glassay.binding.ValueCounts;
import glassay.model.ReferenceEngine;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.script.rewrite.Es10Subset;
import glassay.state.Attribute;
import glassay.state.DeviceCapabilities;
import glassay.state.image.Image;
import glassay.state.image.SurfaceFormat;
import glassay.state.object.VertexArray;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The calls that give its initial value back to whatever a script has set. They touch nothing else, so a fault in a setter
 * matters only after a script that used it.
 */
public final class UndoScript {
    private static final int MOST_LEVELS = 16;

    private final DeviceCapabilities capabilities;
    private final SurfaceFormat surface;
    private final Selectors selected;

    /** It is asked for the initial values. */
    private final Gles initial;

    /** By what each restores, so that it is done once. */
    private final Map<Object, Consumer<Recording>> steps = new LinkedHashMap<>();

    private final Map<Command, Set<Integer>> objects = new EnumMap<>(Command.class);
    private final Map<Matrix, Integer> pushes = new LinkedHashMap<>();
    private boolean switchesColorMaterial;

    /** @param index the unit of a texture matrix, or the place in the palette */
    private record Matrix(int mode, int index) {}

    private UndoScript(DeviceCapabilities capabilities, SurfaceFormat surface) {
        this.capabilities = capabilities;
        this.surface = surface;
        selected = new Selectors(capabilities);
        initial = reference(capabilities, surface);
    }

    /** A context of the reference with an implementation's extensions and limits. It is not for drawing. */
    static Gles reference(DeviceCapabilities capabilities, SurfaceFormat surface) {
        SurfaceFormat onePixel = new SurfaceFormat(1, 1, surface.bits(), 0);
        return Binding.over(new ReferenceEngine(DeviceCapabilities.reference(capabilities.extensions(), onePixel)
                .with(capabilities.limits(), onePixel)));
    }

    /** The observations tell which names the script has generated. It must be about the GL. */
    public static Script of(DeviceCapabilities capabilities, Script script, List<Observation> observations) {
        UndoScript undo = new UndoScript(capabilities, script.surface());
        Map<String, Integer> names = new HashMap<>();
        for (int step = 0; step < script.calls().size(); step++) {
            Call call = script.calls().get(step);
            if (step < observations.size() && call.isGl(Command::generatesNames)) {
                call.define(observations.get(step), names);
            }
            undo.add(call, names);
            undo.selected.follow(call);
        }
        return new Script(script.surface(), Script.Errors.POLLED, record(capabilities, undo::write));
    }

    /** Without the calls that the implementation lacks. */
    static List<Call> record(DeviceCapabilities capabilities, Consumer<Recording> calls) {
        boolean isEs10 = capabilities.esVersion() == Version.ES10;
        return Recorder.record(capabilities, Recording.class, calls).calls().stream()
                .filter(call -> capabilities.api().isImplemented(call.signature()) && (!isEs10 || Es10Subset.has(call)))
                .toList();
    }

    private void add(Call call, Map<String, Integer> names) {
        Command command = call.command().orElseThrow();
        switch (command) {
            case GEN_TEXTURES, BIND_TEXTURE -> remember(Command.DELETE_TEXTURES, call, names);
            case GEN_BUFFERS, BIND_BUFFER -> remember(Command.DELETE_BUFFERS, call, names);
            case GEN_RENDERBUFFERS, BIND_RENDERBUFFER -> remember(Command.DELETE_RENDERBUFFERS, call, names);
            case GEN_FRAMEBUFFERS, BIND_FRAMEBUFFER -> remember(Command.DELETE_FRAMEBUFFERS, call, names);
            case PUSH_MATRIX -> pushes.merge(matrix(selected.matrixMode), 1, Integer::sum);
            case POP_MATRIX ->
                pushes.compute(
                        matrix(selected.matrixMode), (unused, count) -> count == null ? 0 : Math.max(0, count - 1));
            case LOAD_MATRIX, MULT_MATRIX, ROTATE, TRANSLATE, SCALE, FRUSTUM, ORTHO ->
                pushes.putIfAbsent(matrix(selected.matrixMode), 0);
            case LOAD_PALETTE_FROM_MODEL_VIEW -> pushes.putIfAbsent(matrix(GL_MATRIX_PALETTE_OES), 0);
            case ENABLE, DISABLE -> {
                switchesColorMaterial |= call.word(0) == GL_COLOR_MATERIAL;
                onUnit(List.of(Command.ENABLE, call.word(0)), gl -> restoreSwitch(gl, call.word(0)));
            }
            case ENABLE_CLIENT_STATE ->
                onClientUnit(List.of(command, call.word(0)), gl -> gl.glDisableClientState(call.word(0)));
            case HINT -> steps.put(List.of(command, call.word(0)), gl -> gl.glHint(call.word(0), GL_DONT_CARE));
            case PIXEL_STORE -> steps.put(List.of(command, call.word(0)), gl -> gl.glPixelStorei(call.word(0), 4));
            case MULTI_TEX_COORD ->
                steps.put(List.of(command, call.word(0)), gl -> gl.glMultiTexCoord4f(call.word(0), 0, 0, 0, 1));
            case CLIP_PLANE ->
                steps.put(List.of(command, call.word(0)), gl -> gl.glClipPlanef(call.word(0), new float[4], 0));
            case TEX_GEN -> onUnit(command, gl -> gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, GL_REFLECTION_MAP));
            case LIGHT_MODEL, FOG, POINT_PARAMETER -> addParameter(command, 0, call.word(0));
            case LIGHT, TEX_ENV -> addParameter(command, call.word(0), call.word(1));
            case MATERIAL -> addMaterial();
            case TEX_PARAMETER -> {
                if (selected.meansDefaultTexture(call)) {
                    addParameter(command, call.word(0), call.word(1));
                }
            }
            case TEX_IMAGE, COPY_TEX_IMAGE, COMPRESSED_TEX_IMAGE -> {
                if (selected.meansDefaultTexture(call)) {
                    addEmptyLevels(call);
                }
            }
            default -> {
                Attribute.setBy(command)
                        .ifPresent(array -> onClientUnit(command, gl -> restorePointer(gl, command, array)));
                steps.computeIfAbsent(command, unused -> gl -> restoreValues(gl, command));
            }
        }
    }

    private void remember(Command deletion, Call call, Map<String, Integer> names) {
        Set<Integer> made = objects.computeIfAbsent(deletion, unused -> new TreeSet<>());
        if (call.isGl(Command::generatesNames)) {
            call.defined().forEach(name -> made.add(names.getOrDefault(name, 0)));
        } else if (call.arguments().get(1) instanceof Argument.Scalar name) {
            made.add(name.word());
        }
        made.remove(0);
    }

    private Matrix matrix(int mode) {
        return new Matrix(
                mode, mode == GL_TEXTURE ? selected.unit : mode == GL_MATRIX_PALETTE_OES ? selected.paletteMatrix : 0);
    }

    private void onUnit(Object what, Consumer<Recording> step) {
        on(selected.unit, Recording::glActiveTexture, what, step);
    }

    private void onClientUnit(Object what, Consumer<Recording> step) {
        on(selected.clientUnit, Recording::glClientActiveTexture, what, step);
    }

    private void on(int unit, ObjIntConsumer<Recording> select, Object what, Consumer<Recording> step) {
        steps.putIfAbsent(
                List.of(unit, what),
                unit == GL_TEXTURE0
                        ? step
                        : gl -> {
                            select.accept(gl, unit);
                            step.accept(gl);
                            select.accept(gl, GL_TEXTURE0);
                        });
    }

    private void addMaterial() {
        List.of(GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION, GL_SHININESS)
                .forEach(pname -> addParameter(Command.MATERIAL, GL_FRONT_AND_BACK, pname));
    }

    private void addParameter(Command command, int target, int pname) {
        onUnit(
                List.of(command, target, pname),
                gl -> ValueCounts.of(command, pname, capabilities)
                        .ifPresent(count -> restoreParameter(gl, command, target, pname, new float[count])));
    }

    private void restoreParameter(Recording gl, Command command, int target, int pname, float[] values) {
        switch (command) {
            case LIGHT -> initial.glGetLightfv(target, pname, values, 0);
            case MATERIAL -> initial.glGetMaterialfv(GL_FRONT, pname, values, 0);
            case TEX_ENV -> initial.glGetTexEnvfv(target, pname, values, 0);
            case TEX_PARAMETER -> initial.glGetTexParameterfv(target, pname, values, 0);
            default -> initial.glGetFloatv(pname, values, 0);
        }
        if (initial.glGetError() == GL_NO_ERROR) {
            List<Object> arguments = new ArrayList<>(command.parameters().size() == 3 ? List.of(target) : List.of());
            arguments.addAll(values.length == 1 ? List.of(pname, values[0]) : List.of(pname, values, 0));
            gl.call(overload(command, values.length == 1 ? float.class : float[].class), arguments.toArray());
        }
    }

    private static EntryPoint overload(Command command, Class<?> taking) {
        return EntryPoint.of(command).stream()
                .filter(entry -> entry.signature().parameterTypes().contains(taking))
                .findFirst()
                .orElseThrow();
    }

    /** An image may bring the smaller levels with it. */
    private void addEmptyLevels(Call call) {
        Command command = call.command().orElseThrow();
        int side = Math.max(1, Math.max(call.word(command.indexOf("width")), call.word(command.indexOf("height"))));
        int last = (int) Math.min(MOST_LEVELS, Math.max(0L, call.word(1)) + Image.log2(side));
        IntStream.rangeClosed(0, last)
                .forEach(level -> steps.put(
                        List.of(Command.TEX_IMAGE, call.word(0), level),
                        gl -> gl.glTexImage2D(
                                call.word(0), level, GL_RGBA, 0, 0, 0, GL_RGBA, GL_UNSIGNED_BYTE, room())));
    }

    private void restoreSwitch(Recording gl, int token) {
        if (initial.glIsEnabled(token)) {
            gl.glEnable(token);
        } else {
            gl.glDisable(token);
        }
        initial.glGetError();
    }

    /** Only the layout can be given back. A draw leaves the current value undefined. */
    private void restorePointer(Recording gl, Command command, Attribute attribute) {
        VertexArray array = attribute.array().initial();
        List<Object> layout = command.parameters().size() == 3
                ? List.of(array.type().code(), 0)
                : List.of(Math.max(1, array.size()), array.type().code(), 0);
        gl.call(
                overload(command, Buffer.class),
                Stream.concat(layout.stream(), Stream.of(room())).toArray());
        switch (attribute) {
            case COLOR -> restoreValues(gl, Command.COLOR);
            case NORMAL -> restoreValues(gl, Command.NORMAL);
            case POINT_SIZE -> restoreValues(gl, Command.POINT_SIZE);
            case TEXTURE_COORD ->
                IntStream.range(0, capabilities.textureUnits())
                        .forEach(unit -> gl.glMultiTexCoord4f(GL_TEXTURE0 + unit, 0, 0, 0, 1));
            default -> {}
        }
    }

    private static ByteBuffer room() {
        return ByteBuffer.allocateDirect(4 * Float.BYTES).order(ByteOrder.nativeOrder());
    }

    private void restoreValues(Recording gl, Command command) {
        switch (command) {
            case COLOR -> gl.glColor4f(1, 1, 1, 1);
            case NORMAL -> gl.glNormal3f(0, 0, 1);
            case VIEWPORT -> gl.glViewport(0, 0, surface.width(), surface.height());
            case SCISSOR -> gl.glScissor(0, 0, surface.width(), surface.height());
            case DEPTH_RANGE -> gl.glDepthRangef(0, 1);
            case CURRENT_PALETTE_MATRIX -> gl.glCurrentPaletteMatrixOES(0);
            case SHADE_MODEL -> gl.glShadeModel(GL_SMOOTH);
            case POINT_SIZE -> gl.glPointSize(1);
            case LINE_WIDTH -> gl.glLineWidth(1);
            case FRONT_FACE -> gl.glFrontFace(GL_CCW);
            case CULL_FACE -> gl.glCullFace(GL_BACK);
            case POLYGON_OFFSET -> gl.glPolygonOffset(0, 0);
            case SAMPLE_COVERAGE -> gl.glSampleCoverage(1, false);
            case ALPHA_FUNC -> gl.glAlphaFunc(GL_ALWAYS, 0);
            case STENCIL_FUNC -> gl.glStencilFunc(GL_ALWAYS, 0, -1);
            case STENCIL_OP -> gl.glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
            case DEPTH_FUNC -> gl.glDepthFunc(GL_LESS);
            case BLEND_FUNC, BLEND_FUNC_SEPARATE -> gl.glBlendFunc(GL_ONE, GL_ZERO);
            case BLEND_EQUATION, BLEND_EQUATION_SEPARATE -> gl.glBlendEquation(GL_FUNC_ADD);
            case LOGIC_OP -> gl.glLogicOp(GL_COPY);
            case COLOR_MASK -> gl.glColorMask(true, true, true, true);
            case DEPTH_MASK -> gl.glDepthMask(true);
            case STENCIL_MASK -> gl.glStencilMask(-1);
            case CLEAR_COLOR -> gl.glClearColor(0, 0, 0, 0);
            case CLEAR_DEPTH -> gl.glClearDepthf(1);
            case CLEAR_STENCIL -> gl.glClearStencil(0);
            default -> {}
        }
    }

    /** Deleting an object unbinds it. Positions and planes are given once the matrices are the identity. */
    private void write(Recording gl) {
        objects.forEach((deletion, names) -> gl.call(
                overload(deletion, int[].class),
                names.size(),
                names.stream().mapToInt(Integer::intValue).toArray(),
                0));
        if (selected.unit != GL_TEXTURE0) {
            gl.glActiveTexture(GL_TEXTURE0);
        }
        if (selected.clientUnit != GL_TEXTURE0) {
            gl.glClientActiveTexture(GL_TEXTURE0);
        }
        pushes.forEach((matrix, count) -> restoreMatrix(gl, matrix, count));
        gl.glMatrixMode(GL_MODELVIEW);
        if (switchesColorMaterial) {
            gl.glDisable(GL_COLOR_MATERIAL);
            addMaterial();
        }
        steps.values().forEach(step -> step.accept(gl));
    }

    private void restoreMatrix(Recording gl, Matrix matrix, int pushed) {
        boolean onOtherUnit = matrix.mode() == GL_TEXTURE && matrix.index() != GL_TEXTURE0;
        if (onOtherUnit) {
            gl.glActiveTexture(matrix.index());
        } else if (matrix.mode() == GL_MATRIX_PALETTE_OES) {
            gl.glCurrentPaletteMatrixOES(matrix.index());
        }
        gl.glMatrixMode(matrix.mode());
        IntStream.range(0, pushed).forEach(unused -> gl.glPopMatrix());
        gl.glLoadIdentity();
        if (onOtherUnit) {
            gl.glActiveTexture(GL_TEXTURE0);
        }
    }
}
