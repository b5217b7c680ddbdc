package glassay.assurance.history;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.catalogue.AlteredContext;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A bug that a real port once had.
 *
 * @param origin the project and the commit that fixed the bug
 * @param plant wraps a fresh, sound context in a faulty one
 * @param witness a legal program whose queries or picture tell the two apart
 */
record PortFault(String id, String origin, String description, UnaryOperator<Gles> plant, Consumer<Gles> witness) {
    static List<PortFault> all() {
        return Stream.of(WeakSpotSet.all(), FirstSet.all(), SecondSet.all(), ThirdSet.all())
                .flatMap(List::stream)
                .toList();
    }

    Backend backend() {
        return surface -> {
            Backend.Context real = new ReferenceBackend().open(surface);
            return new AlteredContext(real, plant.apply((Gles) real.gl()));
        };
    }
}
