package glassay.cli.option;

import glassay.harness.certify.CaseFilter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that choose cases. */
public final class FilterOptions {
    @Option(
            names = "--include",
            paramLabel = "GLOB",
            split = ",",
            description = "Only the cases that match, such as 'texgen' or '*.glTexGenx*'.")
    List<String> includes = new ArrayList<>();

    @Option(names = "--exclude", paramLabel = "GLOB", split = ",", description = "Leaves out the cases that match.")
    List<String> excludes = new ArrayList<>();

    public CaseFilter selection() {
        return new CaseFilter(includes, excludes);
    }
}
