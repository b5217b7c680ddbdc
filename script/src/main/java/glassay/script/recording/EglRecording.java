package glassay.script.recording;

import javax.microedition.khronos.egl.EGL11;

/**
 * EGL and GL as a case sees them while its script is being written. Each handle that a call gives is a stand-in. GL
 * calls go to the context on whose stand-in {@code getGL} was last called.
 */
public interface EglRecording extends Recording, EGL11 {}
