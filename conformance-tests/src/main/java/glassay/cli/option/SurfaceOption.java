package glassay.cli.option;

import glassay.harness.DefaultSurface;
import picocli.CommandLine.Option;

/** The option that says what the cases draw on. */
final class SurfaceOption {
    @Option(
            names = "--surface",
            paramLabel = "8888|565",
            description = "The colour depth of the default surface. 565 has no alpha. Default: ${DEFAULT-VALUE}.")
    String surface = DefaultSurface.RGBA_8888.label();

    DefaultSurface defaultSurface() {
        return OptionValues.pick("--surface", surface, DefaultSurface.values(), DefaultSurface::label);
    }
}
