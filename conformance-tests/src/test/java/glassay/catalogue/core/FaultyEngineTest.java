package glassay.catalogue.core;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Command;
import glassay.api.ElementType;
import glassay.api.EntryPoint;
import glassay.api.Gles;
import glassay.api.Signature;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.LocalHost;
import glassay.catalogue.AlteredContext;
import glassay.catalogue.kit.Cases;
import glassay.harness.Bench;
import glassay.harness.Case;
import glassay.judge.Status;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** The cases can fail: faults put into the reference are caught, and blamed on the right rule. */
class FaultyEngineTest {
    private static final List<Case> CASES = coreCases();

    /** These have no effect that a single context can see. */
    private static final Set<Command> WITHOUT_EFFECT = EnumSet.of(Command.FLUSH, Command.FINISH);

    @Test
    void ignoringAnyOverloadFailsACase() {
        Bench sound = new Bench(new LocalHost(new ReferenceBackend()));
        Map<Signature, List<Case>> callers = new HashMap<>();
        for (Case each : CASES) {
            each.run(sound).judgement().exercised().forEach((signature, rules) -> {
                if (rules.stream()
                        .noneMatch(rule ->
                                rule.id().equals("error.ignored") || rule.id().equals("binding.exception-alone"))) {
                    callers.computeIfAbsent(signature, unused -> new ArrayList<>())
                            .add(each);
                }
            });
        }
        assertThat(callers).hasSizeGreaterThan(200);

        assertThat(callers.keySet().stream()
                        .filter(signature -> !WITHOUT_EFFECT.contains(
                                EntryPoint.of(signature).command()))
                        .filter(signature -> survives(signature, callers.getOrDefault(signature, List.of()))))
                .as("overloads that can do nothing and go unnoticed")
                .isEmpty();
    }

    @Test
    void aMisconversionIsOneCauseButAWrongValueIsItsVariables() {
        Fault scalesTokens = (method, arguments) -> {
            if (method.getName().equals("glGetFixedv")) {
                ((int[]) arguments[1])[(int) arguments[2]] *= 0x10000;
            }
        };
        Fault reportsNever = (method, arguments) -> {
            if (method.getName().equals("glGetFixedv") && arguments[0].equals(GL_FOG_HINT)) {
                ((int[]) arguments[1])[(int) arguments[2]] = GL_NEVER;
            }
        };

        assertThat(rulesBrokenInHints(scalesTokens)).hasSize(5).containsOnly("query.fixed-token");
        assertThat(rulesBrokenInHints(reportsNever)).containsExactly("state.fog-hint");
    }

    /** What is done to the arguments of a call once the reference has answered it. */
    private interface Fault {
        void alter(Method method, Object[] arguments);
    }

    private static List<String> rulesBrokenInHints(Fault fault) {
        Bench bench = bench(method -> false, fault);
        return CASES.stream()
                .filter(each -> each.id().equals("initial.table-6-19.glGetFixedv"))
                .flatMap(each -> each.run(bench).judgement().findings().stream())
                .map(finding -> finding.rule().id())
                .toList();
    }

    private static boolean survives(Signature ignored, List<Case> cases) {
        Bench bench = bench(method -> Signature.of(method).equals(ignored), (method, arguments) -> {});
        return cases.stream().noneMatch(each -> each.run(bench).judgement().status() == Status.FAIL);
    }

    private static Bench bench(Predicate<Method> ignored, Fault fault) {
        return new Bench(new LocalHost(surface -> faulty(new ReferenceBackend().open(surface), ignored, fault)));
    }

    private static Backend.Context faulty(Backend.Context real, Predicate<Method> ignored, Fault fault) {
        Object gl = Proxy.newProxyInstance(
                Gles.class.getClassLoader(), new Class<?>[] {Gles.class}, (proxy, method, arguments) -> {
                    if (ignored.test(method)) {
                        Class<?> type = method.getReturnType();
                        return type.isPrimitive() && type != void.class
                                ? ElementType.of(type).box(0)
                                : null;
                    }
                    try {
                        Object result = method.invoke(real.gl(), arguments);
                        fault.alter(method, arguments);
                        return result;
                    } catch (InvocationTargetException e) {
                        throw e.getTargetException();
                    }
                });
        return new AlteredContext(real, gl);
    }

    private static List<Case> coreCases() {
        Cases cases = new Cases();
        CoreCatalogue.addTo(cases);
        return cases.toList();
    }
}
