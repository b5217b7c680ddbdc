package glassay.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.kit.Cases;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import java.util.List;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    @Test
    void everyClassOfCasesIsInTheCatalogue() {
        List<JavaMethod> entries = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackagesOf(Catalogue.class).stream()
                        .flatMap(type -> type.tryGetMethod("addTo", Cases.class).stream())
                        .toList();

        assertThat(entries)
                .hasSizeGreaterThan(50)
                .allSatisfy(entry -> assertThat(entry.getCallsOfSelf())
                        .as("calls of %s", entry.getFullName())
                        .anyMatch(call -> call.getOriginOwner().isEquivalentTo(Catalogue.class)));
    }

    @Test
    void theStepsOfAGroupLieWithinThoseOfItsParent() {
        Cases cases = new Cases();
        cases.before(gl -> gl.glLineWidth(1))
                .after(gl -> gl.glFinish())
                .between(gl -> gl.glFlush())
                .add("trial.nested", gl -> gl.glPointSize(1));
        Execution run = new CaseRunner(new LocalHost(new ReferenceBackend()))
                .run(cases.toList().get(0));

        assertThat(run.script().orElseThrow().calls())
                .extracting(call -> call.signature().name())
                .containsExactly("glLineWidth", "glFlush", "glPointSize", "glFlush", "glFinish");
    }
}
