package glassay.rule;

import glassay.api.Extension;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One clause of the specification, declared beside the code that enforces it.
 *
 * @param id stable, dotted, the area first
 * @param statement one sentence in our own words
 * @param disputes the ids of the disputed questions that this rule settles
 */
public record Rule(
        String id,
        String statement,
        Citation source,
        Strength strength,
        Optional<Extension> extension,
        Layer layer,
        List<String> disputes) {
    public static Rule required(String id, String statement, Citation source) {
        return create(id, statement, source, Strength.REQUIRE);
    }

    public static Rule allowing(String id, String statement, Citation source) {
        return create(id, statement, source, Strength.ALLOW);
    }

    public static Rule tolerating(String id, String statement, Citation source) {
        return create(id, statement, source, Strength.TOLERATE);
    }

    public static Rule undefined(String id, String statement, Citation source) {
        return create(id, statement, source, Strength.UNDEFINED);
    }

    private static Rule create(String id, String statement, Citation source, Strength strength) {
        return new Rule(
                id,
                statement,
                source,
                strength,
                source.document().extension(),
                source.document().layer(),
                List.of());
    }

    public Rule of(Extension owner) {
        return new Rule(id, statement, source, strength, Optional.of(owner), layer, disputes);
    }

    public Rule in(Layer owner) {
        return new Rule(id, statement, source, strength, extension, owner, disputes);
    }

    public Rule settles(String... questions) {
        return new Rule(id, statement, source, strength, extension, layer, List.of(questions));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Rule that
                        && id.hashCode() == that.id.hashCode()
                        && id.equals(that.id)
                        && statement.equals(that.statement)
                        && source.equals(that.source)
                        && strength == that.strength
                        && extension.equals(that.extension)
                        && layer == that.layer
                        && disputes.equals(that.disputes));
    }

    /** The judge puts rules in sets many times for every call, and the id alone is quick to hash. */
    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return id;
    }
}
