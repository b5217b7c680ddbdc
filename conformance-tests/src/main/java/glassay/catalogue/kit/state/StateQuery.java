package glassay.catalogue.kit.state;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.StateTable;
import glassay.state.variable.Quantity;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The way to read one row of the state tables.
 *
 * @param index which light, clip plane or face, where the query names one
 */
public record StateQuery(Variable<?> variable, int index) {
    public static final List<StateQuery> ALL =
            StateTable.all().stream().map(StateQuery::of).toList();

    /** The groups that {@code glEnable} reaches, those of lights and planes among them. */
    public static final List<QueryGroup> CAPABILITIES =
            List.of(QueryGroup.ENABLE, QueryGroup.UNIT_ENABLE, QueryGroup.LIGHT_ENABLE, QueryGroup.CLIP_PLANE_ENABLE);

    /** The groups that {@code glIsEnabled} reaches. */
    public static final List<QueryGroup> ENABLES = Stream.concat(
                    CAPABILITIES.stream(), QueryGroup.CLIENT_ENABLES.stream())
            .toList();

    private static final List<QueryGroup> BY_TOKEN_ALONE = Stream.of(
                    QueryGroup.SIMPLE, QueryGroup.SERVER_ENABLES, QueryGroup.CLIENT_ENABLES)
            .flatMap(List::stream)
            .toList();

    public static StateQuery of(Variable<?> variable) {
        return new StateQuery(variable, 0);
    }

    /** A query of the simple getters. */
    public static StateQuery of(int pname) {
        return of(StateTable.find(BY_TOKEN_ALONE, pname).orElseThrow());
    }

    /** Reads some variables, each through the getter of its own type. */
    public static void ask(ScriptBuilder gl, int... pnames) {
        Arrays.stream(pnames).forEach(pname -> of(pname).ask(gl));
    }

    /** The last part of the id of the variable's rule. */
    public String name() {
        String id = variable.rule().id();
        return id.substring(id.lastIndexOf('.') + 1);
    }

    public Command command() {
        return switch (variable.group()) {
            case LIGHT -> Command.GET_LIGHT;
            case MATERIAL -> Command.GET_MATERIAL;
            case CLIP_PLANE -> Command.GET_CLIP_PLANE;
            case TEX_PARAMETER -> Command.GET_TEX_PARAMETER;
            case TEX_ENV, POINT_SPRITE -> Command.GET_TEX_ENV;
            case TEX_GEN -> Command.GET_TEX_GEN;
            default -> Command.GET;
        };
    }

    /** The tokens that name the variable. */
    public List<Integer> selectors() {
        int pname = variable.pname();
        return switch (variable.group()) {
            case LIGHT -> List.of(GL_LIGHT0 + index, pname);
            case MATERIAL -> List.of(GL_FRONT + index, pname);
            case TEX_PARAMETER -> List.of(GL_TEXTURE_2D, pname);
            case TEX_ENV -> List.of(GL_TEXTURE_ENV, pname);
            case POINT_SPRITE -> List.of(GL_POINT_SPRITE_OES, pname);
            case TEX_GEN -> List.of(GL_STR, pname);
            default -> List.of(pname + index);
        };
    }

    public boolean isEnable() {
        return ENABLES.contains(variable.group());
    }

    /** One form of each method that can read the variable. */
    public List<CallForm> getters() {
        return Stream.concat(
                        CallForm.plain(command()).stream(),
                        isEnable() ? CallForm.of(Command.IS_ENABLED).stream() : Stream.empty())
                .filter(form -> variable.quantity() != Quantity.FLOAT_BITS || form.format() == NumberFormat.INT)
                .toList();
    }

    /** Reads through the getter that needs no conversion, so that a faulty conversion fails only its own cases. */
    public void ask(ScriptBuilder gl) {
        if (isEnable()) {
            gl.glIsEnabled(selectors().get(0));
        } else {
            NumberFormat own = variable.quantity().isWhole() ? NumberFormat.INT : NumberFormat.FLOAT;
            gl.send(command(), own, operands());
        }
    }

    public void ask(ScriptBuilder gl, CallForm getter) {
        gl.send(getter, operands());
    }

    /** Enables or disables a capability or an array. */
    public void turn(ScriptBuilder gl, boolean on) {
        Command command = QueryGroup.CLIENT_ENABLES.contains(variable.group())
                ? (on ? Command.ENABLE_CLIENT_STATE : Command.DISABLE_CLIENT_STATE)
                : (on ? Command.ENABLE : Command.DISABLE);
        gl.send(command, selectors().get(0));
    }

    /** Takes a step for every copy of the variable that the implementation has. */
    public void forEachCopy(ScriptBuilder gl, Consumer<StateQuery> step) {
        if (isPerUnit()) {
            onEachUnit(gl, unit -> step.accept(this));
        } else {
            IntStream.range(0, namedCopies(gl.capabilities()))
                    .forEach(each -> step.accept(new StateQuery(variable, each)));
        }
    }

    /** How many lights, planes or faces have the variable. */
    public int namedCopies(DeviceCapabilities capabilities) {
        return switch (variable.group()) {
            case LIGHT, LIGHT_ENABLE -> capabilities.limit(Limit.MAX_LIGHTS);
            case CLIP_PLANE, CLIP_PLANE_ENABLE -> capabilities.limit(Limit.MAX_CLIP_PLANES);
            case MATERIAL -> 2;
            default -> 1;
        };
    }

    public boolean isPerUnit() {
        QueryGroup.Scope scope = variable.group().scope();
        return scope == QueryGroup.Scope.ACTIVE_UNIT || scope == QueryGroup.Scope.CLIENT_ACTIVE_UNIT;
    }

    /** Selects each unit in turn, by the one selector that governs this variable. */
    public void onEachUnit(ScriptBuilder gl, IntConsumer step) {
        for (int unit = 0; unit < gl.capabilities().textureUnits(); unit++) {
            if (variable.group().scope() == QueryGroup.Scope.CLIENT_ACTIVE_UNIT) {
                gl.glClientActiveTexture(GL_TEXTURE0 + unit);
            } else {
                gl.glActiveTexture(GL_TEXTURE0 + unit);
            }
            step.accept(unit);
        }
    }

    /** Whether the implementation has the variable. */
    public boolean isIn(DeviceCapabilities capabilities) {
        return capabilities.meets(variable.extension());
    }

    public Object[] operands() {
        return Stream.concat(selectors().stream(), Stream.of(Operand.room(variable.count())))
                .toArray();
    }
}
