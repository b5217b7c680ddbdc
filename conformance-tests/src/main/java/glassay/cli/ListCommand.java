package glassay.cli;

import glassay.cli.option.CaseOptions;
import glassay.cli.option.DeviceOptions;
import glassay.cli.output.Summary;
import glassay.harness.Case;
import glassay.harness.UsageException;
import glassay.harness.capture.DescribedDevice;
import glassay.harness.capture.DeviceScripts;
import glassay.harness.capture.PictureCase;
import glassay.harness.certify.CaseFilter;
import glassay.report.folder.ScriptHeader;
import glassay.script.Script;
import glassay.script.text.ScriptText;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code glassay list}. */
@CommandLine.Command(name = "list", description = "Prints the id of each case, one to a line.")
final class ListCommand extends Subcommand {
    @Mixin
    CaseOptions chosen = new CaseOptions();

    @Option(names = "--pictures", description = "Only the cases that check-image can judge for the device.")
    boolean pictures;

    @Option(names = "--script", description = "Prints the calls that each case makes on the device.")
    boolean script;

    @Mixin
    DeviceOptions options = new DeviceOptions();

    @Override
    public Integer call() {
        DescribedDevice device = options.device();
        CaseFilter filter = chosen.filter();
        List<Case> cases = filter.of(CaseOptions.source(chosen.seed).casesFor(filter)).stream()
                .filter(each -> !pictures || PictureCase.canJudge(each, device))
                .toList();
        if (cases.isEmpty()) {
            throw new UsageException("check-image can judge none of these cases for the device as described."
                    + " Select others, or say what the device has with --extensions, --limit and --subpixel-bits.");
        }

        DeviceScripts source = new DeviceScripts(device);
        cases.forEach(each -> out().println(script ? script(each, source, cases.size() == 1) : each.id()));
        return Summary.NO_FAILURE;
    }

    private String script(Case selected, DeviceScripts source, boolean alone) {
        List<Script> scripts;
        try {
            scripts = source.of(selected);
        } catch (Case.Unsupported e) {
            return none(
                    selected.id() + " has no script for the device as described: " + e.getMessage() + ".",
                    " Say what the device has with --extensions and --limit.",
                    alone);
        }
        if (scripts.isEmpty()) {
            return none(
                    selected.id()
                            + " makes no calls of its own: it inspects what the implementation declares and advertises.",
                    " Run it with 'certify --include'.",
                    alone);
        }
        return IntStream.range(0, scripts.size())
                .mapToObj(i -> "// " + ScriptHeader.of(selected.id(), chosen.seed) + "\n"
                        + (scripts.size() > 1
                                ? "// Script " + (i + 1) + " of " + scripts.size()
                                        + ". Each runs in a context of its own.\n"
                                : "")
                        + ScriptText.of(scripts.get(i)))
                .collect(Collectors.joining("\n"));
    }

    private static String none(String reason, String advice, boolean alone) {
        if (alone) {
            throw new UsageException(reason + advice);
        }
        return "// " + reason + "\n";
    }
}
