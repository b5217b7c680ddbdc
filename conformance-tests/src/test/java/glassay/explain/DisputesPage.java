package glassay.explain;

import glassay.docs.GeneratedPage;
import glassay.report.Printable;
import glassay.report.coverage.Coverage;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Makes {@code docs/generated/disputes.md} from what each implementation does, by its name. */
record DisputesPage(Map<String, DisputeRuns> runs) {
    static final String REFERENCE = "reference";
    static final List<String> IMPLEMENTATIONS = List.of(REFERENCE, "llvmpipe", "softpipe", "ANGLE");
    static final String NOT_RUN = "not run | ";

    GeneratedPage page() {
        StringBuilder page = new StringBuilder("\n### Implementations\n\n");
        page.append(table("`GL_RENDERER` | `GL_VERSION`", run -> "`" + run.renderer() + "` | `" + run.version() + "`"));
        Map<String, List<Dispute>> topics = Disputes.all().stream()
                .collect(Collectors.groupingBy(Dispute::topic, LinkedHashMap::new, Collectors.toList()));
        page.append("\n## Contents\n\n| Topic | Disputes |\n|---|---|\n");
        topics.forEach((topic, disputes) -> page.append("| " + topic + " | "
                + disputes.stream()
                        .map(dispute -> "[" + dispute.id() + "](#" + dispute.id() + ")")
                        .collect(Collectors.joining(", "))
                + " |\n"));
        topics.forEach((topic, disputes) -> {
            page.append("\n## " + topic + "\n");
            disputes.forEach(dispute -> page.append(section(dispute)));
        });
        return new GeneratedPage("disputes", page.toString());
    }

    private String section(Dispute dispute) {
        String positions = dispute.positions().stream()
                .map(position -> "- *" + position.source() + ":* " + position.says() + "\n")
                .collect(Collectors.joining());
        String rules = Coverage.rulesSettling(dispute).stream()
                .map(rule -> "`" + rule.id() + "` (" + Printable.label(rule.strength()) + ")")
                .collect(Collectors.joining(", "));
        String evidence = dispute.script()
                .map(script -> "```\n" + script + "```\n\n"
                        + table(
                                "Verdict | Results",
                                run -> run.result(dispute.id(), script)
                                        .map(DisputesPage::cells)
                                        .orElse(NOT_RUN)))
                .orElseGet(() -> dispute.whyNoScript().orElseThrow() + "\n");
        return "\n### " + dispute.id() + "\n\n" + dispute.question() + "\n\n" + positions + "\n**Ruling.** "
                + dispute.ruling() + "\n\nRules: " + rules + ".\n\n" + evidence;
    }

    private String table(String columns, Function<DisputeRuns, String> cells) {
        return IMPLEMENTATIONS.stream()
                .map(name -> "| " + name + " | " + cells.apply(Objects.requireNonNull(runs.get(name))) + " |\n")
                .collect(Collectors.joining("", "| | " + columns + " |\n|---|---|---|\n", ""));
    }

    private static String cells(DisputeRuns.Result result) {
        String verdict = result.rules().isEmpty()
                ? result.status()
                : "**" + result.status() + "** " + GeneratedPage.code(result.rules());
        return verdict + " | " + GeneratedPage.code(result.observed());
    }
}
