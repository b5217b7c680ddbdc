package glassay.harness;

import glassay.api.ApiDeclarations;
import glassay.egl.state.EglCapabilities;
import glassay.judge.finding.Judgement;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.List;

/** All that a case may know of the implementation under test while it makes its scripts. Each fact is probed once. */
public interface Capabilities {
    /** The surface of the cases that name none. */
    SurfaceFormat surface();

    /** What its GL has on that surface. */
    default DeviceCapabilities gl() {
        return gl(surface());
    }

    /**
     * What its GL has on a surface with at least the given bit depths.
     *
     * @throws Case.Unsupported if it has no such surface
     */
    DeviceCapabilities gl(SurfaceFormat surface);

    /**
     * What its EGL has.
     *
     * @throws Case.Unsupported if it has no EGL
     */
    EglCapabilities egl();

    /**
     * Its copy of the API, the EGL package included.
     *
     * @throws Case.Unsupported if it has no EGL
     */
    ApiDeclarations eglApi();

    /** How many 8-bit steps its binding may move a colour by when it reads a surface. */
    int readTolerance(SurfaceFormat surface);

    /** Whether a new context is free of the state that the one before was left in. */
    Judgement freshContexts();

    /** Whether that has been seen not to be so, and each script is therefore undone before the next. */
    boolean needsRestoring();

    /** What some calls do, unjudged. It is for facts that only one case needs, such as whether a framebuffer is supported. */
    List<Observation> observe(SurfaceFormat surface, Script script);
}
