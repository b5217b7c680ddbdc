package glassay.speed.process;

import glassay.catalogue.Catalogue;
import glassay.cli.option.CertifyOptions;
import glassay.cli.output.Summary;
import glassay.harness.Case;
import glassay.harness.certify.Certification;
import glassay.harness.certify.RunOptions;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Certifies with several copies of the catalogue, each with a seed of its own. Its argument is their number, and its
 * options are the properties that Maven's route takes.
 */
public final class MultipliedCatalogue {
    private MultipliedCatalogue() {}

    public static void main(String[] arguments) {
        RunOptions plan = CertifyOptions.fromProperties(System.getProperties());
        List<Case> cases = IntStream.range(0, Integer.parseInt(arguments[0]))
                .boxed()
                .flatMap(copy -> Catalogue.all(plan.seed() + copy).stream()
                        .map(each -> new Case(
                                each.id() + ".copy-" + copy,
                                each.subject(),
                                each.needs(),
                                each.rules(),
                                each.isPicture(),
                                each.procedure())))
                .toList();
        int status;
        try (Certification run = Certification.start(plan, cases)) {
            IntStream.range(0, run.cases().size()).forEach(run::result);
            status = new Summary(run.finish(), Optional.of(plan.out())).close(plan.gate(), System.out::println);
        }
        System.exit(status);
    }
}
