package glassay.agent.javase.record;

import glassay.agent.record.FrameChoice;
import glassay.agent.record.GlRecorder;
import glassay.agent.record.StreamSink;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.UnaryOperator;

/** Starts recordings on Java SE and Android. The frames that get a picture are given as a {@link FrameChoice}. */
public final class Recordings {
    private static final int CLOSING_MILLIS = 5000;

    private Recordings() {}

    /** Each call is in the file before it is made, so a crash loses none. */
    public static GlRecorder toFile(File file, String pictures) throws IOException {
        FrameChoice choice = new FrameChoice(pictures);
        return new GlRecorder(new ProxyPlatform(), new MappedSink(file), choice);
    }

    public static GlRecorder toFile(File file) throws IOException {
        return toFile(file, FrameChoice.DEFAULT);
    }

    /** Wraps objects as {@link GlRecorder#wrap} does, in a recording that ends with the JVM. */
    public static UnaryOperator<Object> untilExit(File file, String pictures) throws IOException {
        GlRecorder recorder = toFile(file, pictures);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> closeOrGiveUp(recorder), "glassay-recorder"));
        return recorder::wrap;
    }

    /** A driver that hangs in a picture holds the recorder, and must not keep the JVM from ending. */
    private static void closeOrGiveUp(GlRecorder recorder) {
        Thread closing = new Thread(recorder::close, "glassay-recorder-close");
        closing.start();
        try {
            closing.join(CLOSING_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The stream is flushed after each frame, and closed with the recorder. */
    public static GlRecorder toStream(OutputStream stream, String pictures) {
        return new GlRecorder(new ProxyPlatform(), new StreamSink(stream), new FrameChoice(pictures));
    }
}
