package glassay.judge;

import glassay.engine.Reply;
import glassay.model.pixel.Picture;
import glassay.model.pixel.Readout;
import glassay.model.pixel.Reads;
import glassay.rule.Rule;
import glassay.rule.Strength;
import glassay.script.Call;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says which tiles of a picture are wrong, and whether the picture could have shown a fault at all. */
final class PictureJudge {
    /** How many other wrong tiles a finding names in its text. Its picture has them all. */
    private static final int MOST_LABELS = 8;

    private final Picture picture;
    private final Reply reply;
    private final Readout pixels;
    private final List<Tile> tiles;
    private final Rule untiled;

    /** A tile, or with none the rest of the picture, and its worst pixel. */
    private record Departure(Optional<Tile> tile, int worst) {}

    /** {@code untiled} is the rule that a wrong pixel breaks outside every tile. */
    PictureJudge(Picture picture, Reply reply, List<Tile> tiles, Rule untiled) {
        this.untiled = untiled;
        this.picture = picture;
        this.reply = reply;
        this.pixels = picture.compare(reply);
        this.tiles = tiles;
    }

    /** One finding for each rule that some pixel breaks. */
    List<Finding> findings(int step, Call call) {
        List<Departure> departures = new ArrayList<>();
        BitSet tiled = new BitSet();
        for (Tile tile : tiles) {
            pixels.within(tile.box()).forEach(tiled::set);
            pixels.worst(pixels.within(tile.box()))
                    .ifPresent(worst -> departures.add(new Departure(Optional.of(tile), worst)));
        }
        pixels.worst(pixels.within(pixels.area()).filter(index -> !tiled.get(index)))
                .ifPresent(worst -> departures.add(new Departure(Optional.empty(), worst)));
        return departures.stream()
                .collect(Collectors.groupingBy(this::broken, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> finding(group.getKey(), group.getValue(), step, call))
                .toList();
    }

    /** Why the picture is no proof that the implementation is right, if it is none. */
    Optional<String> blindness() {
        for (Tile tile : tiles) {
            Optional<String> unseen = tile.faults().entrySet().stream()
                    .filter(fault -> !fails(tile, fault.getValue()))
                    .map(Map.Entry::getKey)
                    .findFirst();
            if (unseen.isPresent()) {
                return Optional.of("tile '" + tile.label() + "' would not fail with the fault '" + unseen.get() + "'");
            }
        }
        return picture.allowsAnything(reply)
                ? Optional.of("every colour is legal in each of its pixels")
                : Optional.empty();
    }

    /** Where the fault changes nothing, the reference can be outside only because its images have other bit depths. */
    private boolean fails(Tile tile, int[] faulty) {
        int[] places = pixels.within(tile.box()).toArray();
        return places.length == faulty.length
                && IntStream.range(0, places.length)
                        .anyMatch(i -> faulty[i] != tile.right()[i]
                                && pixels.excess(places[i], faulty[i]) > pixels.tolerance());
    }

    private Rule broken(Departure departure) {
        return pixels.excess(departure.worst) <= pixels.tolerance()
                ? Reads.BINDING_STEPS
                : departure.tile.map(Tile::rule).orElse(untiled);
    }

    private Finding finding(Rule rule, List<Departure> group, int step, Call call) {
        Departure worst = Collections.max(group, Comparator.comparingInt(each -> pixels.excess(each.worst)));
        Map<String, Box> wrong = new LinkedHashMap<>();
        group.forEach(each -> each.tile.ifPresent(tile -> wrong.put(tile.label(), tile.box())));
        List<String> others = group.stream()
                .filter(each -> !each.equals(worst))
                .flatMap(each -> each.tile.stream())
                .map(tile -> "'" + tile.label() + "'")
                .toList();
        String also = others.isEmpty()
                ? ""
                : "; also wrong: " + String.join(", ", others.subList(0, Math.min(MOST_LABELS, others.size())))
                        + (others.size() > MOST_LABELS ? " and " + (others.size() - MOST_LABELS) + " more" : "");
        return Finding.of(
                        rule.strength() == Strength.TOLERATE ? Finding.Kind.WARNING : Finding.Kind.FAILURE,
                        rule,
                        step,
                        call,
                        worst.tile
                                        .map(tile -> "in tile '" + tile.label() + "', ")
                                        .orElse("")
                                + pixels.allowed(worst.worst),
                        pixels.seen(worst.worst) + also)
                .showing(new WrongPicture(pixels, wrong, worst.worst));
    }
}
