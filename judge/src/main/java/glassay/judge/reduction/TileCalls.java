package glassay.judge.reduction;

import glassay.api.Command;
import glassay.judge.picture.Tile;
import glassay.script.Argument;
import glassay.script.Call;
import glassay.script.Script;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A picture's script, cut where it enters each tile: by a viewport and a scissor box that are the tile's. */
public final class TileCalls {
    private final Script script;
    private final List<Tile> tiles;

    /** The index of each tile's first call, and last that of the read. Empty if the script is not made so. */
    private final List<Integer> starts = new ArrayList<>();

    public TileCalls(Script script, List<Tile> tiles) {
        this.script = script;
        this.tiles = tiles;
        List<Call> calls = script.calls();
        for (int step = 0; step + 1 < calls.size() && starts.size() < tiles.size(); step++) {
            Box box = tiles.get(starts.size()).box();
            if (sets(calls.get(step), Command.VIEWPORT, box) && sets(calls.get(step + 1), Command.SCISSOR, box)) {
                starts.add(step);
            }
        }
        if (starts.size() < tiles.size()) {
            starts.clear();
        } else if (!tiles.isEmpty()) {
            starts.add(calls.size() - 1);
        }
    }

    private static boolean sets(Call call, Command command, Box box) {
        return call.is(command)
                && call.arguments()
                        .equals(IntStream.of(box.x(), box.y(), box.width(), box.height())
                                .mapToObj(Argument.Scalar::new)
                                .toList());
    }

    /** The script with its set-up, some of its tiles and its read. Tiles do not rely on one another. */
    public Script only(Predicate<Tile> kept) {
        if (starts.isEmpty()) {
            return script;
        }
        List<Call> calls = new ArrayList<>(script.calls().subList(0, starts.get(0)));
        for (int index = 0; index < tiles.size(); index++) {
            if (kept.test(tiles.get(index))) {
                calls.addAll(script.calls().subList(starts.get(index), starts.get(index + 1)));
            }
        }
        calls.add(script.calls().get(script.calls().size() - 1));
        return script.with(calls);
    }

    public Script only(String label) {
        return only(tile -> tile.label().equals(label));
    }
}
