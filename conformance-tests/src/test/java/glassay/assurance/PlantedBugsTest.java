package glassay.assurance;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.catalogue.Catalogue;
import glassay.catalogue.CatalogueSample;
import glassay.report.bug.Bug;
import glassay.report.bug.Bugs;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A run reports a planted fault as one bug of the right method. {@code docs/internals/assurance.md} has the method. */
@Tag("slow")
class PlantedBugsTest {
    private static final long SEED = Long.getLong("assurance.seed", 239);
    private static final int FAULTS = CatalogueSample.IS_WHOLE ? 100 : 20;

    /** The quick run leaves out the cases that take the most time. */
    private static final PlantedBugs RUNS = new PlantedBugs(Catalogue.all().stream()
            .filter(each -> CatalogueSample.IS_WHOLE || !each.id().matches("(picture|generated|size|egl)\\..*"))
            .toList());

    private static final List<PlantedBugs.Planted> DRAWN =
            CatalogueSample.IS_WHOLE ? PlantedBugs.ofAll(SEED) : PlantedBugs.ofTable(SEED);

    @Test
    void oneFaultIsOneBugOfTheRightMethod() {
        List<PlantedBugs.Planted> missed = DRAWN.stream()
                .limit(FAULTS)
                .filter(fault -> {
                    List<Bug> bugs = Bugs.of(RUNS.results(List.of(fault)));
                    return bugs.size() != 1 || !fault.isNamedFirstBy(bugs.get(0));
                })
                .toList();

        System.out.println((FAULTS - missed.size()) + " of " + FAULTS
                + " faults are one bug of the right method. Not so: " + missed);
        assertThat(missed).hasSizeLessThanOrEqualTo(FAULTS / 10);
    }

    @Test
    void tenFaultsAtOnceAreAtMostThirteenBugs() {
        List<PlantedBugs.Planted> faults = DRAWN.stream()
                .filter(PlantedBugs.Planted::keepsTheExtensions)
                .limit(10)
                .toList();

        List<Bug> bugs = Bugs.of(RUNS.results(faults));

        assertThat(bugs).map(Bug::title).hasSizeLessThanOrEqualTo(13);
        assertThat(faults).allMatch(fault -> fault.isAmong(bugs));
    }
}
