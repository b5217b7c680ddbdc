package glassay;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import glassay.judge.rules.RuleBook;
import glassay.rule.Rule;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("glassay");

    /** Maven holds the directions between modules, but for those that come through a third module. */
    @Test
    void backendsDoNotJudgeAndReportsDoNotRunBackends() {
        noClasses()
                .that()
                .resideInAPackage("glassay.backend..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("glassay.judge..", "glassay.report..")
                .check(CODE);
        noClasses()
                .that()
                .resideInAnyPackage("glassay.judge..", "glassay.report..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("glassay.backend..")
                .check(CODE);
    }

    @Test
    void theAgentDependsOnNothing() {
        classes()
                .that()
                .resideInAPackage("glassay.agent..")
                .should()
                .onlyDependOnClassesThat()
                // The recorder extends the program's own EGLContext.
                .resideInAnyPackage("", "java..", "javax.microedition.khronos..", "glassay.agent..")
                .check(CODE);
    }

    @Test
    void theCatalogueHasTheChaptersOfTheModel() {
        assertThat(subpackages("glassay.catalogue")).containsAll(subpackages("glassay.model"));
    }

    private static List<String> subpackages(String parent) {
        return CODE.getPackage(parent).getSubpackages().stream()
                .map(JavaPackage::getRelativeName)
                .toList();
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("glassay.(*)..").should().beFreeOfCycles().check(CODE);
        slices().matching("glassay.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void backendsAndScriptsNeedNoLibrary() {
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
