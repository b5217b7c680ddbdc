package glassay.cli;

import glassay.catalogue.Catalogue;
import glassay.catalogue.generated.Generated;
import glassay.harness.Suite;
import picocli.CommandLine;

/** The option that decides what the generated cases do. */
final class SeedOption {
    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides what the generated cases do. Default: ${DEFAULT-VALUE}.")
    long seed = Generated.DEFAULT_SEED;

    Suite suite() {
        return suite(seed);
    }

    static Suite suite(long seed) {
        return new Suite(Catalogue.all(seed), () -> Generated.fuzz(seed), id -> Generated.fuzzed(id, seed));
    }
}
