package glassay.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Extension;
import glassay.api.Signature;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.judge.rules.RuleBook;
import glassay.rule.Rule;
import glassay.rule.statement.Statements;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL10Ext;
import javax.microedition.khronos.opengles.GL11;
import javax.microedition.khronos.opengles.GL11Ext;
import javax.microedition.khronos.opengles.GL11ExtensionPack;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What the whole catalogue reaches, with all, none and some of the extensions of the reference. */
class CoverageTest {
    private static final Map<String, Judgement> JUDGEMENTS = new TreeMap<>();
    private static final Map<Signature, Set<String>> EXERCISED = new HashMap<>();

    /** These take most of the time, and reach no new rule with fewer extensions. */
    private static final Predicate<Case> COSTLY = each -> each.id().matches("(picture|size|generated)\\..*")
            && !each.id().equals(ReferenceExtensions.OVERRULED_PICTURE);

    @BeforeAll
    static void runTheCatalogue() {
        JUDGEMENTS.putAll(run("all", ReferenceExtensions.ALL, each -> true));
        JUDGEMENTS.putAll(run("none", ReferenceExtensions.NONE, COSTLY.negate()));
        JUDGEMENTS.putAll(run("some", ReferenceExtensions.SOME, COSTLY.negate()));
        for (Judgement judgement : JUDGEMENTS.values()) {
            judgement
                    .exercised()
                    .forEach((signature, rules) -> rules.forEach(rule -> EXERCISED
                            .computeIfAbsent(signature, unused -> new HashSet<>())
                            .add(rule.id())));
        }
    }

    @Test
    void theReferencePassesWhateverItSupports() {
        assertNothingWrong(JUDGEMENTS);
    }

    @Test
    @Tag("slow")
    void theReferencePassesTheCostlyCasesWithFewerExtensionsToo() {
        assertNothingWrong(run("none", ReferenceExtensions.NONE, COSTLY));
        assertNothingWrong(run("some", ReferenceExtensions.SOME, COSTLY));
    }

    /** The judge checks the bounds of a call's writes only once it has seen the call accepted. */
    @Test
    void everyDeclarationIsCalledAndAcceptedWhereItCanBe() {
        List<Signature> declarations = Stream.of(
                        GL10.class, GL10Ext.class, GL11.class, GL11Ext.class, GL11ExtensionPack.class)
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .map(Signature::of)
                .toList();
        assertThat(declarations).hasSize(270);

        // The only compressed formats of ES 1.1 are paletted, and those have no sub-images (§3.7.4).
        List<Signature> neverAccepted = declarations.stream()
                .filter(signature -> !rulesOf(signature).contains("output.bounds"))
                .toList();
        assertThat(neverAccepted).extracting(Signature::name).containsOnly("glCompressedTexSubImage2D");
        assertThat(rulesOf(neverAccepted.get(0))).contains("image.compressed.sub");
    }

    @Test
    void everyRuleHasACaseOrAReason() {
        assertThat(rulesWithoutCase().filter(id -> !Untested.reasons().containsKey(id)))
                .as("rules with neither a case nor a reason in Untested")
                .isEmpty();
    }

    /** Only an implementation unlike the reference can reach some rules. {@link Untested} says why. */
    @Test
    void everyRuleOfAStatementIsTestedByACaseThatTheStatementNames() {
        Map<String, Set<String>> casesByRule = new HashMap<>();
        JUDGEMENTS.forEach((run, judgement) -> judgement.exercised().values().stream()
                .flatMap(Set::stream)
                .forEach(rule -> casesByRule
                        .computeIfAbsent(rule.id(), unused -> new HashSet<>())
                        .add(run.substring(0, run.indexOf(' ')))));
        assertThat(Statements.all().stream()
                        .flatMap(statement -> statement.rules().stream()
                                .filter(id -> !Untested.reasons().containsKey(id))
                                .filter(id -> casesByRule.getOrDefault(id, Set.of()).stream()
                                        .noneMatch(statement::isShownBy))
                                .map(id -> id + ", of: " + statement.text())))
                .isEmpty();
    }

    @Test
    void noReasonIsStale() {
        assertThat(Untested.reasons().keySet())
                .as("the reasons in Untested, whose rules must exist and have no case")
                .isSubsetOf(rulesWithoutCase().toList());
    }

    private static Map<String, Judgement> run(String capabilities, Set<Extension> extensions, Predicate<Case> wanted) {
        CaseRunner runner = new CaseRunner(new LocalHost(new ReferenceBackend(extensions)));
        Map<String, Judgement> judgements = new TreeMap<>();
        CatalogueSample.ofCatalogue().stream()
                .filter(wanted)
                .forEach(each -> judgements.put(
                        each.id() + " with " + capabilities, runner.run(each).judgement()));
        return judgements;
    }

    private static void assertNothingWrong(Map<String, Judgement> judgements) {
        assertThat(judgements).isNotEmpty();
        assertThat(judgements.entrySet().stream()
                        .filter(entry -> !Set.of(Status.PASS, Status.UNSUPPORTED)
                                .contains(entry.getValue().status()))
                        .map(entry -> entry.getKey() + ": " + entry.getValue().findings()
                                + entry.getValue().note()))
                .isEmpty();
    }

    private static Set<String> rulesOf(Signature signature) {
        return EXERCISED.getOrDefault(signature, Set.of());
    }

    private static Stream<String> rulesWithoutCase() {
        Set<String> exercised = EXERCISED.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
        return RuleBook.all().stream().map(Rule::id).filter(id -> !exercised.contains(id));
    }
}
