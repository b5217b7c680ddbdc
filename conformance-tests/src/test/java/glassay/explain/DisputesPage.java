package glassay.explain;

import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes docs/disputes.md. The page is also the record of what the drivers did, so that it can be checked without them. */
final class DisputesPage {
    static final String REFERENCE = "reference";
    static final List<String> IMPLEMENTATIONS = List.of(REFERENCE, "llvmpipe", "softpipe", "ANGLE");
    static final String DRIVERS = "Implementations";
    static final String NOT_RUN = "not run | ";

    private final String before;
    private final Map<String, Map<String, String>> fresh;

    /**
     * @param before the page as it stands, whose rows are kept for a driver that did not run, where the script is the same
     * @param fresh the cells of each implementation that did
     */
    DisputesPage(String before, Map<String, Map<String, String>> fresh) {
        this.before = before;
        this.fresh = fresh;
    }

    String text() throws IOException {
        StringBuilder page = new StringBuilder();
        try (InputStream in = DisputesPage.class.getResourceAsStream("disputes-introduction.md")) {
            page.append(new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n"));
        }
        page.append("\n### " + DRIVERS + "\n\n").append(table(DRIVERS, "", "`GL_RENDERER` | `GL_VERSION`"));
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
        return page.toString();
    }

    private String section(Dispute dispute) {
        String positions = dispute.positions().stream()
                .map(position -> "- *" + position.source() + ":* " + position.says() + "\n")
                .collect(Collectors.joining());
        String rules = RuleSearch.settling(dispute).stream()
                .map(rule -> "`" + rule.id() + "` (" + TextPage.strength(rule) + ")")
                .collect(Collectors.joining(", "));
        String evidence = dispute.script()
                .map(script -> "```\n" + script + "```\n\n")
                .map(script -> script + table(dispute.id(), script, "Verdict | Results"))
                .orElseGet(() -> dispute.whyNoScript().orElseThrow() + "\n");
        return "\n### " + dispute.id() + "\n\n" + dispute.question() + "\n\n" + positions + "\n**Ruling.** "
                + dispute.ruling() + "\n\nRules: " + rules + ".\n\n" + evidence;
    }

    private String table(String heading, String script, String columns) {
        return IMPLEMENTATIONS.stream()
                .map(name -> "| " + name + " | "
                        + (fresh.containsKey(name) ? fresh.get(name).get(heading) : recorded(heading, script, name))
                        + " |\n")
                .collect(Collectors.joining("", "| | " + columns + " |\n|---|---|---|\n", ""));
    }

    private String recorded(String heading, String script, String name) {
        String start = "| " + name + " | ";
        return Stream.of(before.split("\n### "))
                .filter(section -> section.startsWith(heading + "\n") && section.contains(script))
                .flatMap(String::lines)
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length(), line.length() - " |".length()))
                .findFirst()
                .orElse(NOT_RUN);
    }
}
