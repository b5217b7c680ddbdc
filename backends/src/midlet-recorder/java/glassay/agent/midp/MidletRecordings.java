package glassay.agent.midp;

import glassay.agent.record.FrameChoice;
import glassay.agent.record.GlRecorder;
import glassay.agent.record.StreamSink;
import java.io.OutputStream;

/** Starts recordings on Java ME. The frames that get a picture are given as a {@link FrameChoice}. */
public final class MidletRecordings {
    private MidletRecordings() {}

    /** The stream is flushed after each frame, and closed with the recorder. */
    public static GlRecorder toStream(OutputStream stream, String pictures) {
        return new GlRecorder(new WrapperPlatform(), new StreamSink(stream), new FrameChoice(pictures));
    }

    public static GlRecorder toStream(OutputStream stream) {
        return toStream(stream, FrameChoice.DEFAULT);
    }
}
