package glassay.catalogue.query;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import java.util.List;
import java.util.stream.Collectors;

/** Every copy of every variable in a new context: a case for each table of the specification and each getter. */
public final class InitialStateCases {
    private InitialStateCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("initial");
        StateQuery.ALL.stream()
                .collect(Collectors.groupingBy(InitialStateCases::table))
                .forEach((table, queries) -> addTable(cases.under(table), queries));
    }

    private static void addTable(Cases cases, List<StateQuery> queries) {
        Cases table = cases.about(queries.get(0).variable().extension());
        for (CallForm getter : queries.stream()
                .flatMap(query -> query.getters().stream())
                .distinct()
                .toList()) {
            table.add(
                    getter.entry().name(),
                    gl -> queries.stream()
                            .filter(query -> query.getters().contains(getter))
                            .forEach(query -> readEveryCopy(gl, query, getter)));
        }
    }

    private static void readEveryCopy(ScriptBuilder gl, StateQuery query, CallForm getter) {
        query.forEachCopy(gl, copy -> copy.ask(gl, getter));
        if (query.isPerUnit()) {
            gl.glActiveTexture(GL_TEXTURE0);
            gl.glClientActiveTexture(GL_TEXTURE0);
        }
    }

    private static String table(StateQuery query) {
        return query.variable()
                .extension()
                .map(Extension::slug)
                .orElseGet(() -> query.variable().rule().source().place().replaceAll("[ .]", "-"));
    }
}
