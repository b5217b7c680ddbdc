package glassay.cli;

import glassay.catalogue.Catalogue;
import glassay.harness.Case;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code glassay list}. */
@CommandLine.Command(name = "list", description = "Prints the id of each case, one to a line.")
final class ListCommand implements Runnable {
    @CommandLine.Mixin
    FilterOptions filters = new FilterOptions();

    @CommandLine.Spec
    CommandLine.Model.@Nullable CommandSpec spec;

    @Override
    public void run() {
        Objects.requireNonNull(spec)
                .commandLine()
                .getOut()
                .println(filters.selection().of(Catalogue.all()).stream()
                        .map(Case::id)
                        .collect(Collectors.joining(System.lineSeparator())));
    }
}
