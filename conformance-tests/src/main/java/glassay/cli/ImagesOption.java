package glassay.cli;

import glassay.harness.Plan;
import glassay.judge.Images;
import picocli.CommandLine.Option;

/** The option that says what pictures are held to. */
final class ImagesOption {
    @Option(
            names = "--images",
            paramLabel = "envelope|exact",
            description = "Holds pictures to what the specification allows, or to the reference's bits."
                    + " Default: ${DEFAULT-VALUE}.")
    String images = Plan.label(Images.ENVELOPE);

    Images images() {
        return Choices.pick("--images", images, Images.values(), Plan::label);
    }
}
