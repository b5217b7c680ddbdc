package glassay.script.recording;

import glassay.api.Gles;

/** The GL as a case sees it while its script is being written. No call is executed, and every query returns zero. */
public interface Recording extends Gles, RecordingControls {}
