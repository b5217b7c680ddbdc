package glassay.explain;

import glassay.harness.runner.CaseRunner;
import glassay.harness.runner.ScriptRun;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.script.Call;
import glassay.script.EglCalls;
import glassay.script.Observation;
import glassay.script.parser.ScriptParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What one implementation does on the disputes' scripts, as rows of docs/disputes.md. */
final class DisputeRuns {
    private DisputeRuns() {}

    static ScriptRun run(CaseRunner bench, Dispute dispute) {
        return ScriptRun.on(
                bench,
                ScriptParser.parse(dispute.id() + ".gls", dispute.script().orElseThrow()));
    }

    /** The cells after the implementation's name: by the id of each dispute with a script, and its strings under {@link DisputesPage#DRIVERS}. */
    static Map<String, String> cells(CaseRunner bench) {
        Map<String, String> cells = new HashMap<>();
        cells.put(
                DisputesPage.DRIVERS,
                code(bench.capabilities().gl().renderer()) + " | "
                        + code(bench.capabilities().gl().version()));
        Disputes.all().stream().filter(dispute -> dispute.script().isPresent()).forEach(dispute -> {
            ScriptRun run = run(bench, dispute);
            cells.put(dispute.id(), verdict(run) + " | " + results(dispute, run));
        });
        return cells;
    }

    private static String verdict(ScriptRun run) {
        Judgement judgement = run.trial().judgement();
        String broken = judgement.findings().stream()
                .filter(finding -> finding.kind() != Finding.Kind.CHOICE)
                .map(finding -> code(finding.rule().id()))
                .distinct()
                .collect(Collectors.joining(", "));
        String status = judgement.status().name().toLowerCase(Locale.ROOT);
        return broken.isEmpty() ? status : "**" + status + "** " + broken;
    }

    private static String results(Dispute dispute, ScriptRun run) {
        List<Call> calls = run.parsed().script().calls();
        List<String> results = new ArrayList<>();
        for (int step = 0; step < run.trial().observations().size(); step++) {
            Observation seen = run.trial().observations().get(step);
            String observed = run.observed(step).orElseThrow();
            boolean asked = step + 1 < calls.size() && isGetError(calls.get(step + 1));
            if (seen.thrown().isPresent()) {
                results.add(code(seen.thrown().get().types().get(0).replace("java.lang.", "")));
            } else if (EglCalls.includes(calls.get(step))
                    ? !seen.errors().isEmpty()
                    : !isGetError(calls.get(step)) && (asked || !observed.equals("no error"))) {
                results.add(code(seen.text()
                        .map(names -> excerpt(names, dispute))
                        .orElse(observed.replace("pixel (0, 0) as", "pixel"))));
            }
        }
        return String.join(", ", results);
    }

    /** It only repeats the error that is shown for the call before it. */
    private static boolean isGetError(Call call) {
        return call.signature().name().equals("glGetError");
    }

    /** The words of a long string that the ruling speaks of. */
    private static String excerpt(String words, Dispute dispute) {
        return Stream.of(words.split(" "))
                .filter(dispute.ruling()::contains)
                .collect(Collectors.joining(" ", "... ", " ..."));
    }

    private static String code(String text) {
        return "`" + text.replaceAll("[`|\\p{C}]", "?") + "`";
    }
}
