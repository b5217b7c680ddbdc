package glassay.cli;

import glassay.cli.option.DeviceOptions;
import glassay.cli.option.FilterOptions;
import glassay.cli.option.SeedOption;
import glassay.harness.Case;
import glassay.harness.UsageException;
import glassay.harness.capture.DescribedDevice;
import glassay.harness.capture.DeviceScripts;
import glassay.harness.capture.PictureCase;
import glassay.harness.certify.CaseFilter;
import glassay.report.folder.ScriptHeader;
import glassay.script.Script;
import glassay.script.text.ScriptText;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code glassay list}. */
@CommandLine.Command(name = "list", description = "Prints the id of each case, one to a line.", sortOptions = false)
final class ListCommand implements Runnable {
    @CommandLine.Mixin
    FilterOptions filters = new FilterOptions();

    @CommandLine.Option(names = "--pictures", description = "Only the cases that check-image can judge for the device.")
    boolean pictures;

    @CommandLine.Option(names = "--script", description = "Prints the calls that each case makes on the device.")
    boolean script;

    @CommandLine.Mixin
    SeedOption seed = new SeedOption();

    @CommandLine.Mixin
    DeviceOptions options = new DeviceOptions();

    @CommandLine.Spec
    CommandLine.Model.@Nullable CommandSpec spec;

    @Override
    public void run() {
        DescribedDevice device = options.device();
        CaseFilter selection = filters.selection();
        List<Case> cases = selection.of(seed.suite().casesFor(selection)).stream()
                .filter(each -> !pictures || PictureCase.canJudge(each, device))
                .toList();
        if (cases.isEmpty()) {
            throw new UsageException("check-image can judge none of these cases for the device as described."
                    + " Select others, or say what the device has with --extensions, --limit and --subpixel-bits.");
        }
        PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
        DeviceScripts source = new DeviceScripts(device);
        cases.forEach(each -> out.println(script ? script(each, source, cases.size() == 1) : each.id()));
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
                .mapToObj(i -> "// " + ScriptHeader.of(selected.id(), seed.seed) + "\n"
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
