package glassay.catalogue.generated.scene;

import glassay.catalogue.generated.random.RandomSource;
import glassay.rule.Rule;
import glassay.state.DeviceCapabilities;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One thing that a scene may use, with the rule that a wrong picture of it breaks.
 *
 * @param setUp makes its calls and gives the draft its data, with values from dice of its own
 * @param needs the features that it builds on
 * @param shuns the slots that must be empty, because the picture would be undefined or ill-conditioned
 */
public record Feature(
        String name,
        Stage slot,
        Rule rule,
        BiConsumer<SceneBuilder, RandomSource> setUp,
        Predicate<DeviceCapabilities> applies,
        List<Feature> needs,
        Set<Stage> shuns,
        Set<Trait> traits,
        Fault fault) {

    /** What sets a feature apart. */
    public enum Trait {
        /** It is in no other feature's scenes, where a driver that is known to get it wrong would hide the rest. */
        SOLITARY,
        /** It needs a multisample buffer. */
        MULTISAMPLED,
        /** It needs a surface without alpha. */
        OPAQUE
    }

    /** What each scene about a feature must be able to show. */
    public enum Fault {
        IGNORED("the feature's calls are ignored"),
        /** For a feature that has no calls, or whose calls may legally change nothing. */
        UNDRAWN("nothing is drawn"),
        /** For a shape of which no pixel is certain. */
        TURNED("the shape is upside down");

        private final String words;

        Fault(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    public static Feature of(String name, Stage slot, Rule rule, BiConsumer<SceneBuilder, RandomSource> setUp) {
        return new Feature(
                name,
                slot,
                rule,
                setUp,
                profile -> profile.meets(rule.extension()),
                List.of(),
                Set.of(),
                Set.of(),
                slot == Stage.SHAPE ? Fault.UNDRAWN : Fault.IGNORED);
    }

    public Feature given(Predicate<DeviceCapabilities> condition) {
        return new Feature(name, slot, rule, setUp, applies.and(condition), needs, shuns, traits, fault);
    }

    public Feature needing(Feature... others) {
        return new Feature(name, slot, rule, setUp, applies, List.of(others), shuns, traits, fault);
    }

    public Feature shunning(Stage... slots) {
        return new Feature(name, slot, rule, setUp, applies, needs, Set.of(slots), traits, fault);
    }

    public Feature being(Trait... more) {
        Set<Trait> all = Stream.concat(traits.stream(), Arrays.stream(more)).collect(Collectors.toSet());
        return new Feature(name, slot, rule, setUp, applies, needs, shuns, all, fault);
    }

    public Feature showing(Fault other) {
        return new Feature(name, slot, rule, setUp, applies, needs, shuns, traits, other);
    }

    public boolean is(Trait trait) {
        return withNeeds().anyMatch(each -> each.traits.contains(trait));
    }

    /** This feature, and all that it builds on. */
    public Stream<Feature> withNeeds() {
        return Stream.concat(Stream.of(this), needs.stream().flatMap(Feature::withNeeds));
    }

    public boolean appliesTo(DeviceCapabilities profile) {
        return withNeeds().allMatch(each -> each.applies.test(profile));
    }

    boolean goesWith(Feature other) {
        return equals(other) || (slot != other.slot && !shuns.contains(other.slot) && !other.shuns.contains(slot));
    }
}
