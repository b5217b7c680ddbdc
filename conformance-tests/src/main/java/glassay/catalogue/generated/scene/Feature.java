package glassay.catalogue.generated.scene;

import glassay.rule.Rule;
import glassay.state.DeviceCapabilities;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One thing that a scene may use, with the rule that a wrong picture of it breaks.
 *
 * @param setUp makes its calls and gives the builder its data, with values from a random source of its own
 * @param required the features that it builds on
 * @param excluded the stages that must be empty, because the picture would be undefined or ill-conditioned
 */
public record Feature(
        String name,
        Stage stage,
        Rule rule,
        Consumer<SceneBuilder> setUp,
        Predicate<DeviceCapabilities> applies,
        List<Feature> required,
        Set<Stage> excluded,
        Set<Trait> traits,
        Fault fault) {

    /** What sets a feature apart. */
    public enum Trait {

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
        ROTATED("the shape is upside down");

        private final String description;

        Fault(String description) {
            this.description = description;
        }

        public String description() {
            return description;
        }
    }

    public static Feature of(String name, Stage stage, Rule rule, Consumer<SceneBuilder> setUp) {
        return new Feature(
                name,
                stage,
                rule,
                setUp,
                capabilities -> capabilities.meets(rule.extension()),
                List.of(),
                Set.of(),
                Set.of(),
                stage == Stage.SHAPE ? Fault.UNDRAWN : Fault.IGNORED);
    }

    public Feature onlyIf(Predicate<DeviceCapabilities> condition) {
        return new Feature(name, stage, rule, setUp, applies.and(condition), required, excluded, traits, fault);
    }

    public Feature requires(Feature... others) {
        return new Feature(name, stage, rule, setUp, applies, List.of(others), excluded, traits, fault);
    }

    public Feature excludes(Stage... stages) {
        return new Feature(name, stage, rule, setUp, applies, required, Set.of(stages), traits, fault);
    }

    public Feature with(Trait... more) {
        Set<Trait> all = Stream.concat(traits.stream(), Arrays.stream(more)).collect(Collectors.toSet());
        return new Feature(name, stage, rule, setUp, applies, required, excluded, all, fault);
    }

    public Feature detects(Fault other) {
        return new Feature(name, stage, rule, setUp, applies, required, excluded, traits, other);
    }

    public boolean is(Trait trait) {
        return withRequired().anyMatch(each -> each.traits.contains(trait));
    }

    /** This feature, and all that it builds on. */
    public Stream<Feature> withRequired() {
        return Stream.concat(Stream.of(this), required.stream().flatMap(Feature::withRequired));
    }

    public boolean appliesTo(DeviceCapabilities capabilities) {
        return withRequired().allMatch(each -> each.applies.test(capabilities));
    }

    boolean isCompatibleWith(Feature other) {
        return equals(other)
                || (stage != other.stage && !excluded.contains(other.stage) && !other.excluded.contains(stage));
    }
}
