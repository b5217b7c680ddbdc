package glassay.judge.experiment;

import static glassay.api.Gles.*;
import static glassay.judge.experiment.Experiment.bytes;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_CW;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_FLAT;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_HINT;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_START;
import static javax.microedition.khronos.opengles.GL10.GL_FRONT;
import static javax.microedition.khronos.opengles.GL10.GL_FRONT_AND_BACK;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT0;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT_MODEL_TWO_SIDE;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR;
import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL10.GL_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_NEVER;
import static javax.microedition.khronos.opengles.GL10.GL_NICEST;
import static javax.microedition.khronos.opengles.GL10.GL_ONE;
import static javax.microedition.khronos.opengles.GL10.GL_PROJECTION;
import static javax.microedition.khronos.opengles.GL10.GL_REPLACE;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_SHININESS;
import static javax.microedition.khronos.opengles.GL10.GL_SPOT_EXPONENT;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MIN_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL10.GL_UNPACK_ALIGNMENT;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL10.GL_VERTEX_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_ZERO;
import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11.GL_CLIP_PLANE0;
import static javax.microedition.khronos.opengles.GL11.GL_ELEMENT_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_SIZE_MIN;
import static javax.microedition.khronos.opengles.GL11.GL_POINT_SPRITE_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FRAMEBUFFER_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FUNC_REVERSE_SUBTRACT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_NORMAL_MAP;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_STR;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_GEN_MODE;

import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.api.Version;
import glassay.script.Call;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.StateTable;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The calls by which {@link FreshContexts} changes all of a context's state, and those by which it looks at it. */
public final class StateScripts {
    /** Of each kind of object. Cases bind it too, where a port may remember it. */
    private static final int NAME = 1;

    private static final int SIDE = 16;

    /** An implementation may claim any number of lights and planes. */
    private static final int MOST_COPIES = 32;

    private static final Map<DeviceCapabilities, List<List<Call>>> QUERIES =
            Collections.synchronizedMap(new WeakHashMap<>());

    private static final Set<QueryGroup.Scope> OF_A_UNIT =
            Set.of(QueryGroup.Scope.ACTIVE_UNIT, QueryGroup.Scope.CLIENT_ACTIVE_UNIT);

    private StateScripts() {}

    /** For each variable of the state, the queries that read it in the forms that the implementation has. */
    public static List<List<Call>> queries(DeviceCapabilities capabilities) {
        return QUERIES.computeIfAbsent(capabilities, StateScripts::recordQueries);
    }

    private static List<List<Call>> recordQueries(DeviceCapabilities capabilities) {
        return recordEach(capabilities, variables(capabilities).map(variable -> gl -> ask(gl, variable, 0)));
    }

    /**
     * The same for the lights, planes, texture targets and units after the first. The calls that select a unit, and at last the
     * first again, are among them.
     */
    public static List<List<Call>> queriesOfLaterCopies(DeviceCapabilities capabilities) {
        List<Consumer<Recording>> steps = new ArrayList<>();
        variables(capabilities)
                .forEach(variable -> IntStream.range(1, namedCopies(capabilities, variable))
                        .forEach(copy -> steps.add(gl -> ask(gl, variable, copy))));
        IntStream.iterate(capabilities.textureUnits() - 1, unit -> unit >= 0, unit -> unit - 1)
                .forEach(unit -> {
                    steps.add(gl -> gl.glActiveTexture(GL_TEXTURE0 + unit));
                    steps.add(gl -> gl.glClientActiveTexture(GL_TEXTURE0 + unit));
                    variables(capabilities)
                            .filter(variable -> unit > 0
                                    && OF_A_UNIT.contains(variable.group().scope()))
                            .forEach(variable -> steps.add(gl -> ask(gl, variable, 0)));
                });
        return recordEach(capabilities, steps.stream());
    }

    /** Whether a call's first argument names one of those. */
    public static boolean namesLaterCopy(DeviceCapabilities capabilities, Call call) {
        return call.firstWord() == GL_TEXTURE_CUBE_MAP
                || Stream.of(
                                capabilities.light(call.firstWord()),
                                capabilities.clipPlane(call.firstWord()),
                                capabilities.textureUnit(call.firstWord()))
                        .anyMatch(copy -> copy.orElse(0) > 0);
    }

    private static int namedCopies(DeviceCapabilities capabilities, Variable<?> variable) {
        return switch (variable.group()) {
            case LIGHT, LIGHT_ENABLE -> Math.min(capabilities.limit(Limit.MAX_LIGHTS), MOST_COPIES);
            case CLIP_PLANE, CLIP_PLANE_ENABLE -> Math.min(capabilities.limit(Limit.MAX_CLIP_PLANES), MOST_COPIES);
            case TEX_PARAMETER -> capabilities.has(Extension.TEXTURE_CUBE_MAP) ? 2 : 1;
            default -> 1;
        };
    }

    private static List<List<Call>> recordEach(DeviceCapabilities capabilities, Stream<Consumer<Recording>> steps) {
        return steps.map(step -> Recorder.record(capabilities, Recording.class, step).calls().stream()
                        .filter(call -> capabilities.has(EntryPoint.of(call.signature())))
                        .toList())
                .filter(calls -> !calls.isEmpty())
                .toList();
    }

    /** Queries, and then pictures for the state that no query reaches, or that a port keeps beside what it reports. */
    static void look(Recording gl) {
        DeviceCapabilities capabilities = gl.capabilities();
        gl.glGetError();
        if (capabilities.esVersion() == Version.ES11) {
            variables(capabilities).forEach(variable -> ask(gl, variable, 0));
            gl.glIsTexture(NAME);
            gl.glIsBuffer(NAME);
        }
        if (capabilities.has(Extension.FRAMEBUFFER_OBJECT)) {
            gl.glIsRenderbufferOES(NAME);
            gl.glIsFramebufferOES(NAME);
        }
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        read(gl);
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glVertexPointer(2, GL_BYTE, 0, bytes(-1, -1, 0, -1, -1, 0));
        draw(gl);
        // Neither texture has an image yet, so they change nothing.
        gl.glEnable(GL_TEXTURE_2D);
        draw(gl);
        gl.glBindTexture(GL_TEXTURE_2D, NAME);
        draw(gl);
    }

    /** Takes each part of the state away from its initial value, and leaves an error behind. */
    static void change(Recording gl) {
        DeviceCapabilities capabilities = gl.capabilities();
        gl.holdErrors();
        changeVertexState(gl);
        changeFragmentState(gl);
        for (int name : List.of(0, NAME)) {
            gl.glBindTexture(GL_TEXTURE_2D, name);
            gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes(0, -1, 0, -1));
            gl.glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        }
        variables(capabilities).forEach(variable -> toggle(gl, variable));
        if (capabilities.esVersion() == Version.ES11) {
            gl.glClipPlanef(GL_CLIP_PLANE0, new float[] {1, 0, 0, 0}, 0);
            gl.glPointParameterf(GL_POINT_SIZE_MIN, 1);
            gl.glBindBuffer(GL_ARRAY_BUFFER, NAME);
            gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, NAME);
        }
        if (capabilities.has(Extension.BLEND_SUBTRACT)) {
            gl.glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
        }
        if (capabilities.has(Extension.TEXTURE_CUBE_MAP)) {
            gl.glBindTexture(GL_TEXTURE_CUBE_MAP, NAME + 1);
            gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, GL_NORMAL_MAP);
        }
        if (capabilities.has(Extension.MATRIX_PALETTE)) {
            gl.glCurrentPaletteMatrixOES(1);
        }
        if (capabilities.has(Extension.FRAMEBUFFER_OBJECT)) {
            gl.glBindRenderbufferOES(GL_RENDERBUFFER_OES, NAME);
            gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, NAME);
        }
        gl.glActiveTexture(GL_TEXTURE0 + capabilities.textureUnits() - 1);
        gl.glClientActiveTexture(GL_TEXTURE0 + capabilities.textureUnits() - 1);
        gl.glLineWidth(-1);
    }

    private static void changeVertexState(Recording gl) {
        for (int mode : List.of(GL_MODELVIEW, GL_PROJECTION, GL_TEXTURE)) {
            gl.glMatrixMode(mode);
            gl.glPushMatrix();
            gl.glTranslatef(0.5f, 0.5f, 0);
        }
        gl.glViewport(2, 2, 8, 8);
        gl.glDepthRangef(0.25f, 0.5f);
        gl.glColor4f(1, 0, 0, 0);
        gl.glNormal3f(1, 0, 0);
        gl.glMultiTexCoord4f(GL_TEXTURE0, 1, 1, 1, 1);
        gl.glVertexPointer(2, GL_BYTE, 4, bytes(0, 0, 0, 0));
        gl.glColorPointer(4, GL_UNSIGNED_BYTE, 4, Experiment.zeros(12));
        gl.glNormalPointer(GL_BYTE, 4, Experiment.zeros(12));
        gl.glTexCoordPointer(2, GL_BYTE, 4, Experiment.zeros(12));
        gl.glLightf(GL_LIGHT0, GL_SPOT_EXPONENT, 2);
        gl.glLightModelf(GL_LIGHT_MODEL_TWO_SIDE, 1);
        gl.glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 2);
        gl.glShadeModel(GL_FLAT);
        gl.glFrontFace(GL_CW);
        gl.glCullFace(GL_FRONT_AND_BACK);
    }

    private static void changeFragmentState(Recording gl) {
        gl.glPointSize(2);
        gl.glLineWidth(2);
        gl.glPolygonOffset(1, 1);
        gl.glPixelStorei(GL_PACK_ALIGNMENT, 1);
        gl.glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        gl.glTexEnvf(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        gl.glFogf(GL_FOG_MODE, GL_LINEAR);
        gl.glFogf(GL_FOG_START, -8);
        gl.glHint(GL_FOG_HINT, GL_NICEST);
        gl.glScissor(2, 2, 8, 8);
        gl.glSampleCoverage(0.5f, true);
        gl.glAlphaFunc(GL_NEVER, 0.5f);
        gl.glStencilFunc(GL_NEVER, 1, 1);
        gl.glStencilOp(GL_ZERO, GL_ZERO, GL_ZERO);
        gl.glDepthFunc(GL_NEVER);
        gl.glBlendFunc(GL_ZERO, GL_ONE);
        gl.glLogicOp(GL_NOOP);
        gl.glColorMask(true, false, true, true);
        gl.glDepthMask(false);
        gl.glStencilMask(1);
        gl.glClearColor(1, 0, 1, 1);
        gl.glClearDepthf(0.5f);
        gl.glClearStencil(1);
    }

    private static Stream<Variable<?>> variables(DeviceCapabilities capabilities) {
        return StateTable.all().stream()
                .filter(variable ->
                        capabilities.meets(variable.extension()) && variable.quantity() != Quantity.FLOAT_BITS);
    }

    private static void toggle(Recording gl, Variable<?> variable) {
        switch (variable.group()) {
            case ENABLE, UNIT_ENABLE, LIGHT_ENABLE, CLIP_PLANE_ENABLE -> {
                if (Boolean.TRUE.equals(variable.initial())) {
                    gl.glDisable(variable.pname());
                } else {
                    gl.glEnable(variable.pname());
                }
            }
            case CLIENT_ENABLE, CLIENT_UNIT_ENABLE -> gl.glEnableClientState(variable.pname());
            default -> {}
        }
    }

    /** {@code copy} counts the lights, the planes or the texture targets. */
    private static void ask(Recording gl, Variable<?> variable, int copy) {
        int pname = variable.pname();
        float[] floats = new float[variable.count()];
        int[] integers = new int[variable.count()];
        switch (variable.group()) {
            case ENABLE, UNIT_ENABLE, CLIENT_ENABLE, CLIENT_UNIT_ENABLE, LIGHT_ENABLE, CLIP_PLANE_ENABLE -> {
                gl.glIsEnabled(pname + copy);
                gl.glGetIntegerv(pname + copy, integers, 0);
            }
            case CONTEXT, UNIT, CLIENT_UNIT -> {
                // A port may have only one of the two.
                gl.glGetFloatv(pname, floats, 0);
                gl.glGetIntegerv(pname, integers, 0);
            }
            case LIGHT -> {
                gl.glGetLightfv(GL_LIGHT0 + copy, pname, floats, 0);
                gl.glGetLightxv(GL_LIGHT0 + copy, pname, integers, 0);
            }
            case MATERIAL -> {
                gl.glGetMaterialfv(GL_FRONT, pname, floats, 0);
                gl.glGetMaterialxv(GL_FRONT, pname, integers, 0);
            }
            case CLIP_PLANE -> {
                gl.glGetClipPlanef(pname + copy, floats, 0);
                gl.glGetClipPlanex(pname + copy, integers, 0);
            }
            case TEX_PARAMETER -> {
                int target = copy == 0 ? GL_TEXTURE_2D : GL_TEXTURE_CUBE_MAP;
                gl.glGetTexParameteriv(target, pname, integers, 0);
                gl.glGetTexParameterfv(target, pname, floats, 0);
            }
            case TEX_ENV -> {
                gl.glGetTexEnviv(GL_TEXTURE_ENV, pname, integers, 0);
                gl.glGetTexEnvfv(GL_TEXTURE_ENV, pname, floats, 0);
            }
            case POINT_SPRITE -> {
                gl.glGetTexEnviv(GL_POINT_SPRITE_OES, pname, integers, 0);
                gl.glGetTexEnvfv(GL_POINT_SPRITE_OES, pname, floats, 0);
            }
            case TEX_GEN -> {
                gl.glGetTexGeniv(GL_STR, pname, integers, 0);
                gl.glGetTexGenfv(GL_STR, pname, floats, 0);
            }
        }
    }

    private static void draw(Recording gl) {
        gl.glDrawArrays(GL_TRIANGLES, 0, 3);
        read(gl);
    }

    /** Across the triangle's edge, wherever the surface is the usual one. */
    private static void read(Recording gl) {
        gl.glReadPixels(SIDE / 2, SIDE / 2, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, Experiment.square(SIDE));
    }
}
