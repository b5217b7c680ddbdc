package glassay;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import glassay.judge.rules.RuleBook;
import glassay.rule.Rule;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("glassay");

    @Test
    void modulesDependInOneDirection() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("golden")
                .definedBy("glassay.golden..")
                .layer("backends")
                .definedBy("glassay.backend..")
                .layer("reports")
                .definedBy("glassay.report..")
                .layer("suite")
                .definedBy(
                        "glassay.catalogue..",
                        "glassay.harness..",
                        "glassay.explain..",
                        "glassay.cli..",
                        "glassay.junit..")
                .whereLayer("suite")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("reports")
                .mayOnlyBeAccessedByLayers("suite")
                .whereLayer("backends")
                .mayOnlyBeAccessedByLayers("suite")
                .whereLayer("golden")
                .mayOnlyBeAccessedByLayers("reports", "suite")
                .check(CODE);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("glassay.(*)..").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void theWorkerNeedsNoLibrary() {
        classes()
                .that()
                .resideInAnyPackage("glassay.backend", "glassay.backend.worker..", "glassay.script..", "glassay.api..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("", "java..", "javax.microedition..", "glassay..", "org.jspecify..")
                .check(CODE);
    }

    @Test
    void onlyItsBackendUsesLwjgl() {
        noClasses()
                .that()
                .resideOutsideOfPackage("glassay.backend.lwjgl..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl..")
                .check(CODE);
    }

    @Test
    void theRuleBookHoldsEveryRuleOnce() {
        Set<Class<?>> declarers = CODE.stream()
                .flatMap(type -> type.getFields().stream())
                .filter(field -> field.getModifiers().contains(JavaModifier.STATIC)
                        && field.getRawType().isEquivalentTo(Rule.class))
                .map(JavaField::getOwner)
                .<Class<?>>map(owner -> owner.reflect())
                .collect(Collectors.toSet());

        assertThat(RuleBook.CLASSES).containsAll(declarers);
        assertThat(RuleBook.all())
                .extracting(Rule::id)
                .doesNotHaveDuplicates()
                .allMatch(id -> id.matches("[a-z0-9-]+(\\.[a-z0-9-]+)+"));
    }
}
