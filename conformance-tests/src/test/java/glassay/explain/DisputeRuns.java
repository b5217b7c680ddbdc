package glassay.explain;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import glassay.docs.DriverFinding;
import glassay.harness.runner.CaseRunner;
import glassay.harness.runner.ScriptRun;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.script.Call;
import glassay.script.Observation;
import glassay.script.parser.ScriptParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * What one implementation does on the disputes' scripts. Those of real drivers are stored, so that the page can be checked
 * without them.
 *
 * @param results by the id of each dispute that has a script
 */
record DisputeRuns(String renderer, String version, Map<String, Result> results) {
    private static final Path STORED = DriverFinding.FOLDER.resolve("dispute-results.json");

    /**
     * @param scriptCrc tells whether the script has changed since
     * @param rules those that were broken
     * @param observed what the calls returned, wrote or threw, and their errors
     */
    record Result(long scriptCrc, String status, List<String> rules, List<String> observed) {}

    /** By the name of the driver. */
    static Map<String, DisputeRuns> stored() throws IOException {
        return new ObjectMapper().readValue(STORED.toFile(), new TypeReference<>() {});
    }

    static void store(Map<String, DisputeRuns> drivers) throws IOException {
        new ObjectMapper()
                .enable(SerializationFeature.INDENT_OUTPUT, SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValue(STORED.toFile(), drivers);
    }

    /** Empty unless the implementation has run this very script. */
    Optional<Result> result(String dispute, String script) {
        return Optional.ofNullable(results.get(dispute)).filter(result -> result.scriptCrc == crc(script));
    }

    static ScriptRun run(CaseRunner runner, Dispute dispute) {
        return ScriptRun.on(
                runner,
                ScriptParser.parse(dispute.id() + ".gls", dispute.script().orElseThrow()));
    }

    static DisputeRuns on(CaseRunner runner) {
        Map<String, Result> results = Disputes.all().stream()
                .filter(dispute -> dispute.script().isPresent())
                .collect(Collectors.toMap(Dispute::id, dispute -> summarize(dispute, run(runner, dispute))));
        return new DisputeRuns(
                runner.capabilities().gl().renderer(),
                runner.capabilities().gl().version(),
                results);
    }

    private static Result summarize(Dispute dispute, ScriptRun run) {
        Judgement judgement = run.execution().judgement();
        List<String> broken = judgement.findings().stream()
                .filter(finding -> finding.kind() != Finding.Kind.CHOICE)
                .map(finding -> finding.rule().id())
                .distinct()
                .toList();
        return new Result(
                crc(dispute.script().orElseThrow()),
                judgement.status().name().toLowerCase(Locale.ROOT),
                broken,
                observed(dispute, run));
    }

    private static long crc(String script) {
        CRC32 crc = new CRC32();
        crc.update(script.getBytes(StandardCharsets.UTF_8));
        return crc.getValue();
    }

    private static List<String> observed(Dispute dispute, ScriptRun run) {
        List<Call> calls = run.parsed().script().calls();
        List<String> results = new ArrayList<>();
        for (int step = 0; step < run.execution().observations().size(); step++) {
            Observation seen = run.execution().observations().get(step);
            String observed = run.observed(step).orElseThrow();
            boolean asked = step + 1 < calls.size() && isGetError(calls.get(step + 1));
            if (seen.thrown().isPresent()) {
                results.add(printable(seen.thrown().get().types().get(0).replace("java.lang.", "")));
            } else if (calls.get(step).isEgl()
                    ? !seen.errors().isEmpty()
                    : !isGetError(calls.get(step)) && (asked || !observed.equals("no error"))) {
                results.add(printable(seen.text()
                        .map(names -> excerpt(names, dispute))
                        .orElse(observed.replace("pixel (0, 0) as", "pixel"))));
            }
        }
        return results;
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

    private static String printable(String text) {
        return text.replaceAll("[`|\\p{C}]", "?");
    }
}
