package glassay.catalogue.picture;

import glassay.catalogue.kit.Sheet;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tiles that share a scene and differ in one step of it. Each has the others for its faults. */
final class Variants {
    /** A step that does nothing. */
    static final Sheet.Drawing NO_CALLS = (gl, box) -> {};

    private final Sheet.Drawing before;
    private final Sheet.Drawing after;
    private final List<Look> looks = new ArrayList<>();

    /** One picture: the fault of drawing it by mistake, and the tiles that should show it. */
    private record Look(Sheet.Fault mistake, Map<String, Sheet.Drawing> tiles) {}

    /** The calls before must set whatever any step changes, unless those after restore it. */
    Variants(Sheet.Drawing before, Sheet.Drawing after) {
        this.before = before;
        this.after = after;
    }

    /** Variants whose steps are the whole scene. */
    Variants() {
        this(NO_CALLS, NO_CALLS);
    }

    Variants tile(String label, Sheet.Drawing step) {
        return fault("drawn as " + label, step).same(label, step);
    }

    Variants tileIf(boolean applies, String label, Sheet.Drawing step) {
        return applies ? tile(label, step) : this;
    }

    /** Adds a tile that should look like the one before. */
    Variants same(String label, Sheet.Drawing step) {
        looks.get(looks.size() - 1).tiles.put(label, scene(step));
        return this;
    }

    /** Adds a fault of every tile, which is no tile itself. */
    Variants fault(String name, Sheet.Drawing step) {
        looks.add(new Look(new Sheet.Fault(name, scene(step)), new LinkedHashMap<>()));
        return this;
    }

    Variants notBlank() {
        looks.add(new Look(Sheet.NOTHING, Map.of()));
        return this;
    }

    void addTo(Sheet sheet) {
        addTo(sheet, "");
    }

    void addTo(Sheet sheet, String labelPrefix) {
        for (Look look : looks) {
            List<Sheet.Fault> faults = looks.stream()
                    .filter(other -> !other.equals(look))
                    .map(Look::mistake)
                    .toList();
            look.tiles.forEach((label, drawing) -> sheet.tile(labelPrefix + label, drawing, faults));
        }
    }

    private Sheet.Drawing scene(Sheet.Drawing step) {
        return (gl, box) -> {
            before.draw(gl, box);
            step.draw(gl, box);
            after.draw(gl, box);
        };
    }
}
