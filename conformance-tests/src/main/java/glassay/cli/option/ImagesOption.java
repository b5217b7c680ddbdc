package glassay.cli.option;

import glassay.judge.picture.ImageComparison;
import glassay.report.Printable;
import picocli.CommandLine.Option;

/** The option that says what pictures are held to. */
public final class ImagesOption {
    @Option(
            names = "--images",
            paramLabel = "envelope|exact",
            description = "Holds pictures to what the specification allows, or to the reference's bits."
                    + " Default: ${DEFAULT-VALUE}.")
    String images = Printable.label(ImageComparison.ENVELOPE);

    public ImageComparison images() {
        return OptionValues.pick("--images", images, ImageComparison.values(), Printable::label);
    }
}
