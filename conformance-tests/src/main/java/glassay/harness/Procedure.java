package glassay.harness;

import glassay.judge.execution.Execution;
import glassay.judge.finding.Judgement;
import glassay.judge.picture.Tile;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.recording.Recording;
import glassay.state.image.SurfaceFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The scripts of a case, in order. Most cases have one; a later script may depend on what came of an earlier one. */
public sealed interface Procedure {
    /**
     * A script to replay and judge.
     *
     * @param surface the one to ask the backend for, which may have fewer bits than the script's
     * @param tiles those of the picture that its last call reads, if it has any
     */
    record Single(SurfaceFormat surface, Script script, List<Tile> tiles, Mode mode) implements Procedure {}

    /** One procedure, and then the one that its result leads to. */
    record Sequence(Procedure first, Function<Execution, Procedure> next) implements Procedure {}

    /** A result that needs no more scripts. */
    record Done(Execution result) implements Procedure {}

    /** How a script is adapted to the implementation. */
    enum Mode {
        /** The tiles and the queries that need what it lacks are left out. */
        FILTERED,
        /** The script is unsupported unless it has all that the script uses. */
        WHOLE,
        /** Every call is made. */
        UNFILTERED,
        /** Every call is made, and the script is about no one of them, so a picture may stay inconclusive. */
        SEQUENCE,
        /** Every call is made, and the script is one of many edits of another, so any restored context will do. */
        EXPERIMENT,
        /** Every call is made, with Khronos's numbers for the tokens and not those that it declares. */
        UNTRANSLATED
    }

    /** Records a script about GL for an implementation. */
    static <T extends Recording> Procedure record(
            Capabilities implementation, SurfaceFormat surface, Class<T> type, Consumer<? super T> calls) {
        return record(implementation, surface, type, calls, List.of());
    }

    /** The same for a script whose last call reads a picture of these tiles. */
    static <T extends Recording> Procedure record(
            Capabilities implementation,
            SurfaceFormat surface,
            Class<T> type,
            Consumer<? super T> calls,
            List<Tile> tiles) {
        return new Single(surface, Recorder.record(implementation.gl(surface), type, calls), tiles, Mode.FILTERED);
    }

    /** A finished script, about GL or EGL. */
    static Procedure of(Script script, Mode mode) {
        return new Single(script.surface(), script, List.of(), mode);
    }

    static Procedure done(Execution result) {
        return new Done(result);
    }

    /** For a case that judges what the implementation declares, and makes no call. */
    static Procedure done(Judgement judgement) {
        return new Done(Execution.of(judgement));
    }

    default Procedure then(Function<Execution, Procedure> next) {
        return new Sequence(this, next);
    }

    /** Amends the result, as a case does that checks several reads against each other. */
    default Procedure map(UnaryOperator<Execution> check) {
        return then(result -> done(check.apply(result)));
    }
}
