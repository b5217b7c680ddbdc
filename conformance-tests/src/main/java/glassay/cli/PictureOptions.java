package glassay.cli;

import glassay.harness.DefaultSurface;
import glassay.harness.Plan;
import glassay.harness.UsageException;
import glassay.judge.Images;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Option;

/** The options that say what pictures are drawn on, and what they are held to. */
final class PictureOptions {
    @Option(
            names = "--surface",
            paramLabel = "8888|565",
            description = "The colour depth of the default surface. 565 has no alpha. Default: ${DEFAULT-VALUE}.")
    String surface = DefaultSurface.RGBA_8888.label();

    @Option(
            names = "--images",
            paramLabel = "envelope|exact",
            description = "Holds pictures to what the specification allows, or to the reference's bits."
                    + " Default: ${DEFAULT-VALUE}.")
    String images = Plan.label(Images.ENVELOPE);

    DefaultSurface depth() {
        return choose("--surface", surface, DefaultSurface.values(), DefaultSurface::label);
    }

    Images images() {
        return choose("--images", images, Images.values(), Plan::label);
    }

    private static <T> T choose(String option, String given, T[] choices, Function<T, String> label) {
        return Arrays.stream(choices)
                .filter(choice -> label.apply(choice).equalsIgnoreCase(given.strip()))
                .findFirst()
                .orElseThrow(() -> new UsageException(option + " is '" + given + "'. Give "
                        + Arrays.stream(choices).map(label).collect(Collectors.joining(" or ")) + "."));
    }
}
