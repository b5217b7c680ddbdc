package glassay.harness.capture;

import glassay.api.Command;
import glassay.api.TokenNames;
import glassay.egl.state.EglCapabilities;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.harness.ReferencePicture;
import glassay.harness.UsageException;
import glassay.harness.probe.Connection;
import glassay.harness.probe.ProbedCapabilities;
import glassay.harness.runner.CapabilityFilter;
import glassay.judge.Judge;
import glassay.judge.experiment.ColorReformatting;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.picture.ImageComparison;
import glassay.judge.picture.Tile;
import glassay.raster.pixel.Rgba;
import glassay.script.Call;
import glassay.script.MemoryState;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import glassay.state.Limit;
import glassay.state.value.Box;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A case whose verdict rests on the picture that it reads last, so that a frame from elsewhere can stand in for it. */
public final class PictureCase {

    private final DeviceScript deviceScript;
    private final ImageComparison images;

    /** What the reference does. It answers for the device in every call but the last. */
    private final List<Observation> referenceRun;

    /** The one script of a picture case, for a device with these capabilities. */
    record DeviceScript(DeviceCapabilities capabilities, Script script, List<Tile> tiles) {}

    private PictureCase(DeviceScript deviceScript, ImageComparison images) {
        this.deviceScript = deviceScript;
        this.images = images;
        this.referenceRun = ReferencePicture.observe(deviceScript.capabilities(), deviceScript.script());
    }

    /**
     * The case as the device would run it.
     *
     * @throws UsageException if no frame could be judged by it
     */
    public static PictureCase of(Case selected, DescribedDevice device, ImageComparison images) {
        if (!selected.isPicture()) {
            throw new UsageException("The case " + selected.id()
                    + " has no final picture that its verdict rests on, so a frame cannot be judged by it."
                    + " 'list --pictures' prints the cases that have one.");
        }
        DeviceScript deviceScript;
        try {
            deviceScript = scriptFor(selected, device);
        } catch (Case.Unsupported e) {
            throw new UsageException(
                    "The case " + selected.id() + " does not apply to the device as described: " + e.getMessage()
                            + ". Say what the device has with --extensions and --limit.",
                    e);
        }
        PictureCase picture = new PictureCase(deviceScript, images);
        List<String> unknown = picture.limitsThatMatter(device);
        if (!unknown.isEmpty()) {
            throw new UsageException("The picture of " + selected.id() + " depends on the device's "
                    + String.join(" and ", unknown) + ". Give --limit " + unknown.get(0)
                    + "=N, here and to 'list --script'.");
        }
        return picture;
    }

    /** Whether a right frame from the device would pass. */
    public static boolean canJudge(Case selected, DescribedDevice device) {
        try {
            PictureCase picture = of(selected, device, ImageComparison.ENVELOPE);
            return picture.judge(picture.reference(), true).status() == Status.PASS;
        } catch (UsageException noPicture) {
            return false;
        }
    }

    /**
     * The one script of a picture case, without its queries: only the reference could answer them, and its bit depths
     * would narrow the envelope for a device that may have others.
     *
     * @throws Case.Unsupported if the device lacks what the case needs
     */
    static DeviceScript scriptFor(Case selected, DescribedDevice device) {
        Capabilities assumed = new ProbedCapabilities(new Connection(device.host(selected)), device.surface());
        if (!(selected.procedureFor(assumed) instanceof Procedure.Single single)) {
            throw new IllegalStateException("the picture case " + selected.id() + " is not one script");
        }
        Procedure.Single whole = CapabilityFilter.apply(single, assumed);
        List<Call> calls = whole.script().calls().stream()
                .filter(call -> !call.isGl(Command::isGetter))
                .toList();
        Script script = new Script(whole.script().surface(), whole.script().errors(), calls);
        // What the capture did to the colours cannot be measured, so it gets all that a binding may have.
        return new DeviceScript(
                assumed.gl(whole.surface()).withReformatting(ColorReformatting.MOST), script, whole.tiles());
    }

    DeviceCapabilities capabilities() {
        return deviceScript.capabilities();
    }

    int tileCount() {
        return deviceScript.tiles().size();
    }

    Script script() {
        return deviceScript.script();
    }

    /** What the last call reads. */
    Box area() {
        Call read = script().calls().get(referenceRun.size() - 1);
        return new Box(read.word(0), read.word(1), read.word(2), read.word(3));
    }

    /** The reference's {@link Rgba} colours for that area. */
    int[] reference() {
        return ReferencePicture.of(referenceRun);
    }

    /** Without alpha the frame gets the reference's, and so does each fault: it must then show in the colours. */
    Judgement judge(int[] colors, boolean withAlpha) {
        List<Tile> tiles = withAlpha
                ? deviceScript.tiles()
                : deviceScript.tiles().stream().map(PictureCase::blindToAlpha).toList();
        List<Observation> observations = new ArrayList<>(referenceRun);
        Observation read = observations.remove(observations.size() - 1);
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * colors.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(withAlpha ? colors : withAlphaOf(reference(), colors));
        Map<Integer, MemoryState> memories = new HashMap<>(read.memories());
        memories.replaceAll((position, before) -> before.with(bytes.array()));
        observations.add(read.with(memories));
        return underAnyChoice(capabilities ->
                new Judge(capabilities, () -> EglCapabilities.REFERENCE, images).judge(script(), observations, tiles));
    }

    /** No experiment can be made on the device, so a frame may show any of the choices that a certification would measure. */
    private Judgement underAnyChoice(Function<DeviceCapabilities, Judgement> judge) {
        Judgement usual = judge.apply(capabilities());
        if (images == ImageComparison.EXACT
                || usual.findings().stream()
                        .allMatch(finding -> finding.picture().isEmpty())) {
            return usual;
        }
        Optional<Judgement> otherPoints = ImplementationChoices.OTHER_POINTS.stream()
                .map(choices -> judge.apply(capabilities().withChoices(choices)))
                .filter(other -> !other.status().isFailure() && other.status() != usual.status())
                .findFirst();
        if (otherPoints.isPresent() || !usual.status().isFailure()) {
            return otherPoints.orElse(usual);
        }
        DeviceCapabilities shallow =
                capabilities().withReformatting(0).withChoices(ImplementationChoices.SHALLOW_TEXTURES);
        return judge.apply(shallow).status().isFailure()
                ? usual
                : Judgement.of(
                        List.of(),
                        Status.INCONCLUSIVE,
                        ImplementationChoices.NEEDS_SHALLOW_TEXTURES,
                        usual.exercised());
    }

    /** The limits that the user did not give, and with more of which the same calls draw something else. */
    private List<String> limitsThatMatter(DescribedDevice device) {
        List<Limit> unknown = capabilities().limits().keySet().stream()
                .filter(limit -> !device.limits().containsKey(limit))
                .toList();
        return !changesWith(unknown)
                ? List.of()
                : unknown.stream()
                        .filter(limit -> changesWith(List.of(limit))
                                || !changesWith(unknown.stream()
                                        .filter(other -> other != limit)
                                        .toList()))
                        .map(limit -> TokenNames.name(limit.pname()))
                        .toList();
    }

    private boolean changesWith(List<Limit> raised) {
        DeviceCapabilities least = capabilities();
        Map<Limit, List<Float>> limits = new HashMap<>(least.limits());
        raised.forEach(limit -> limits.put(limit, limit.reference()));
        DeviceCapabilities ample = least.with(limits, least.surface());
        return !Arrays.equals(reference(), ReferencePicture.of(ample, script()));
    }

    private static Tile blindToAlpha(Tile tile) {
        Map<String, int[]> faults = new LinkedHashMap<>(tile.faults());
        faults.replaceAll((name, colors) -> withAlphaOf(tile.right(), colors));
        return new Tile(tile.label(), tile.box(), tile.rule(), tile.right(), faults);
    }

    private static int[] withAlphaOf(int[] donor, int[] colors) {
        return IntStream.range(0, colors.length)
                .map(index -> (colors[index] & ~Rgba.OPAQUE) | (donor[index] & Rgba.OPAQUE))
                .toArray();
    }
}
