package glassay.judge.picture;

import glassay.rule.Rule;
import glassay.state.image.Image;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.WeakHashMap;

/** The {@link UncertainPixelTracker} of each image, by the rule that leaves them open. */
final class UncertainPixels {
    private final Map<Image, Map<Rule, BitSet>> marks = new WeakHashMap<>();

    boolean isEmpty() {
        return marks.isEmpty();
    }

    Map<Rule, BitSet> of(Image image) {
        return marks.getOrDefault(image, Map.of());
    }

    void add(Image image, Rule rule, BitSet pixels) {
        if (!pixels.isEmpty()) {
            marks.computeIfAbsent(image, unused -> new LinkedHashMap<>())
                    .computeIfAbsent(rule, unused -> new BitSet())
                    .or(pixels);
        }
    }

    void addAll(Image image, Rule rule) {
        BitSet all = new BitSet();
        all.set(0, image.width() * image.height());
        add(image, rule, all);
    }

    /** Filters mix texels, so a level that is made from an image with any mark is marked all over. */
    void spread(Image source, Image level) {
        of(source).keySet().forEach(rule -> addAll(level, rule));
    }

    void remove(Image image, BitSet pixels) {
        marks.computeIfPresent(image, (unused, its) -> {
            its.values().forEach(marked -> marked.andNot(pixels));
            its.values().removeIf(BitSet::isEmpty);
            return its.isEmpty() ? null : its;
        });
    }
}
