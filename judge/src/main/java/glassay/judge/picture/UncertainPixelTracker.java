package glassay.judge.picture;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;

import glassay.api.Command;
import glassay.engine.Request;
import glassay.engine.Values;
import glassay.model.primitive.DrawnVertices;
import glassay.model.primitive.UnspecifiedDraws;
import glassay.model.texture.DisputedDraws;
import glassay.raster.pixel.Bounds;
import glassay.raster.table.ActiveUnit;
import glassay.rule.Rule;
import glassay.rule.Strength;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.Channel;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import glassay.state.object.Texture;
import glassay.state.token.texture.ImageTarget;
import glassay.state.token.texture.TextureKind;
import glassay.state.value.ColorMask;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The pixels that may legally lie outside the envelope, each with the rule that says so. A disputed or undefined draw marks
 * those that it can reach. The marks go wherever such pixels are used, and last until the pixels are cleared.
 */
public final class UncertainPixelTracker {
    private static final ColorMask ALL_CHANNELS = new ColorMask(true, true, true, true);

    private final ContextState state;
    private final UncertainPixels marks;

    public UncertainPixelTracker(ContextState state, UncertainPixels marks) {
        this.state = state;
        this.marks = marks;
    }

    /** Follows a call that was accepted, once the model has. */
    public void follow(Request request) {
        switch (request.command()) {
            case DRAW_ARRAYS, DRAW_ELEMENTS, DRAW_TEX -> draw(request);
            case CLEAR -> clear(request.integer(0));
            case COPY_TEX_IMAGE -> copy(request, 3);
            case COPY_TEX_SUB_IMAGE -> copy(request, 4);
            case TEX_SUB_IMAGE -> update(target(request));
            case GENERATE_MIPMAP -> {
                Texture texture = state.texture(
                        request.integer(0) == GL_TEXTURE_2D ? TextureKind.TEXTURE_2D : TextureKind.CUBE_MAP);
                texture.targets().forEach(target -> derive(texture, target));
            }
            default -> {}
        }
    }

    /** The rule for each pixel of the colour buffer that is read. Of several, one that only tolerates comes last. */
    public PictureJudge.Untiled ofRead(Rule unmarked) {
        RenderTarget target = state.readTarget();
        Map<Rule, BitSet> its = marksOfRead();
        return (x, y) -> its.entrySet().stream()
                .filter(mark -> mark.getValue().get(y * target.width() + x))
                .map(Map.Entry::getKey)
                .min(Comparator.comparing(rule -> rule.strength() == Strength.TOLERATE))
                .orElse(unmarked);
    }

    /** The marked pixels of the colour buffer that is read, by their rule. */
    public Map<Rule, BitSet> marksOfRead() {
        return state.readTarget().color().map(marks::of).orElse(Map.of());
    }

    /** The rules that admit other pixels than the envelope's for a draw that has vertices and was accepted. */
    public static List<Rule> rulesFor(Request draw, ContextState state) {
        boolean rectangle = draw.command() == Command.DRAW_TEX;
        List<Rule> rules = new ArrayList<>(0);
        if (!rectangle) {
            UnspecifiedDraws.ruleFor(new DrawnVertices(draw, state)).ifPresent(rules::add);
        }
        DisputedDraws.ruleFor(state, rectangle).ifPresent(rules::add);
        return rules;
    }

    /** Marks what a draw that was accepted can reach, for a reason that the model does not know of. */
    public void mark(Request draw, Rule rule) {
        BitSet coverage = coverage(draw);
        state.drawTarget().buffers().forEach(image -> marks.add(image, rule, coverage));
    }

    private void draw(Request request) {
        boolean rectangle = request.command() == Command.DRAW_TEX;
        if (!rectangle && !state.get(Attribute.VERTEX.enabled())) {
            return;
        }
        List<Rule> rules = rulesFor(request, state);
        boolean overhangs = rectangle && overhangs(request.values(0));
        if (rules.isEmpty() && marks.isEmpty() && !overhangs) {
            return;
        }
        ActiveUnit.all(state).stream()
                .flatMap(unit -> unit.texture().images())
                .forEach(image -> rules.addAll(marks.of(image).keySet()));
        BitSet coverage =
                rules.contains(UnspecifiedDraws.UNDEFINED) ? DrawCoverage.everywhere(state) : coverage(request);
        Map<Rule, BitSet> fresh = new LinkedHashMap<>();
        rules.forEach(rule -> fresh.put(rule, (BitSet) coverage.clone()));
        if (overhangs) {
            BitSet beyond = (BitSet) coverage.clone();
            beyond.andNot(inViewport());
            fresh.putIfAbsent(UnspecifiedDraws.RECTANGLE_VIEWPORT, beyond);
        }

        // A colour decides the alpha test, and that what the depth and stencil buffers hold for later draws.
        RenderTarget target = state.drawTarget();
        List<Image> buffers = new ArrayList<>();
        target.depth().filter(unused -> state.get(StateTable.DEPTH_TEST)).ifPresent(buffers::add);
        target.stencil().filter(unused -> state.get(StateTable.STENCIL_TEST)).ifPresent(buffers::add);
        buffers.forEach(tested -> marks.of(tested).forEach((rule, pixels) -> {
            BitSet met = fresh.computeIfAbsent(rule, unused -> new BitSet());
            met.or(pixels);
            met.and(coverage);
        }));
        target.color().ifPresent(buffers::add);
        buffers.forEach(image -> fresh.forEach((rule, pixels) -> marks.add(image, rule, pixels)));
    }

    private BitSet coverage(Request draw) {
        DrawCoverage coverage = new DrawCoverage(state);
        if (draw.command() == Command.DRAW_TEX) {
            Values v = draw.values(0);
            coverage.box(v.number(0), v.number(1), end(v, 0), end(v, 1));
        } else {
            new DrawnVertices(draw, state).assemble(coverage);
        }
        return coverage.pixels();
    }

    private boolean overhangs(Values rectangle) {
        return UnspecifiedDraws.overhangs(
                state, rectangle.number(0), rectangle.number(1), end(rectangle, 0), end(rectangle, 1));
    }

    private BitSet inViewport() {
        int width = state.drawTarget().width();
        Bounds inside = Bounds.within(
                state.get(StateTable.VIEWPORT), width, state.drawTarget().height());
        BitSet pixels = new BitSet();
        for (int y = inside.bottom(); y < inside.top() && !inside.isEmpty(); y++) {
            pixels.set(y * width + inside.left(), y * width + inside.right());
        }
        return pixels;
    }

    /** Where a texture rectangle ends along an axis. */
    private static double end(Values rectangle, int axis) {
        return (double) rectangle.number(axis) + rectangle.number(axis + 3);
    }

    private void clear(int mask) {
        RenderTarget target = state.drawTarget();
        long stencilBits = (1L << target.bits(Channel.STENCIL)) - 1;
        if ((mask & GL_COLOR_BUFFER_BIT) != 0
                && state.get(StateTable.COLOR_MASK).equals(ALL_CHANNELS)) {
            target.color().ifPresent(this::unmark);
        }
        if ((mask & GL_DEPTH_BUFFER_BIT) != 0 && state.get(StateTable.DEPTH_MASK)) {
            target.depth().ifPresent(this::unmark);
        }
        if ((mask & GL_STENCIL_BUFFER_BIT) != 0
                && (state.get(StateTable.STENCIL_WRITE_MASK) & stencilBits) == stencilBits) {
            target.stencil().ifPresent(this::unmark);
        }
    }

    /** Filters mix the texels of an image, so a copy that takes in one marked pixel marks the whole level. */
    private void copy(Request request, int firstOfBox) {
        ImageTarget target = target(request);
        Image level =
                state.texture(target.kind()).image(target, request.integer(1)).orElseThrow();
        state.readTarget().color().ifPresent(source -> {
            Bounds from = Bounds.within(request.box(firstOfBox), source.width(), source.height());
            marks.of(source).forEach((rule, pixels) -> {
                if (IntStream.range(from.bottom(), from.top())
                        .map(y -> y * source.width())
                        .anyMatch(row -> !pixels.get(row + from.left(), row + from.right())
                                .isEmpty())) {
                    marks.addAll(level, rule);
                }
            });
        });
        update(target);
    }

    private void update(ImageTarget target) {
        Texture texture = state.texture(target.kind());
        if (texture.parameters().get(StateTable.GENERATE_MIPMAP)) {
            derive(texture, target);
        }
    }

    private void derive(Texture texture, ImageTarget target) {
        texture.image(target, 0)
                .ifPresent(base -> IntStream.rangeClosed(1, base.lastLevel())
                        .mapToObj(level -> texture.image(target, level))
                        .flatMap(Optional::stream)
                        .forEach(level -> marks.spread(base, level)));
    }

    private ImageTarget target(Request request) {
        return state.capabilities().imageTarget(request.integer(0)).orElseThrow();
    }

    private void unmark(Image image) {
        if (!marks.of(image).isEmpty()) {
            marks.remove(image, DrawCoverage.everywhere(state));
        }
    }
}
