package glassay.catalogue.kit;

import static glassay.catalogue.kit.TileGrid.NO_CALLS;

import glassay.catalogue.kit.TileGrid.Drawing;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tiles that share a scene and differ in one step of it. Each has the others for its faults. */
public final class TileVariants {

    private final Drawing before;
    private final Drawing after;
    private final List<Look> looks = new ArrayList<>();

    /** One picture: the fault of drawing it by mistake, and the tiles that should show it. */
    private record Look(TileGrid.Fault mistake, Map<String, Drawing> tiles) {}

    /** The calls before must set whatever any step changes, unless those after restore it. */
    public TileVariants(Drawing before, Drawing after) {
        this.before = before;
        this.after = after;
    }

    /** Variants whose steps are the whole scene. */
    public TileVariants() {
        this(NO_CALLS, NO_CALLS);
    }

    public TileVariants tile(String label, Drawing step) {
        return fault("drawn as " + label, step).same(label, step);
    }

    public TileVariants tileIf(boolean applies, String label, Drawing step) {
        return applies ? tile(label, step) : this;
    }

    /** Adds a tile that should look like the one before. */
    public TileVariants same(String label, Drawing step) {
        looks.get(looks.size() - 1).tiles.put(label, scene(step));
        return this;
    }

    /** Adds a fault of every tile, which is no tile itself. */
    public TileVariants fault(String name, Drawing step) {
        looks.add(new Look(new TileGrid.Fault(name, scene(step)), new LinkedHashMap<>()));
        return this;
    }

    public TileVariants notBlank() {
        looks.add(new Look(TileGrid.NOTHING, Map.of()));
        return this;
    }

    public void addTo(TileGrid sheet) {
        addTo(sheet, "");
    }

    public void addTo(TileGrid sheet, String labelPrefix) {
        for (Look look : looks) {
            List<TileGrid.Fault> faults = looks.stream()
                    .filter(other -> !other.equals(look))
                    .map(Look::mistake)
                    .toList();
            look.tiles.forEach((label, drawing) -> sheet.tile(labelPrefix + label, drawing, faults));
        }
    }

    private Drawing scene(Drawing step) {
        return (gl, box) -> {
            before.draw(gl, box);
            step.draw(gl, box);
            after.draw(gl, box);
        };
    }
}
