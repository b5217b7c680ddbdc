package glassay.judge;

import glassay.api.Extension;
import glassay.binding.Binding;
import glassay.egl.ReferenceEgl;
import glassay.egl.state.EglCapabilities;
import glassay.judge.finding.Judgement;
import glassay.judge.picture.ImageComparison;
import glassay.judge.picture.Tile;
import glassay.model.ReferenceEngine;
import glassay.rule.Rule;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.script.parser.ScriptParser;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A script with what the reference did in each call, which a test then alters to play another implementation. */
public final class ObservedScript {
    public static final DeviceCapabilities REFERENCE =
            DeviceCapabilities.reference(EnumSet.allOf(Extension.class), SurfaceFormat.DEFAULT);

    public final Script script;
    public final List<Observation> seen;
    private final Judge judge;

    public ObservedScript(DeviceCapabilities capabilities, String calls) {
        script = parse(calls);
        seen = new ArrayList<>(replay(capabilities, script));
        judge = new Judge(capabilities, () -> EglCapabilities.REFERENCE, ImageComparison.ENVELOPE);
    }

    public static ObservedScript of(String calls) {
        return new ObservedScript(REFERENCE, calls);
    }

    public static Script parse(String calls) {
        return ScriptParser.parse("test.gls", calls).script();
    }

    public static List<Observation> replay(DeviceCapabilities capabilities, Script script) {
        try (Replayer replayer = script.isAboutEgl()
                ? Replayer.ofEgl(new ReferenceEgl(), script.errors())
                : new Replayer(Binding.over(new ReferenceEngine(capabilities)), script.errors())) {
            return script.calls().stream().map(replayer::next).toList();
        }
    }

    /** The call throws nothing, and polling finds these codes. */
    public ObservedScript erring(int step, Integer... codes) {
        Observation was = seen.get(step);
        return set(step, new Observation(Optional.empty(), was.value(), was.text(), List.of(codes), was.memories()));
    }

    public ObservedScript throwing(int step, Class<? extends Exception> type) {
        Observation was = seen.get(step);
        List<String> types = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .map(Class::getName)
                .toList();
        return set(
                step,
                new Observation(
                        Optional.of(new Observation.Thrown(types, "")),
                        0,
                        Optional.empty(),
                        was.errors(),
                        was.memories()));
    }

    public ObservedScript returning(int step, int value) {
        Observation was = seen.get(step);
        return set(step, new Observation(was.thrown(), value, was.text(), was.errors(), was.memories()));
    }

    /** The call leaves an argument as this array or buffer is. */
    public ObservedScript leaving(int step, int position, Object memory) {
        Observation was = seen.get(step);
        Map<Integer, MemoryState> memories = new HashMap<>(was.memories());
        memories.put(position, MemoryState.of(memory));
        return set(step, new Observation(was.thrown(), was.value(), was.text(), was.errors(), memories));
    }

    private ObservedScript set(int step, Observation other) {
        seen.set(step, other);
        return this;
    }

    public Judgement judgement(Tile... tiles) {
        return judge.judge(script, seen, List.of(tiles));
    }

    public Map<Integer, CallReport> reports() {
        return judge.reports(script, seen);
    }

    /** The status, each finding's call, kind and rule, and the call after which nothing was judged. */
    public String verdict() {
        Judgement judgement = judgement();
        return Stream.of(
                        Stream.of(judgement.status().label()),
                        judgement.findings().stream()
                                .map(each -> each.step() + " " + each.kind().label() + " "
                                        + each.rule().id()),
                        judgement.lostAt().stream().mapToObj(step -> "lost at " + step))
                .flatMap(parts -> parts)
                .collect(Collectors.joining(", "));
    }

    /** What each finding expected and observed. */
    public List<String> words() {
        return judgement().findings().stream()
                .map(each -> each.expected() + " / " + each.observed())
                .toList();
    }

    /** The ids of the rules that were put to the test. */
    public List<String> exercised() {
        return judgement().exercised().values().stream()
                .flatMap(Set::stream)
                .map(Rule::id)
                .toList();
    }
}
