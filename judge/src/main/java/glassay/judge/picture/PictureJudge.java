package glassay.judge.picture;

import glassay.engine.Reply;
import glassay.judge.finding.Finding;
import glassay.judge.finding.PixelError;
import glassay.judge.finding.WrongPicture;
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
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says which tiles of a picture are wrong, and whether the picture could have shown a fault at all. */
public final class PictureJudge {
    /** How many other wrong tiles a finding names in its text. Its picture has them all. */
    private static final int MOST_LABELS = 8;

    private final Picture picture;
    private final Reply reply;
    private final Readout pixels;
    private final List<Tile> tiles;

    /** The wrong pixels outside every tile, by their rule. */
    private final Map<Rule, BitSet> untiled = new LinkedHashMap<>();

    /** The rule for a pixel outside every tile, by its window coordinates. */
    interface Untiled {
        Rule at(int x, int y);
    }

    /** A tile, or with none the rest of the picture, with its worst pixel and how wrong it is in all. */
    private record WrongRegion(Optional<Tile> tile, Rule rule, int worst, PixelError extent) {}

    public PictureJudge(Picture picture, Reply reply, List<Tile> tiles, Untiled rules) {
        this.picture = picture;
        this.reply = reply;
        this.tiles = tiles;
        // Only a finding's picture, and the faults that tiles must show, need the limits of pixels that are right.
        if (tiles.isEmpty() && picture.screen(reply).largestExcess() == 0) {
            pixels = picture.screen(reply);
            return;
        }
        pixels = picture.compare(reply);
        BitSet tiled = new BitSet();
        tiles.forEach(tile -> pixels.within(tile.box()).forEach(tiled::set));
        Box area = pixels.area();
        pixels.within(area)
                .filter(index -> !tiled.get(index) && pixels.excess(index) > 0)
                .forEach(index -> untiled.computeIfAbsent(
                                rules.at(area.x() + index % area.width(), area.y() + index / area.width()),
                                unused -> new BitSet())
                        .set(index));
    }

    /** A rule by which a pixel outside its limits may be right, although the model cannot tell. */
    public Optional<Rule> inconclusiveRule() {
        return untiled.keySet().stream().filter(PictureJudge::allowsAnyPixel).findFirst();
    }

    private static boolean allowsAnyPixel(Rule rule) {
        return rule.strength() == Strength.ALLOW || rule.strength() == Strength.UNDEFINED;
    }

    /** One finding for each rule that some pixel breaks. */
    public List<Finding> findings(int step, Call call) {
        List<WrongRegion> regions = new ArrayList<>();
        for (Tile tile : tiles) {
            wrongRegion(Optional.of(tile), tile.rule(), () -> pixels.within(tile.box()))
                    .ifPresent(regions::add);
        }
        untiled.forEach((rule, wrong) -> {
            if (!allowsAnyPixel(rule)) {
                wrongRegion(Optional.empty(), rule, wrong::stream).ifPresent(regions::add);
            }
        });
        return regions.stream()
                .collect(Collectors.groupingBy(this::broken, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> finding(group.getKey(), group.getValue(), step, call))
                .toList();
    }

    private Optional<WrongRegion> wrongRegion(Optional<Tile> tile, Rule rule, Supplier<IntStream> positions) {
        return pixels.worst(positions.get()).stream()
                .mapToObj(worst -> new WrongRegion(tile, rule, worst, PixelError.of(pixels, positions.get())))
                .findFirst();
    }

    /** Why the picture is no proof that the implementation is right, if it is none. */
    public Optional<String> whyInsensitive() {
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

    private Rule broken(WrongRegion region) {
        return pixels.excess(region.worst) <= pixels.tolerance() ? Reads.BINDING_STEPS : region.rule;
    }

    private Finding finding(Rule rule, List<WrongRegion> group, int step, Call call) {
        WrongRegion worst = Collections.max(group, Comparator.comparingInt(each -> pixels.excess(each.worst)));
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
                .showing(new WrongPicture(pixels, wrong, worst.worst))
                .measuring(group.stream().map(WrongRegion::extent).reduce(PixelError.NONE, PixelError::plus));
    }
}
