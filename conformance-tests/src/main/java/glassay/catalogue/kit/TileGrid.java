package glassay.catalogue.kit;

import static glassay.api.Gles.*;

import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.harness.ReferencePicture;
import glassay.judge.picture.Tile;
import glassay.rule.Rule;
import glassay.script.recording.Recorder;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A picture case: labelled tiles, drawn in one context and read with one call. Each tile states the faulty variants that it
 * has to tell apart. The reference draws those, and the case is inconclusive unless the envelope fails every one.
 */
public final class TileGrid implements Requirements {
    /** What a tile holds before it is drawn: a grey that is far from every colour of zeros and ones. */
    public static final int BACKGROUND = 0x666666FF;

    public static final Drawing NO_CALLS = (gl, box) -> {};
    public static final Drawing FILL = (gl, box) -> gl.fill();

    public static final Drawing IDENTITIES = (gl, box) -> {
        gl.resetMatrix(GL_PROJECTION);
        gl.resetMatrix(GL_MODELVIEW);
    };

    private static final int LARGEST_SURFACE = 1024;

    /** A driver may put off its work, such as a shader for each tile. All of it in one call would look like a hang. */
    private static final int TILES_PER_FINISH = 4;

    private final DeviceCapabilities capabilities;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final List<TileVariants> groups = new ArrayList<>();
    private Consumer<ScriptBuilder> setUp = gl -> {};
    private Rule rule;
    private int side = 8;

    /** Draws one tile, whose box has been entered. It may rely on the set-up, but not on other tiles. */
    public interface Drawing {
        void draw(ScriptBuilder gl, Box box);

        default Drawing then(Drawing next) {
            return (gl, box) -> {
                draw(gl, box);
                next.draw(gl, box);
            };
        }

        /** The same with a capability enabled meanwhile. */
        default Drawing with(int capability) {
            return (gl, box) -> gl.with(capability, () -> draw(gl, box));
        }
    }

    /** Legal calls that give the picture which an implementation with some fault would draw for a tile. */
    record Fault(String name, Drawing drawing) {}

    private record Entry(Rule rule, Drawing drawing, List<Fault> faults) {}

    private TileGrid(DeviceCapabilities capabilities, Rule rule) {
        this.capabilities = capabilities;
        this.rule = rule;
    }

    @Override
    public DeviceCapabilities device() {
        return capabilities;
    }

    /** Makes every tile a square of this many pixels, instead of 8. */
    public void tileSize(int pixels) {
        if (pixels < 1 || pixels > LARGEST_SURFACE) {
            throw new IllegalArgumentException("a tile cannot be " + pixels + " pixels wide");
        }
        side = pixels;
    }

    /** Sets that size, and makes x and y count the pixels of a tile. */
    public void countPixels(int pixels) {
        tileSize(pixels);
        setUp(gl -> gl.countPixels(pixels));
    }

    /** Tests every tile against a depth buffer that holds one value. That of z = 0 is 1/2. */
    public void testAgainstDepth(float depth) {
        needsDepth();
        setUp(gl -> {
            gl.clearDepth(depth);
            gl.glEnable(GL_DEPTH_TEST);
        });
    }

    /** Whether the surface holds alpha as finely as the envelope judges it. */
    public boolean storesAlpha() {
        return bits().alpha() >= Byte.SIZE;
    }

    public static String label(Box box) {
        return box.width() + " by " + box.height() + " at (" + box.x() + ", " + box.y() + ")";
    }

    /** Leaves nothing but one colour, as many faults do. */
    public static Drawing clearedTo(int color) {
        return (gl, box) -> gl.clear(color);
    }

    /**
     * Draws, and where the surface would lose alpha draws the upper half again, with the last unit showing alpha as grey.
     * Blending could not, because a fragment's alpha may by then have only two bits.
     */
    public static Drawing showingAlpha(Drawing drawing) {
        return (gl, box) -> {
            drawing.draw(gl, box);
            if (gl.bits().alpha() < Byte.SIZE) {
                int last = gl.capabilities().textureUnits() - 1;
                gl.bindOnUnit(last);
                gl.useTexture(1, Colors.WHITE);
                gl.texEnv(GL_TEXTURE_ENV_MODE, GL_COMBINE);
                gl.texEnv(GL_COMBINE_RGB, GL_REPLACE);
                gl.texEnv(GL_SRC0_RGB, GL_PREVIOUS);
                gl.texEnv(GL_OPERAND0_RGB, GL_SRC_ALPHA);
                gl.glScissor(box.x(), box.y() + box.height() / 2, box.width(), box.height() / 2);
                drawing.draw(gl, box);
                gl.glDisable(GL_TEXTURE_2D);
                gl.glActiveTexture(GL_TEXTURE0);
            }
        };
    }

    /** Adds calls that come before the first tile. By then all buffers are cleared and dithering is off. */
    public void setUp(Consumer<ScriptBuilder> calls) {
        setUp = setUp.andThen(calls);
    }

    /** Names the rule that the tiles from here on are about. Under a tolerating rule a wrong tile is a warning. */
    public void about(Rule next) {
        rule = next;
    }

    /** Adds a tile. It needs a fault or a variant, which the result takes. */
    public TileVariants tile(String label, Drawing drawing) {
        return variantsOf(NO_CALLS).tile(label, drawing);
    }

    /** Starts tiles that each take a step of their own, and then draw the same thing. */
    public TileVariants variantsOf(Drawing after) {
        return variants(NO_CALLS, after);
    }

    /** Starts tiles that each draw a thing of their own, after the same steps. */
    public TileVariants variantsAfter(Drawing before) {
        return variants(before, NO_CALLS);
    }

    /** The calls before must set whatever any tile's step changes, unless those after restore it. */
    public TileVariants variants(Drawing before, Drawing after) {
        return variants("", before, after);
    }

    public TileVariants variants(String labelPrefix, Drawing before, Drawing after) {
        TileVariants group = new TileVariants(labelPrefix, rule, before, after);
        groups.add(group);
        return group;
    }

    void add(String label, Rule about, Drawing drawing, List<Fault> faults) {
        if (faults.isEmpty() || faults.stream().map(Fault::name).distinct().count() < faults.size()) {
            throw new IllegalArgumentException("tile '" + label + "' needs one fault or more, with different names");
        }
        if (entries.putIfAbsent(label, new Entry(about, drawing, faults)) != null) {
            throw new IllegalArgumentException("the label '" + label + "' is taken");
        }
    }

    /** Adds a tile for each of several values, whose faults are to take it for any of the others. */
    public <T> void tiles(List<T> values, Function<T, String> label, Function<T, Drawing> drawing) {
        TileVariants group = variantsOf(NO_CALLS);
        values.forEach(value -> group.tile(label.apply(value), drawing.apply(value)));
    }

    /** The case on a surface like the given one, enlarged if need be until the tiles fit. */
    static Procedure procedure(Capabilities device, SurfaceFormat least, Rule rule, Consumer<TileGrid> body) {
        TileGrid grid = new TileGrid(device.gl(least), rule);
        if (least.samples() > 0) {
            grid.needsSamples();
        }
        body.accept(grid);
        grid.groups.forEach(group -> group.addTo(grid));
        if (grid.entries.isEmpty()) {
            throw new Case.Unsupported("none of the picture's tiles applies to this implementation");
        }
        SurfaceFormat surface = least;
        while (surface.width() / grid.side * (surface.height() / grid.side) < grid.entries.size()) {
            if (surface.width() >= LARGEST_SURFACE) {
                throw new IllegalArgumentException(grid.entries.size() + " tiles do not fit in one picture");
            }
            surface = new SurfaceFormat(2 * surface.width(), 2 * surface.height(), least.bits(), least.samples());
        }
        return grid.procedure(device, surface);
    }

    private Procedure procedure(Capabilities device, SurfaceFormat surface) {
        DeviceCapabilities actual = device.gl(surface);
        int columns = Math.min(entries.size(), surface.width() / side);
        Box whole = new Box(0, 0, columns * side, (entries.size() + columns - 1) / columns * side);
        Map<Box, Drawing> drawings = new LinkedHashMap<>();
        List<Tile> tiles = new ArrayList<>();
        entries.forEach((label, entry) -> {
            Box box = new Box(tiles.size() % columns * side, tiles.size() / columns * side, side, side);
            Map<String, int[]> faults = new LinkedHashMap<>();
            entry.faults.forEach(fault -> faults.put(fault.name, reference(actual, Map.of(box, fault.drawing), box)));
            drawings.put(box, entry.drawing);
            tiles.add(new Tile(label, box, entry.rule, reference(actual, Map.of(box, entry.drawing), box), faults));
        });
        int[] together = reference(actual, drawings, whole);
        tiles.forEach(tile -> requireIndependence(tile, together, whole.width()));
        return Procedure.record(device, surface, ScriptBuilder.class, gl -> draw(gl, drawings, whole), tiles);
    }

    /** The faults are drawn alone, so they say something about a tile only if it looks the same alone. */
    private void requireIndependence(Tile tile, int[] together, int width) {
        for (int row = 0; row < side; row++) {
            int start = (tile.box().y() + row) * width + tile.box().x();
            if (!Arrays.equals(tile.right(), row * side, (row + 1) * side, together, start, start + side)) {
                throw new IllegalStateException("tile '" + tile.label() + "' depends on what other tiles do");
            }
        }
    }

    private int[] reference(DeviceCapabilities actual, Map<Box, Drawing> drawings, Box read) {
        return ReferencePicture.of(
                actual, Recorder.record(actual, ScriptBuilder.class, gl -> draw(gl, drawings, read)));
    }

    private void draw(ScriptBuilder gl, Map<Box, Drawing> drawings, Box read) {
        gl.clearExactly(BACKGROUND);
        gl.glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        setUp.accept(gl);
        gl.glEnable(GL_SCISSOR_TEST);
        int drawn = 0;
        for (Map.Entry<Box, Drawing> tile : drawings.entrySet()) {
            gl.enter(tile.getKey());
            tile.getValue().draw(gl, tile.getKey());
            if (++drawn % TILES_PER_FINISH == 0) {
                gl.glFinish();
            }
        }
        gl.readPixels(read.x(), read.y(), read.width(), read.height());
    }
}
