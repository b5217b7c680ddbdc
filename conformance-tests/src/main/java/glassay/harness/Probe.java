package glassay.harness;

import static glassay.api.Gles.*;

import glassay.api.ElementType;
import glassay.api.NumberFormat;
import glassay.backend.BackendException;
import glassay.script.Observation;
import glassay.script.Recorder;
import glassay.script.Recording;
import glassay.script.Script;
import glassay.state.Limit;
import glassay.state.Profile;
import glassay.state.image.BitDepths;
import glassay.state.image.Channel;
import glassay.state.image.SurfaceFormat;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Asks an implementation what it has. It judges nothing: the cases do that, by the same queries. */
final class Probe {
    private static final List<Integer> STRINGS = List.of(GL_VENDOR, GL_RENDERER, GL_VERSION, GL_EXTENSIONS);

    private final Iterator<Observation> answers;

    private Probe(List<Observation> observations) {
        answers = observations.iterator();
    }

    static Script script(SurfaceFormat surface) {
        return Recorder.record(Profile.reference(Set.of(), surface), Recording.class, gl -> {
            STRINGS.forEach(gl::glGetString);
            for (Limit limit : Limit.values()) {
                if (limit.isRange()) {
                    gl.glGetFloatv(limit.pname(), new float[limit.count()], 0);
                } else {
                    gl.glGetIntegerv(limit.pname(), new int[limit.count()], 0);
                }
            }
            Arrays.stream(Channel.values())
                    .forEach(channel -> gl.glGetIntegerv(channel.framebufferQuery(), new int[1], 0));
            gl.glGetIntegerv(GL_SAMPLES, new int[1], 0);
        });
    }

    static Profile read(SurfaceFormat wanted, List<Observation> observations, Map<String, Integer> constants) {
        Probe probe = new Probe(observations);
        List<String> strings = STRINGS.stream()
                .map(unused -> probe.answers.next().text().orElse(""))
                .toList();
        if (strings.get(2).startsWith("OpenGL ES-CL")) {
            throw new BackendException(
                    "The engine has the Common-Lite profile, and glassay models only the Common profile. Certify a build whose GL_VERSION is \"OpenGL ES-CM 1.1\".");
        }
        Set<String> advertised = Profile.parseExtensions(strings.get(3));
        Map<Limit, List<Float>> limits = new EnumMap<>(Limit.class);
        for (Limit limit : Limit.values()) {
            probe.numbers(limit.isRange() ? NumberFormat.FLOAT : NumberFormat.INT)
                    .filter(unused -> limit.extension()
                            .map(extension -> advertised.contains(extension.glName()))
                            .orElse(true))
                    .ifPresent(values -> limits.put(limit, values));
        }
        BitDepths bits = wanted.bits();
        for (Channel channel : Channel.values()) {
            bits = bits.with(channel, probe.count(bits.get(channel)));
        }
        SurfaceFormat surface = new SurfaceFormat(wanted.width(), wanted.height(), bits, probe.count(wanted.samples()));
        return new Profile(
                strings.get(0), strings.get(1), strings.get(2), advertised, limits, Map.copyOf(constants), surface);
    }

    /** A number of bits or samples. One that cannot be true is taken as asked for, and a case then finds it wrong. */
    private int count(int asked) {
        return numbers(NumberFormat.INT)
                .map(values -> values.get(0).intValue())
                .filter(count -> count >= asked && count <= Integer.SIZE)
                .orElse(asked);
    }

    private Optional<List<Float>> numbers(NumberFormat format) {
        Observation seen = answers.next();
        if (seen.thrown().isPresent() || !seen.errors().isEmpty()) {
            return Optional.empty();
        }
        IntBuffer words = ElementType.memory(
                        seen.memories().values().iterator().next().content())
                .asIntBuffer();
        return Optional.of(IntStream.range(0, words.capacity())
                .mapToObj(i -> (float) format.unscaled(words.get(i)))
                .toList());
    }
}
