package glassay.assurance.history;

import glassay.api.Gles;
import glassay.backend.Backend;
import glassay.backend.reference.ReferenceBackend;
import glassay.catalogue.AlteredContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Properties;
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
public record PortFault(
        String id, String origin, String description, UnaryOperator<Gles> plant, Consumer<Gles> witness) {
    public static List<PortFault> all() {
        return Stream.of(WeakSpotSet.all(), FirstSet.all(), SecondSet.all(), ThirdSet.all())
                .flatMap(List::stream)
                .toList();
    }

    /** The commands that a maintainer would accept as the one to blame, with a token where the command is a switch. */
    public List<String> methodsToBlame() {
        Properties labels = new Properties();
        try (InputStream list = PortFault.class.getResourceAsStream("methods-to-blame.properties")) {
            labels.load(list);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return List.of(labels.getProperty(id).split(" "));
    }

    Backend backend() {
        return plantedIn(new ReferenceBackend());
    }

    public Backend plantedIn(Backend sound) {
        return surface -> {
            Backend.Context real = sound.open(surface);
            return new AlteredContext(real, plant.apply((Gles) real.gl()));
        };
    }
}
