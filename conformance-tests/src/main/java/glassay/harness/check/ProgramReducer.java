package glassay.harness.check;

import glassay.api.Command;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.execution.Reduction;
import glassay.judge.finding.Blame;
import glassay.judge.finding.Finding;
import glassay.judge.program.Excerpts;
import glassay.judge.reduction.DataReducer;
import glassay.script.Call;
import glassay.script.Script;
import glassay.script.trace.Cursor;
import glassay.script.trace.Event;
import glassay.script.trace.Place;
import glassay.script.trace.ReplayCalls;
import glassay.script.trace.Trace;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a short script for a finding that a backend has shown somewhere in a long program. */
record ProgramReducer(ReplayDevice device) {
    /** A round of the reducer has a budget that suits a case, and keeps every call that gives the worst pixel its colours. */
    private static final int MOST_ROUNDS = 6;

    /**
     * What came of it.
     *
     * @param firstWrongDraw for a picture: the draw or clear after which a read first shows it wrong
     */
    record Result(Reduction reduction, Blame blame, Optional<LastDraws.Draw> firstWrongDraw) {}

    private record Attempt(List<Excerpts.Line> lines, Execution execution, Finding finding) {}

    /** Empty if no excerpt shows the finding again. {@code trace} asks for pictures. */
    Optional<Result> reduce(Trace trace, Place place, Finding finding) throws IOException {
        Optional<Attempt> shown = Optional.empty();
        for (Iterator<List<Excerpts.Line>> candidates =
                        excerpts(trace, place, finding).candidates().iterator();
                shown.isEmpty() && candidates.hasNext(); ) {
            // What only other scripts bring about is no reproducer.
            device.runner().connection().reset();
            shown = attempt(candidates.next(), finding);
        }
        return shown.flatMap(
                whole -> finding.picture().isPresent() ? reducePicture(whole) : reduce(whole, Optional.empty()));
    }

    private Excerpts excerpts(Trace trace, Place end, Finding finding) throws IOException {
        Excerpts excerpts = new Excerpts();
        ReplayCalls translation = device.callsFor(trace, ReplayCalls.Names.DISTINCT);
        Cursor cursor = device.survey().cursor();
        translation.start().forEach(call -> excerpts.add(new Excerpts.Line(call, cursor.place())));
        for (Optional<Event> next = trace.next(); next.isPresent(); next = trace.next()) {
            Event event = next.get();
            cursor.advance(event);
            // The judge counts the read of a picture as a call only if it does not return.
            int unreturned = event instanceof Event.Picture && finding.symptom().isFatal() ? 1 : 0;
            boolean isThere = cursor.calls() + unreturned >= end.call() && cursor.frame() >= end.frame();
            if (event instanceof Event.Picture && !isThere) {
                continue;
            }
            ReplayCalls.Step step = translation.of(event);
            boolean isLast = isThere
                    && step.own() >= 0
                    && step.calls().get(step.own()).name().equals(finding.entryPoint());
            step.calls()
                    .subList(0, isLast ? step.own() + 1 : step.calls().size())
                    .forEach(call -> excerpts.add(new Excerpts.Line(call, cursor.place())));
            if (isLast || cursor.frame() > end.frame()) {
                break;
            }
        }
        return excerpts;
    }

    /** An excerpt may draw another picture than the program did, so any wrong one will do. */
    private Optional<Attempt> attempt(List<Excerpts.Line> lines, Finding like) {
        return attempt(
                lines, device.script(lines.stream().map(Excerpts.Line::call).toList()), like);
    }

    private Optional<Attempt> attempt(List<Excerpts.Line> lines, Script script, Finding like) {
        Execution execution = device.runner().run(script, List.of());
        return execution.judgement().findings().stream()
                .filter(other -> like.picture().isPresent()
                        ? other.picture().isPresent() && other.kind() == like.kind()
                        : other.cause().equals(like.cause()))
                .findFirst()
                .map(found -> new Attempt(lines, execution, found));
    }

    private Optional<Result> reducePicture(Attempt whole) {
        List<Excerpts.Line> lines = whole.lines;
        Excerpts.Line read = lines.get(lines.size() - 1);
        int[] draws = IntStream.range(0, lines.size())
                .filter(step -> lines.get(step).place().frame() == read.place().frame()
                        && lines.get(step).call().isGl(Command::paints))
                .toArray();
        // The picture is wrong after the draw at index 'wrong', and not after the one at 'right'.
        int right = -1;
        int wrong = draws.length - 1;
        Attempt shortest = whole;
        while (wrong - right > 1) {
            int middle = (right + wrong) / 2;
            Optional<Attempt> shorter = attempt(
                    Stream.concat(lines.stream().limit(draws[middle] + 1L), Stream.of(read))
                            .toList(),
                    whole.finding);
            shortest = shorter.orElse(shortest);
            right = shorter.isPresent() ? right : middle;
            wrong = shorter.isPresent() ? middle : wrong;
        }
        if (wrong < 0) {
            return reduce(whole, Optional.empty());
        }
        Excerpts.Line first = lines.get(draws[wrong]);
        List<Excerpts.Line> alone = shortest.lines.stream()
                .filter(line ->
                        line.place().equals(first.place()) || !line.call().isGl(Command::draws))
                .toList();
        return reduce(
                attempt(alone, whole.finding).orElse(shortest),
                Optional.of(new LastDraws.Draw(first.place(), first.call())));
    }

    /** In a script about EGL a wrong picture is put down to EGL, so that is left out wherever one context shows the same. */
    private Attempt withoutEgl(Attempt shown) {
        List<Excerpts.Line> lines =
                shown.lines.stream().filter(line -> !line.call().isEgl()).toList();
        List<Call> calls = lines.stream().map(Excerpts.Line::call).toList();
        return lines.size() == shown.lines.size()
                ? shown
                : device.surfaces().stream()
                        .flatMap(surface ->
                                attempt(lines, new Script(surface, Script.Errors.POLLED, calls), shown.finding)
                                        .stream())
                        .findFirst()
                        .orElse(shown);
    }

    private Optional<Result> reduce(Attempt shown, Optional<LastDraws.Draw> draw) {
        Attempt start = withoutEgl(shown);
        CaseRunner runner = device.runner();
        Optional<Reduction> reduced = runner.reduce(start.execution, start.finding);
        int before = start.lines.size();
        for (int round = 1;
                round < MOST_ROUNDS
                        && reduced.isPresent()
                        && reduced.get().script().calls().size() < before;
                round++) {
            Reduction soFar = reduced.get();
            before = soFar.script().calls().size();
            reduced = runner.reduce(
                    new Execution(start.execution.judgement(), soFar.script(), "", List.of(), List.of()),
                    soFar.finding());
        }
        return reduced.map(reduction -> DataReducer.reduce(script -> runner.run(script, List.of()), reduction))
                .map(reduction -> new Result(reduction, runner.blame(reduction).blame(), draw));
    }
}
