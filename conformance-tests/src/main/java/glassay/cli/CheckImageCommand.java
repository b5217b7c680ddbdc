package glassay.cli;

import glassay.catalogue.Catalogue;
import glassay.cli.option.DeviceOptions;
import glassay.cli.option.ImagesOption;
import glassay.cli.output.Summary;
import glassay.harness.UsageException;
import glassay.harness.capture.FrameCheck;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glassay check-image}. */
@CommandLine.Command(
        name = "check-image",
        description = {
            "Judges a frame that was captured on a device which cannot host the worker.",
            "'list --pictures' prints the cases that can be judged, and 'list --script' the calls to make."
                    + " Describe the device to all three with the same options."
        })
final class CheckImageCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "CASE", description = "The id of a picture case.")
    String id = "";

    @Parameters(
            index = "1",
            paramLabel = "FILE",
            description = "A PNG, BMP, TGA, PPM or TIFF of what the case reads or of the whole surface, upright.")
    Path file = Path.of("");

    @Mixin
    DeviceOptions device = new DeviceOptions();

    @Mixin
    ImagesOption images = new ImagesOption();

    @Option(names = "--ignore-alpha", description = "Judges colour alone, as for a file without alpha.")
    boolean ignoreAlpha;

    @Option(names = "--out", paramLabel = "DIR", description = "Writes a report, with pictures, there.")
    @Nullable
    Path out;

    @Override
    public Integer call() {
        Optional<Path> folder = Optional.ofNullable(out);
        Summary summary;
        try {
            FrameCheck check = new FrameCheck(id, file, device.device(), images.images(), ignoreAlpha);
            summary = new Summary(check.run(Catalogue.all(), folder), folder);
        } catch (UsageException e) {
            throw folder.map(e::marking).orElse(e);
        }
        out().println(summary.textOfEachCase());
        return summary.exitStatus();
    }
}
