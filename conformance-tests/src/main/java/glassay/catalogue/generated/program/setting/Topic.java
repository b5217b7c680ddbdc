package glassay.catalogue.generated.program.setting;

import glassay.catalogue.generated.program.writer.Setting;
import java.util.List;
import java.util.stream.Stream;

/** Settings that a port is likely to keep together, so that a program changes them in turn. */
public record Topic(String name, List<Setting> settings) {
    static Topic of(String name, Stream<Setting> settings) {
        return new Topic(name, settings.toList());
    }
}
