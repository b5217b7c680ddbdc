package glassay.catalogue.generated.calls;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.assurance.AlteredReference;
import glassay.assurance.Interception;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.generated.GeneratedCases;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.finding.Status;
import glassay.script.Call;
import glassay.script.Memory;
import glassay.script.Script;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.object.Framebuffer;
import glassay.state.token.texture.TextureKind;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class CallFamiliesTest {
    private static final Set<String> REACHED = new HashSet<>();
    private static final Map<String, Execution> RESULTS = new TreeMap<>();

    @BeforeAll
    static void runTheDefaultCasesOnAWatchedReference() {
        CaseRunner runner = new CaseRunner(
                new LocalHost(new AlteredReference(Extension.IMPLEMENTED, method -> true, CallFamiliesTest::watch)));
        cases(GeneratedCases.DEFAULT_SEED).forEach(each -> RESULTS.put(each.id(), runner.run(each)));
    }

    @Test
    void theReferencePassesAndEveryCallIsJudged() {
        assertThat(RESULTS).hasSizeGreaterThan(30).allSatisfy((id, result) -> {
            assertThat(result.judgement().status()).as(id).isEqualTo(Status.PASS);
            Script script = result.script().orElseThrow();
            assertThat(new CaseRunner(new LocalHost(new ReferenceBackend()))
                            .run(script, List.of())
                            .judgement()
                            .lostAt())
                    .as(id)
                    .isEmpty();
        });
    }

    @Test
    void theyUseEveryCommandAndEveryKindOfCarrier() {
        List<Call> calls = RESULTS.values().stream()
                .flatMap(result -> result.script().orElseThrow().calls().stream())
                .toList();

        assertThat(calls.stream()
                        .map(call -> EntryPoint.of(call.signature()).command())
                        .distinct())
                .containsExactlyInAnyOrder(Command.values());
        assertThat(calls.stream()
                        .flatMap(call -> call.memories().values().stream())
                        .map(Memory::carrier)
                        .distinct())
                .containsExactlyInAnyOrder(Memory.Carrier.values());
    }

    @Test
    void theyReachTheStatesThatNeedManyCalls() {
        assertThat(REACHED)
                .containsExactlyInAnyOrder(
                        "a complete framebuffer",
                        "a complete cube map",
                        "a deleted attachment",
                        "the last unit",
                        "a full stack");
    }

    @Test
    void theSeedAloneDecidesAScript() {
        CaseRunner runner = new CaseRunner(new LocalHost(new ReferenceBackend()));
        Case again = cases(GeneratedCases.DEFAULT_SEED).get(5);

        assertThat(runner.run(again).script()).isEqualTo(RESULTS.get(again.id()).script());
        assertThat(runner.run(cases(1).get(5)).script())
                .isNotEqualTo(RESULTS.get(again.id()).script());
    }

    @Test
    void anImplementationWithoutExtensionsPassesToo() {
        CaseRunner runner = new CaseRunner(new LocalHost(new ReferenceBackend(Set.of())));
        List<Case> cases = cases(2);

        for (int index = 0; index < cases.size(); index += 6) {
            assertThat(runner.run(cases.get(index)).judgement().status()).isEqualTo(Status.PASS);
        }
    }

    private static List<Case> cases(long seed) {
        return GeneratedCases.of(seed).stream()
                .filter(each -> CallFamilies.ALL.stream()
                        .anyMatch(family -> each.id().startsWith("generated." + family.name() + ".")))
                .toList();
    }

    private static Object watch(Interception call) throws Throwable {
        Object result = call.proceed();
        ContextState state = call.state();
        Optional<Framebuffer> bound = state.get(StateTable.FRAMEBUFFER);
        note("a complete framebuffer", bound.isPresent() && Objects.equals(result, GL_FRAMEBUFFER_COMPLETE_OES));
        note(
                "a deleted attachment",
                bound.stream()
                        .flatMap(each -> each.attachments().values().stream())
                        .anyMatch(each -> each.object().isDeleted()));
        note(
                "the last unit",
                state.get(StateTable.ACTIVE_TEXTURE) == state.capabilities().textureUnits() - 1
                        && call.method().getName().startsWith("glTexEnv"));
        note("a full stack", Objects.equals(result, GL_STACK_OVERFLOW));
        note(
                "a complete cube map",
                call.method().getName().equals("glTexImage2D")
                        && state.texture(TextureKind.CUBE_MAP).isMipmapComplete());
        return result;
    }

    private static void note(String state, boolean holds) {
        if (holds) {
            REACHED.add(state);
        }
    }
}
