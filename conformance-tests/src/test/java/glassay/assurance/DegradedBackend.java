package glassay.assurance;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.backend.Backend;
import glassay.backend.Surface;
import glassay.state.image.SurfaceFormat;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The reference with some {@link Degradation}s. A worker takes them from a system property. */
public record DegradedBackend(Set<Degradation> faults) implements Backend {
    private static final String PROPERTY = "degradations";

    public DegradedBackend() {
        this(Pattern.compile(",")
                .splitAsStream(System.getProperty(PROPERTY, ""))
                .filter(name -> !name.isEmpty())
                .map(Degradation::valueOf)
                .collect(Collectors.toSet()));
    }

    /** The argument for a worker with these faults. */
    public static String jvmArgument(Collection<Degradation> faults) {
        return "-D" + PROPERTY + "=" + faults.stream().map(Degradation::name).collect(Collectors.joining(","));
    }

    @Override
    public Context open(Surface surface) {
        if (faults.contains(Degradation.ONE_SURFACE) && !surface.format().equals(SurfaceFormat.DEFAULT)) {
            throw new IllegalArgumentException("no such surface");
        }
        Set<Extension> extensions = EnumSet.copyOf(Extension.IMPLEMENTED);
        if (faults.contains(Degradation.NO_STENCIL_WRAP)) {
            extensions.remove(Extension.STENCIL_WRAP);
        }
        boolean[] outOfMemory = {false};
        return new AlteredReference(extensions, method -> true, call -> behave(call, outOfMemory)).open(surface);
    }

    private Object behave(Interception call, boolean[] outOfMemory) throws Throwable {
        String method = call.method().getName();
        Object[] arguments = call.arguments();
        if ((method.startsWith("glDraw")
                        && (faults.contains(Degradation.NO_DRAWS) || faults.contains(Degradation.NO_CLEARS_OR_DRAWS)))
                || (method.equals("glClear") && faults.contains(Degradation.NO_CLEARS_OR_DRAWS))) {
            return null;
        } else if (method.equals("glGetString")
                && arguments[0].equals(GL_VERSION)
                && faults.contains(Degradation.ES10)) {
            return "OpenGL ES-CM 1.0";
        } else if (method.equals("glTexImage2D") && faults.contains(Degradation.UPLOADS_RUN_OUT_OF_MEMORY)) {
            outOfMemory[0] = true;
            return null;
        } else if (method.equals("glGetError") && outOfMemory[0]) {
            outOfMemory[0] = false;
            return GL_OUT_OF_MEMORY;
        } else if (method.equals("glHint") && faults.contains(Degradation.NO_HINTS)) {
            throw new UnsupportedOperationException("not yet");
        } else if (method.equals("glFogfv")
                && arguments[0].equals(GL_FOG_COLOR)
                && arguments[1] instanceof float[] color) {
            float[] darker = color.clone();
            int offset = (Integer) arguments[2];
            float steps = amount(Degradation.DARK_FOG, 10) + amount(Degradation.DARKER_FOG, 60);
            IntStream.range(offset, offset + 3).forEach(i -> darker[i] -= steps / 255);
            arguments[1] = darker;
        }
        Object result = call.proceed();
        if (method.equals("glReadPixels")
                && arguments[5].equals(GL_UNSIGNED_BYTE)
                && arguments[6] instanceof ByteBuffer pixels) {
            IntStream.range(0, (Integer) arguments[2] * (Integer) arguments[3] * 4)
                    .forEach(i -> {
                        int at = pixels.position() + i;
                        pixels.put(at, (byte) read(Byte.toUnsignedInt(pixels.get(at)), i % 4));
                    });
        }
        return result;
    }

    private int read(int value, int channel) {
        int noise = amount(Degradation.NOISE, 14) + amount(Degradation.MORE_NOISE, 20);
        if (faults.contains(Degradation.READS_THROUGH_565) && channel < 3) {
            int bits = channel == 1 ? 6 : 5;
            return (value >> (8 - bits) << (8 - bits)) | (value >> bits);
        }
        return value < 128 ? value + noise : value - noise;
    }

    private int amount(Degradation fault, int steps) {
        return faults.contains(fault) ? steps : 0;
    }
}
