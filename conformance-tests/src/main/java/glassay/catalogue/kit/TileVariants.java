package glassay.catalogue.kit;

import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Tiles that share a scene and differ in one step of it. Each has the others for its faults. */
public final class TileVariants {
    private final String labelPrefix;
    private final Rule rule;
    private final Drawing before;
    private final Drawing after;
    private final List<Picture> pictures = new ArrayList<>();

    /** One picture: the fault of drawing it by mistake, and the tiles that should show it. */
    private record Picture(TileGrid.Fault mistake, List<Map.Entry<String, Drawing>> tiles) {}

    TileVariants(String labelPrefix, Rule rule, Drawing before, Drawing after) {
        this.labelPrefix = labelPrefix;
        this.rule = rule;
        this.before = before;
        this.after = after;
    }

    /** Adds a tile that should look unlike all before it. */
    public TileVariants tile(String label, Drawing step) {
        return fault("drawn as " + label, step).same(label, step);
    }

    public TileVariants tileIf(boolean applies, String label, Drawing step) {
        return applies ? tile(label, step) : this;
    }

    /** Adds a tile that should look like the one before. */
    public TileVariants same(String label, Drawing step) {
        pictures.get(pictures.size() - 1)
                .tiles
                .add(Map.entry(labelPrefix + label, before.then(step).then(after)));
        return this;
    }

    /** Adds a fault of every tile, which is no tile itself. */
    public TileVariants fault(String name, Drawing step) {
        pictures.add(new Picture(new TileGrid.Fault(name, before.then(step).then(after)), new ArrayList<>()));
        return this;
    }

    public TileVariants faultIf(boolean applies, String name, Drawing step) {
        return applies ? fault(name, step) : this;
    }

    /** Adds the fault of drawing nothing. */
    public TileVariants notBlank() {
        pictures.add(new Picture(new TileGrid.Fault("nothing is drawn", NO_CALLS), List.of()));
        return this;
    }

    void addTo(TileGrid grid) {
        for (Picture picture : pictures) {
            List<TileGrid.Fault> faults = pictures.stream()
                    .filter(other -> !other.equals(picture))
                    .map(Picture::mistake)
                    .toList();
            picture.tiles.forEach(tile -> grid.add(tile.getKey(), rule, tile.getValue(), faults));
        }
    }
}
