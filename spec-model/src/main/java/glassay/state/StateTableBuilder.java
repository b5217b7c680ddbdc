package glassay.state;

import static glassay.api.Gles.*;
import static glassay.rule.Document.ES;

import glassay.api.Token;
import glassay.api.TokenNames;
import glassay.rule.Citation;
import glassay.rule.Rule;
import glassay.state.object.GlObject;
import glassay.state.object.Pointer;
import glassay.state.object.VertexArray;
import glassay.state.token.ComponentType;
import glassay.state.value.Box;
import glassay.state.value.EyeVector;
import glassay.state.value.MatrixStack;
import glassay.state.value.Vec4;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.QueryValue;
import glassay.state.variable.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Builds the rows of {@link StateTable}, one section of the specification's tables at a time. */
final class StateTableBuilder {
    private final List<Variable<?>> all = new ArrayList<>();
    private int slots;

    List<Variable<?>> all() {
        return Collections.unmodifiableList(all);
    }

    Section in(QueryGroup group, Citation source) {
        return new Section(group, source);
    }

    /** The disputes whose ruling a wrong value of a variable would go against. */
    private static String[] disputes(int pname) {
        return switch (pname) {
            case GL_TEXTURE_GEN_MODE ->
                new String[] {"texgen-initial-mode", "texgen-per-unit", "gettexgen-output-check"};
            case GL_BLEND_EQUATION -> new String[] {"blend-equation-query"};
            case GL_FRAMEBUFFER_BINDING_OES, GL_RENDERBUFFER_BINDING_OES, GL_TEXTURE_BINDING_CUBE_MAP ->
                new String[] {"get-list-incomplete"};
            default -> new String[0];
        };
    }

    /** Rows that share a group and a source. */
    final class Section {
        private final QueryGroup group;
        private final Citation source;

        private Section(QueryGroup group, Citation source) {
            this.group = group;
            this.source = source;
        }

        <T> Variable<T> value(int pname, T initial, Function<T, QueryValue> reader) {
            return add(new Variable<>(group, pname, slots++, initial, reader, rule(pname)));
        }

        /** Another row for a value that is already stored. */
        <T> Variable<T> view(int pname, Variable<T> of, Function<T, QueryValue> reader) {
            return add(new Variable<>(group, pname, of.slot(), of.initial(), reader, rule(pname)));
        }

        <T> void alias(int pname, Variable<T> of) {
            view(pname, of, of.reader());
        }

        private Rule rule(int pname) {
            String name = TokenNames.name(pname);
            return Rule.required(
                            "state." + group.idPrefix() + TokenNames.slug(name),
                            name
                                    + " starts at its initial value, takes each legal value, and reads back through each of its getters.",
                            source)
                    .settles(disputes(pname));
        }

        Variable<Boolean> flag(int pname, boolean initial) {
            return value(pname, initial, QueryValue::of);
        }

        <T extends Token> Variable<T> token(int pname, T initial) {
            return value(pname, initial, QueryValue::of);
        }

        Variable<Integer> integer(int pname, Quantity quantity, int initial) {
            return value(pname, initial, number -> QueryValue.of(quantity, number));
        }

        /** The index of a texture unit, reported as its token. */
        Variable<Integer> unit(int pname) {
            return value(pname, 0, index -> QueryValue.of(Quantity.TOKEN, GL_TEXTURE0 + index));
        }

        Variable<Float> real(int pname, float initial) {
            return real(pname, Quantity.REAL, initial);
        }

        Variable<Float> real(int pname, Quantity quantity, float initial) {
            return value(pname, initial, number -> QueryValue.of(quantity, number));
        }

        Variable<Vec4> color(int pname, Vec4 initial) {
            return vector(pname, Quantity.NORMALIZED, 4, initial);
        }

        Variable<Vec4> vector(int pname, Quantity quantity, int count, Vec4 initial) {
            return value(pname, initial, vector -> QueryValue.of(quantity, vector, count));
        }

        Variable<EyeVector> eyeVector(int pname, int count, Vec4 initial) {
            return value(pname, new EyeVector(initial, 0), vector -> QueryValue.of(vector, count));
        }

        Variable<Box> box(int pname) {
            return value(pname, Box.EMPTY, QueryValue::of);
        }

        <T extends GlObject> Variable<Optional<T>> binding(int pname) {
            return value(pname, Optional.empty(), GlObject::nameOf);
        }

        Variable<MatrixStack> stack(int matrix, int bits, int depth) {
            Variable<MatrixStack> stack =
                    value(matrix, MatrixStack.INITIAL, each -> QueryValue.of(Quantity.REAL, each.top()));
            view(bits, stack, each -> QueryValue.of(Quantity.FLOAT_BITS, each.top()));
            view(depth, stack, each -> QueryValue.of(Quantity.INTEGER, each.depth()));
            return stack;
        }

        /** An array whose size is fixed. */
        Variable<VertexArray> array(int size, ComponentType initialType, int type, int stride, int binding) {
            Variable<VertexArray> array = value(
                    type, new VertexArray(size, initialType, 0, Pointer.NOWHERE), each -> QueryValue.of(each.type()));
            view(stride, array, each -> QueryValue.of(Quantity.INTEGER, each.stride()));
            // ES 1.1 lists the bindings of all its arrays in one table.
            Section bindings = source.document() == ES ? in(group, ES.section("table 6.5")) : this;
            bindings.view(binding, array, each -> GlObject.nameOf(each.buffer()));
            return array;
        }

        Variable<VertexArray> sizedArray(
                int initialSize, ComponentType initialType, int size, int type, int stride, int binding) {
            Variable<VertexArray> array = array(initialSize, initialType, type, stride, binding);
            view(size, array, each -> QueryValue.of(Quantity.INTEGER, each.size()));
            return array;
        }

        private <T> Variable<T> add(Variable<T> variable) {
            all.add(variable);
            return variable;
        }
    }
}
