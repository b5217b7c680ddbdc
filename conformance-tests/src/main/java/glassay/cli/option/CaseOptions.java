package glassay.cli.option;

import glassay.catalogue.Catalogue;
import glassay.catalogue.generated.GeneratedCases;
import glassay.harness.certify.CaseFilter;
import glassay.harness.certify.CaseSource;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that choose cases, and decide what the generated ones do. */
public final class CaseOptions {
    @Option(
            names = "--include",
            paramLabel = "GLOB",
            split = ",",
            description = "Only the cases that match, such as 'texgen' or '*.glTexGenx*'.")
    List<String> includes = new ArrayList<>();

    @Option(names = "--exclude", paramLabel = "GLOB", split = ",", description = "Leaves out the cases that match.")
    List<String> excludes = new ArrayList<>();

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides what the generated cases do. Default: ${DEFAULT-VALUE}.")
    public long seed = GeneratedCases.DEFAULT_SEED;

    public CaseFilter filter() {
        return new CaseFilter(includes, excludes);
    }

    /** All that there is to choose from. */
    public static CaseSource source(long seed) {
        return new CaseSource(
                Catalogue.all(seed), () -> GeneratedCases.fuzz(seed), id -> GeneratedCases.fuzzed(id, seed));
    }
}
