package glassay.catalogue.generated.program.setting;

import static glassay.state.token.ComponentType.BYTE;
import static glassay.state.token.ComponentType.FIXED;
import static glassay.state.token.ComponentType.FLOAT;
import static glassay.state.token.ComponentType.SHORT;
import static glassay.state.token.ComponentType.UNSIGNED_BYTE;

import glassay.catalogue.generated.program.writer.DataStore;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.VertexStream;
import glassay.catalogue.kit.DrawForm;
import glassay.model.vertex.VertexPictureRules;
import glassay.rule.Rule;
import glassay.state.token.ComponentType;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where vertices and indices lie, in which format, and how they are replaced between draws. */
public final class ArraySettings {
    /** That of all arrays at once. */
    public static final Setting STORAGE = storages(
            Setting.state("array storage"),
            (program, storage) -> program.arrays.all().forEach(stream -> stream.storage(storage)));

    public static final Setting INDICES = Setting.state("indices")
            .values(
                    VertexPictureRules.ARRAYS,
                    List.of(DrawForm.ARRAYS, DrawForm.SHORT_INDICES, DrawForm.BYTE_INDICES),
                    ArraySettings::index)
            .values(
                    VertexPictureRules.ARRAYS,
                    List.of(DrawForm.STORED_SHORT_INDICES, DrawForm.STORED_BYTE_INDICES),
                    ArraySettings::index)
            .onlyInEs11();

    private static final List<DataStore.Update> UPDATES = List.of(DataStore.Update.values());

    static final Topic TOPIC = Topic.of(
            "arrays",
            Stream.of(
                            Stream.of(
                                    STORAGE,
                                    INDICES,
                                    Setting.state("index update")
                                            .value(
                                                    VertexPictureRules.CALL_TIME,
                                                    program -> program.draws.indexUpdate = Optional.empty())
                                            .values(
                                                    VertexPictureRules.CALL_TIME,
                                                    UPDATES,
                                                    (program, how) -> program.draws.indexUpdate = Optional.of(how))
                                            .seenWith(INDICES.with(DrawForm.STORED_SHORT_INDICES))),
                            positions(),
                            colors(),
                            normals(),
                            TextureSettings.UNITS.stream().flatMap(ArraySettings::coordinates),
                            of(
                                    "point size",
                                    program -> program.arrays.pointSizes,
                                    PrimitiveSettings.SIZE_ARRAY,
                                    formats(1, FLOAT, FIXED)))
                    .flatMap(settings -> settings));

    private ArraySettings() {}

    /** Positions get new data by their placement. */
    private static Stream<Setting> positions() {
        return Stream.of(
                Setting.state("position format")
                        .values(
                                VertexPictureRules.ARRAYS,
                                Stream.of(
                                                formats(3, FLOAT, FIXED, SHORT, BYTE),
                                                formats(2, FLOAT, SHORT),
                                                formats(4, FIXED, BYTE))
                                        .flatMap(List::stream)
                                        .toList(),
                                (program, format) -> program.arrays.positions.format(format)),
                storages(
                        Setting.state("position storage"),
                        (program, storage) -> program.arrays.positions.storage(storage)));
    }

    private static Stream<Setting> colors() {
        return of(
                "colour",
                program -> program.arrays.colors,
                ColorSettings.ARRAY,
                formats(4, FLOAT, UNSIGNED_BYTE, FIXED, UNSIGNED_BYTE));
    }

    /** Bytes cannot hold a normal of unit length, which rescaling needs. */
    private static Stream<Setting> normals() {
        List<Setting> settings = of(
                        "normal",
                        program -> program.arrays.normals,
                        LightingSettings.NORMAL_ARRAY,
                        formats(3, FLOAT, FIXED, SHORT))
                .toList();
        settings.get(0)
                .values(
                        VertexPictureRules.ARRAYS,
                        formats(3, BYTE),
                        (program, format) -> program.arrays.normals.format(format))
                .excluding(LightingSettings.RESCALE.on());
        return settings.stream();
    }

    private static Stream<Setting> coordinates(TextureSettings unit) {
        return of(
                "unit " + unit.unit() + " coordinate",
                program -> program.arrays.coordinates.get(unit.unit()),
                unit.array(),
                Stream.of(formats(2, FLOAT, FIXED, SHORT, BYTE), formats(3, FIXED), formats(4, FLOAT))
                        .flatMap(List::stream)
                        .toList());
    }

    /** The format of an array, its storage, and the ways in which it gets new data. */
    private static Stream<Setting> of(
            String name,
            Function<ProgramWriter, VertexStream> stream,
            Setting enabled,
            List<VertexStream.Format> formats) {
        Rule rule = VertexPictureRules.CALL_TIME;
        return Stream.of(
                        Setting.state(name + " format")
                                .values(
                                        VertexPictureRules.ARRAYS,
                                        formats,
                                        (program, format) ->
                                                stream.apply(program).format(format)),
                        storages(
                                Setting.state(name + " storage"),
                                (program, storage) -> stream.apply(program).storage(storage)),
                        Setting.action(name + " data")
                                .values(
                                        rule,
                                        UPDATES,
                                        (program, how) -> stream.apply(program).rewrite(how))
                                .values(
                                        rule,
                                        List.of(DataStore.Update.SUB_DATA, DataStore.Update.NEW_STORE),
                                        (program, how) -> stream.apply(program).repeat(how))
                                .value(
                                        VertexPictureRules.ARRAYS,
                                        program -> stream.apply(program).swap())
                                .value(
                                        VertexPictureRules.ARRAYS,
                                        program -> stream.apply(program).shift()))
                .map(each -> each.under(enabled.on()));
    }

    /** The first is packed. The next has a gap between its vertices, and the one after that has none, but a stride that is given. */
    private static List<VertexStream.Format> formats(int size, ComponentType... types) {
        return IntStream.range(0, types.length)
                .mapToObj(i -> new VertexStream.Format(types[i], size, (i + 1) % 3 - 1))
                .toList();
    }

    private static Setting storages(Setting setting, BiConsumer<ProgramWriter, VertexStream.Storage> calls) {
        return setting.values(
                        VertexPictureRules.ARRAYS,
                        List.of(VertexStream.Storage.CLIENT, VertexStream.Storage.INTERLEAVED_CLIENT),
                        calls)
                .values(
                        VertexPictureRules.ARRAYS,
                        List.of(VertexStream.Storage.BUFFER, VertexStream.Storage.INTERLEAVED_BUFFER),
                        calls)
                .onlyInEs11();
    }

    private static void index(ProgramWriter program, DrawForm indices) {
        program.draws.indices = indices;
    }
}
