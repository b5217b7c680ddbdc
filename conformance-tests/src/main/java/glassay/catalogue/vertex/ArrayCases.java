package glassay.catalogue.vertex;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.color;
import static glassay.catalogue.kit.Operand.numbers;

import glassay.api.Command;
import glassay.api.TokenNames;
import glassay.api.Version;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.PointerCommand;
import glassay.catalogue.kit.state.StateQuery;
import glassay.catalogue.kit.state.StateSetter;
import glassay.catalogue.kit.state.StateSetterCases;
import glassay.state.Attribute;
import glassay.state.token.ComponentType;
import java.util.List;
import java.util.function.ToIntFunction;

/** The current values and the state of the vertex arrays (ES 1.1 §2.7 and §2.8). */
public final class ArrayCases {
    private static final int BYTES = 128;

    private ArrayCases() {}

    public static void addTo(Cases all) {
        StateSetterCases.add(all.under("vertex"), currentValues());
        Cases cases = all.under("array");
        for (PointerCommand array : PointerCommand.ALL) {
            Cases own = cases.under(array.name()).about(array.extension());
            addLayouts(own, array);
            addRefusals(own.under("error"), array);
            if (array.attribute() == Attribute.TEXTURE_COORD) {
                own.add("each-unit", gl -> setOnEachUnit(gl, array));
            }
        }
        cases.addEachGetter("get", (gl, getter) -> {
            gl.glBindBuffer(GL_ARRAY_BUFFER, 5);
            gl.glBufferData(GL_ARRAY_BUFFER, BYTES, null, GL_STATIC_DRAW);
            for (PointerCommand array : PointerCommand.present(gl)) {
                array.point(gl, 20, 4);
                array.queries().forEach(query -> query.ask(gl, getter));
            }
        });
        cases.add("independent", gl -> {
            int stride = 16;
            for (PointerCommand array : PointerCommand.present(gl)) {
                stride += 4;
                array.point(gl, stride, new byte[BYTES]);
                PointerCommand.present(gl).forEach(each -> each.ask(gl));
            }
        });
    }

    public static List<StateSetter> currentValues() {
        return List.of(
                StateSetter.of(Command.COLOR, GL_CURRENT_COLOR)
                        .to(color(0.125, 0.25, 0.625, 0.875))
                        .to(color(1, 0, 0.75, 0.375)),
                StateSetter.of(Command.NORMAL, GL_CURRENT_NORMAL)
                        .to(numbers(0.25, -0.5, 0.75))
                        .to(numbers(-1, 1, 0))
                        .to(numbers(3, -4, 12)),
                StateSetter.of(Command.MULTI_TEX_COORD, GL_CURRENT_TEXTURE_COORDS)
                        .to(GL_TEXTURE0, numbers(0.25, -1.75, 2.625, 7))
                        .to(GL_TEXTURE0, numbers(-3.25, 0, 100.75, 0.125)),
                StateSetter.of(Command.CLIENT_ACTIVE_TEXTURE, GL_CLIENT_ACTIVE_TEXTURE, GL_ACTIVE_TEXTURE)
                        .to(GL_TEXTURE1)
                        .to(GL_TEXTURE0)
                        .refusing("index-for-token", 0)
                        .refusing("before-first", GL_TEXTURE0 - 1));
    }

    private static void addLayouts(Cases cases, PointerCommand array) {
        cases.add("client-memory", gl -> eachLayout(gl, array, new byte[BYTES]));
        cases.add("buffer-object", gl -> {
            gl.newBuffer(GL_ARRAY_BUFFER, new byte[BYTES]);
            eachLayout(gl, array, 8);
            gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
            array.ask(gl);
            array.point(gl, 0, new byte[BYTES]);
            array.ask(gl);
        });
        cases.add("buffer-object-deleted", gl -> {
            int buffer = gl.newBuffer(GL_ARRAY_BUFFER, new byte[BYTES]);
            array.point(gl, 24, 8);
            gl.glDeleteBuffers(1, new int[] {buffer}, 0);
            array.ask(gl);
        });
        cases.add("pointer", gl -> {
            array.askPointer(gl);
            for (int bytes : List.of(BYTES, 2 * BYTES)) {
                array.point(gl, 0, new byte[bytes]);
                array.askPointer(gl);
            }
        });
    }

    private static void eachLayout(ScriptBuilder gl, PointerCommand array, Object data) {
        Attribute attribute = array.attribute();
        int stride = 0;
        for (ComponentType type : attribute.types()) {
            for (int size = attribute.minimumSize(); size <= attribute.maximumSize(gl.capabilities()); size++) {
                stride += 20;
                array.point(gl, size, type.code(), stride, data);
                array.ask(gl);
            }
        }
        array.point(gl, 0, data);
        array.ask(gl);
    }

    private static void addRefusals(Cases errors, PointerCommand array) {
        Attribute attribute = array.attribute();
        int size = attribute.minimumSize();
        int type = array.type().code();
        if (array.hasSize()) {
            addRefusal(errors, "size-too-small", array, gl -> size - 1, type, 0);
            addRefusal(errors, "size-too-large", array, gl -> attribute.maximumSize(gl.capabilities()) + 1, type, 0);
        }
        addRefusal(errors, "negative-stride", array, gl -> size, type, -4);
        for (int bad : List.of(GL_BYTE, GL_UNSIGNED_BYTE, GL_SHORT, GL_UNSIGNED_SHORT, GL_INT, GL_FIXED, GL_FLOAT)) {
            if (attribute.types().stream().noneMatch(legal -> legal.code() == bad)) {
                addRefusal(errors, "type-" + TokenNames.slug(bad), array, gl -> size, bad, 0);
            }
        }
    }

    private static void addRefusal(
            Cases errors, String fault, PointerCommand array, ToIntFunction<ScriptBuilder> size, int type, int stride) {
        errors.add(fault, gl -> {
            array.point(gl, 24, new byte[BYTES]);
            gl.between(array::askAll, () -> array.point(gl, size.applyAsInt(gl), type, stride, new byte[2 * BYTES]));
            if (gl.capabilities().esVersion() == Version.ES10) {
                return;
            }
            gl.newBuffer(GL_ARRAY_BUFFER, new byte[BYTES]);
            gl.between(array::ask, () -> array.point(gl, size.applyAsInt(gl), type, stride, 4));
        });
    }

    private static void setOnEachUnit(ScriptBuilder gl, PointerCommand array) {
        StateQuery query = array.queries().get(0);
        query.onEachUnit(gl, unit -> {
            array.ask(gl);
            array.point(gl, 2 + unit % 3, GL_SHORT, 8 + 4 * unit, new byte[BYTES + unit]);
        });
        query.onEachUnit(gl, unit -> array.askAll(gl));
    }
}
