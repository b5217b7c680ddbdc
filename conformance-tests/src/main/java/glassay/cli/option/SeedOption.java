package glassay.cli.option;

import glassay.catalogue.Catalogue;
import glassay.catalogue.generated.GeneratedCases;
import glassay.harness.certify.CaseSource;
import picocli.CommandLine;

/** The option that decides what the generated cases do. */
public final class SeedOption {
    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides what the generated cases do. Default: ${DEFAULT-VALUE}.")
    public long seed = GeneratedCases.DEFAULT_SEED;

    public CaseSource suite() {
        return suite(seed);
    }

    public static CaseSource suite(long seed) {
        return new CaseSource(
                Catalogue.all(seed), () -> GeneratedCases.fuzz(seed), id -> GeneratedCases.fuzzed(id, seed));
    }
}
