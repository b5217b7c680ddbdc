package glassay.harness.probe;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Token;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.DefaultSurface;
import glassay.judge.experiment.Experiment;
import glassay.judge.experiment.PointChoices;
import glassay.judge.experiment.TextureResolution;
import glassay.script.Call;
import glassay.script.Script;
import glassay.state.ImplementationChoices;
import glassay.state.Limit;
import glassay.state.image.BaseFormat;
import glassay.state.image.BitDepths;
import glassay.state.image.Image;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.SurfaceFormat;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Measures the {@link ImplementationChoices} that a script's pictures depend on, each once. */
final class ChoiceProbe {
    private static final int SAMPLES = 4;

    private final Capabilities implementation;
    private final Map<Image.Layout, BitDepths> resolutions = new HashMap<>();
    private @Nullable Boolean fades;
    private @Nullable Boolean clamps;

    ChoiceProbe(Capabilities implementation) {
        this.implementation = implementation;
    }

    /** Only what this script asks about is in the answer, so that it does not depend on the scripts before. */
    ImplementationChoices of(Script script) {
        List<Call> calls = script.calls().stream().filter(call -> !call.isEgl()).toList();
        Map<Image.Layout, BitDepths> textures = new HashMap<>();
        calls.stream()
                .flatMap(this::layouts)
                .forEach(layout -> textures.put(layout, resolutions.computeIfAbsent(layout, this::resolution)));
        boolean nominal = textures.entrySet().stream()
                .allMatch(
                        image -> image.getValue().equals(image.getKey().format().nominalBits()));
        boolean points = calls.stream()
                .anyMatch(call -> call.is(Command.POINT_SIZE, Command.POINT_SIZE_POINTER, Command.POINT_PARAMETER));
        return new ImplementationChoices(
                nominal ? Map.of() : textures, !points || fadesPoints(), points && clampsSprites());
    }

    private BitDepths resolution(Image.Layout layout) {
        // The deeper the surface, the more bits it can show.
        Experiment experiment = on(DefaultSurface.RGBA_8888.surface())
                .or(() -> on(implementation.surface()))
                .orElseThrow();
        return TextureResolution.of(experiment, layout);
    }

    private boolean fadesPoints() {
        if (fades == null) {
            SurfaceFormat usual = implementation.surface();
            fades = IntStream.of(SAMPLES, 2)
                    .mapToObj(samples -> new SurfaceFormat(usual.width(), usual.height(), usual.bits(), samples))
                    .flatMap(surface -> on(surface).stream())
                    .filter(experiment -> experiment.capabilities().surface().samples() > 1)
                    .findFirst()
                    .map(PointChoices::fades)
                    .orElse(true);
        }
        return fades;
    }

    private boolean clampsSprites() {
        if (clamps == null) {
            clamps = PointChoices.clampsSprites(on(implementation.surface()).orElseThrow());
        }
        return clamps;
    }

    private Optional<Experiment> on(SurfaceFormat surface) {
        try {
            return Optional.of(new Experiment(
                    implementation.gl(surface).withReformatting(implementation.readTolerance(surface)),
                    script -> implementation.observe(surface, script)));
        } catch (Case.Unsupported noSuchSurface) {
            return Optional.empty();
        }
    }

    /** The images that a call asks for, if their size and format can be legal. */
    private Stream<Image.Layout> layouts(Call call) {
        Command command = EntryPoint.of(call.signature()).command();
        ToIntFunction<String> argument = name -> call.word(command.indexOf(name));
        Optional<? extends ImageFormat> format = switch (command) {
            case TEX_IMAGE -> PixelFormat.of(argument.applyAsInt("format"), argument.applyAsInt("type"));
            case COPY_TEX_IMAGE ->
                BaseFormat.ofTexture(argument.applyAsInt("internalformat")).map(ImageFormat.Unsized::new);
            case COMPRESSED_TEX_IMAGE -> Token.decode(PalettedFormat.class, argument.applyAsInt("internalformat"));
            default -> Optional.empty();
        };
        if (format.isEmpty()) {
            return Stream.empty();
        }
        int width = argument.applyAsInt("width");
        int height = argument.applyAsInt("height");
        int level = argument.applyAsInt("level");
        if (Math.min(width, height) <= 0
                || Math.max(width, height) > implementation.gl().limit(Limit.MAX_TEXTURE_SIZE)) {
            return Stream.empty();
        } else if (command != Command.COMPRESSED_TEX_IMAGE) {
            return level < 0 ? Stream.empty() : Stream.of(new Image.Layout(format.get(), width, height, level));
        }
        return IntStream.rangeClosed(0, Math.min(-level, Image.log2(Math.max(width, height))))
                .mapToObj(each -> new Image.Layout(
                        format.get(), Image.levelSize(width, each), Image.levelSize(height, each), each));
    }
}
