package glassay.catalogue.query;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.NO_TOKEN;

import glassay.api.Command;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import java.util.List;

/** The capabilities and the switches of the arrays. */
public final class EnableCases {
    private static final List<StateQuery> ALL =
            StateQuery.ALL.stream().filter(StateQuery::isEnable).toList();
    private static final List<StateQuery> CORE =
            ALL.stream().filter(query -> query.variable().extension().isEmpty()).toList();

    private EnableCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("enable");
        for (StateQuery query : ALL) {
            cases.about(query.variable().extension()).add(query.name(), gl -> toggleEveryCopy(gl, query));
        }
        cases.addEachGetter("get", (gl, getter) -> {
            for (StateQuery query : CORE) {
                for (boolean on : List.of(true, false)) {
                    query.turn(gl, on);
                    query.ask(gl, getter);
                }
            }
        });
        cases.add("independent", gl -> {
            for (StateQuery query : CORE) {
                query.turn(gl, query.variable().initial().equals(false));
                CORE.forEach(each -> each.ask(gl));
            }
        });
        addRefusals(cases.under("error"));
    }

    private static void addRefusals(Cases errors) {
        for (Command command : List.of(Command.ENABLE, Command.DISABLE)) {
            addRefusal(errors, command, "no-token", NO_TOKEN, GL_DITHER);
            addRefusal(errors, command, "desktop-capability", GL_TEXTURE_1D, GL_TEXTURE_2D);
            addRefusal(errors, command, "array", GL_VERTEX_ARRAY, GL_VERTEX_ARRAY);
        }
        for (Command command : List.of(Command.ENABLE_CLIENT_STATE, Command.DISABLE_CLIENT_STATE)) {
            addRefusal(errors, command, "no-token", NO_TOKEN, GL_VERTEX_ARRAY);
            addRefusal(errors, command, "capability", GL_BLEND, GL_BLEND);
        }
        addRefusal(errors, Command.IS_ENABLED, "no-token", NO_TOKEN, GL_DITHER);
        addRefusal(errors, Command.IS_ENABLED, "other-flag", GL_DEPTH_WRITEMASK, GL_DITHER);
    }

    private static void addRefusal(Cases errors, Command command, String fault, int token, int watched) {
        errors.add(command.stem() + "." + fault, gl -> {
            StateQuery query = StateQuery.of(watched);
            query.turn(gl, command == Command.DISABLE || command == Command.DISABLE_CLIENT_STATE);
            gl.between(query::ask, () -> gl.send(command, token));
        });
    }

    /** Each copy is read before it changes, so that two which share their storage show. */
    private static void toggleEveryCopy(ScriptBuilder gl, StateQuery query) {
        boolean initial = query.variable().initial().equals(true);
        for (boolean on : List.of(!initial, initial)) {
            query.forEachCopy(gl, copy -> {
                copy.ask(gl);
                copy.turn(gl, on);
                copy.ask(gl);
            });
        }
    }
}
