package glassay.cli;

import glassay.catalogue.Catalogue;
import glassay.harness.Case;
import glassay.harness.Device;
import glassay.harness.PictureCase;
import glassay.harness.UsageException;
import glassay.script.ScriptText;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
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
    DeviceOptions options = new DeviceOptions();

    @CommandLine.Spec
    CommandLine.Model.@Nullable CommandSpec spec;

    @Override
    public void run() {
        Device device = options.device();
        List<Case> cases = filters.selection().of(Catalogue.all()).stream()
                .filter(each -> !pictures || PictureCase.canJudge(each, device))
                .toList();
        if (cases.isEmpty()) {
            throw new UsageException("check-image can judge none of these cases for the device as described."
                    + " Select others, or say what the device has with --extensions, --limit and --subpixel-bits.");
        }
        PrintWriter out = Objects.requireNonNull(spec).commandLine().getOut();
        cases.forEach(each -> out.println(script ? script(each, device, cases.size() == 1) : each.id()));
    }

    private static String script(Case selected, Device device, boolean alone) {
        try {
            return "// " + selected.id() + "\n" + ScriptText.of(device.script(selected));
        } catch (Case.Unsupported e) {
            String problem = selected.id() + " has no script for the device as described: " + e.getMessage() + ".";
            if (alone) {
                throw new UsageException(problem + " Say what the device has with --extensions and --limit.", e);
            }
            return "// " + problem + "\n";
        }
    }
}
