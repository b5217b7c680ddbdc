package glassay.catalogue.generated.program.writer;

import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_DITHER;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_TEST;

import glassay.api.Command;
import glassay.api.Version;
import glassay.catalogue.generated.scene.CallWriter;
import glassay.catalogue.generated.scene.FormChooser;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.value.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Writes one program. It makes only the calls that a step needs, because any other might refresh state that a port has let go stale. */
public final class ProgramWriter {
    public static final Box FRAME = new Box(0, 0, Shape.CELLS_IN_ROW * Shape.CELL, Shape.CELLS_IN_ROW * Shape.CELL);

    /** The texture units that a program uses, where there are so many. */
    public static final int UNITS = 2;

    static final int CELLS = Shape.CELLS_IN_ROW * Shape.CELLS_IN_ROW;

    /** The first cell stays empty, so that it can be read at any time. */
    public static final int MOST_DRAWS = CELLS - 1;

    /** A driver may put off its work, such as a shader for each draw. All of it in one call would look like a hang. */
    private static final int DRAWS_PER_FINISH = 16;

    /**
     * A cell that was drawn.
     *
     * @param step the place of its draw among the steps
     * @param inEffect the settings that had another value than 0 and could act, in the order of their list
     */
    public record Cell(int step, Box box, List<Choice> inEffect) {}

    public final ScriptBuilder gl;
    public final Selectors selectors;
    public final Scissor scissor;
    public final VertexStreams arrays;
    public final DrawCalls draws;
    public final MatrixStacks matrices;
    public final TextureUnits textures;
    public final RenderTargets targets;

    private final List<Setting> settings;
    private final CallWriter calls;
    private final Predicate<OffscreenTarget> accepted;
    private final Map<Setting, Integer> current = new HashMap<>();
    private final Set<Setting> stale = new LinkedHashSet<>();
    private final Set<Integer> enabled = new HashSet<>();
    private final Set<Integer> everUsed = new HashSet<>();
    private final Map<Choice, Predicate<ProgramWriter>> conditions = new LinkedHashMap<>();
    private final List<Cell> cells = new ArrayList<>();
    private int drawn;

    /** @param accepted which framebuffer objects the implementation can draw to */
    public ProgramWriter(
            ScriptBuilder gl, List<Setting> settings, FormChooser forms, Predicate<OffscreenTarget> accepted) {
        this.gl = gl;
        this.settings = settings;
        this.calls = new CallWriter(gl, forms);
        this.accepted = accepted;
        selectors = new Selectors(gl);
        scissor = new Scissor(this);
        arrays = new VertexStreams(this);
        draws = new DrawCalls(this);
        matrices = new MatrixStacks(this);
        textures = new TextureUnits(this);
        targets = new RenderTargets(this);
    }

    /** Makes the calls of a program, the last of which reads the frame. Choices that the implementation lacks are left out. */
    public List<Cell> write(List<Step> steps, List<OffscreenTarget> offscreen) {
        gl.glDisable(GL_DITHER);
        gl.glViewport(0, 0, FRAME.width(), FRAME.height());
        targets.prepare(offscreen.stream().filter(accepted).toList());
        matrices.camera(MatrixStacks.Camera.DISTANT);
        arrays.positions.enable(true);
        raise(Setting.Trigger.START);
        for (int step = 0; step < steps.size(); step++) {
            if (steps.get(step) instanceof Choice choice) {
                choose(choice);
            } else if (steps.get(step) instanceof Step.Finish) {
                gl.glFinish();
            } else if (steps.get(step) instanceof Step.LeftOut others) {
                drawn += others.cells();
                everUsed.addAll(others.enabled());
            } else {
                draw(step, (Step.Draw) steps.get(step));
            }
        }
        settings.stream().filter(setting -> valueOf(setting) != 0).forEach(setting -> choose(setting.at(0)));
        draws.viewport(0, 0);
        targets.gather(everUsed.contains(GL_DEPTH_TEST), everUsed.contains(GL_STENCIL_TEST));
        gl.glGetError();
        gl.readPixels(0, 0, FRAME.width(), FRAME.height());
        return cells;
    }

    public boolean hasEs11() {
        return gl.capabilities().esVersion() != Version.ES10;
    }

    public boolean accepts(OffscreenTarget target) {
        return accepted.test(target);
    }

    /** Calls a command that has one {@link Operand} among its operands, in the form that this program uses for it. */
    public void send(Command command, Object... operands) {
        calls.set(command, List.of(operands));
    }

    public void enable(int capability, boolean on) {
        if (on) {
            enabled.add(capability);
        } else {
            enabled.remove(capability);
        }
        gl.setEnabled(capability, on);
    }

    /** Has some settings sent again, before the next draw that they act on. */
    public void raise(Setting.Trigger trigger) {
        settings.stream().filter(setting -> setting.triggers.contains(trigger)).forEach(stale::add);
    }

    /** Gives a choice up before any draw at which a condition fails. */
    public void keepWhile(Choice choice, Predicate<ProgramWriter> condition) {
        conditions.put(choice, condition);
    }

    /** Whether hardly a cell has been drawn, so that clearing the colours loses little. */
    public boolean isAtStart() {
        return drawn < Shape.CELLS_IN_ROW;
    }

    int nextCell() {
        return 1 + drawn % MOST_DRAWS;
    }

    Box lastCell() {
        return Shape.cell(nextCell() - 1);
    }

    private void choose(Choice choice) {
        if (!isAvailable(choice)) {
            return;
        }
        choice.value().excluded().stream()
                .filter(this::holds)
                .forEach(other -> choose(other.setting().at(0)));
        if (choice.setting().kind() == Setting.Kind.STATE) {
            current.put(choice.setting(), choice.index());
            stale.remove(choice.setting());
        }
        choice.setting().unit.ifPresent(selectors::unit);
        choice.value().calls().accept(this);
    }

    private boolean isAvailable(Choice choice) {
        return choice.setting().unit.orElse(0) < gl.capabilities().textureUnits()
                && choice.setting().at(0).value().available().test(this)
                && choice.value().available().test(this)
                && choice.setting().gates.stream().allMatch(this::isAvailable);
    }

    private int valueOf(Setting setting) {
        return current.getOrDefault(setting, 0);
    }

    private boolean holds(Choice choice) {
        return valueOf(choice.setting()) == choice.index();
    }

    /** A gate with several values besides 0, such as a kind of primitive, opens only for the one that is named. */
    private boolean canAct(Setting setting) {
        return setting.gates.stream().allMatch(gate -> holds(gate) && canAct(gate.setting()));
    }

    private void draw(int step, Step.Draw how) {

        new LinkedHashMap<>(conditions).forEach((choice, condition) -> {
            if (holds(choice) && !condition.test(this)) {
                choose(choice.setting().at(0));
            }
        });
        restoreCurrentValue(arrays.colors, Setting.Trigger.COLOR_ARRAY);
        restoreCurrentValue(arrays.normals, Setting.Trigger.NORMAL_ARRAY);
        restoreCurrentValue(arrays.pointSizes, Setting.Trigger.POINT_SIZE_ARRAY);
        arrays.coordinates.forEach(stream -> restoreCurrentValue(stream, Setting.Trigger.COORDINATE_ARRAY));
        stale.stream().filter(this::canAct).toList().forEach(setting -> choose(setting.at(valueOf(setting))));

        int cell = how != Step.Draw.OUTSIDE ? nextCell() : CELLS + Shape.CELLS_IN_ROW;
        if (draws.kind != DrawCalls.Kind.CLEAR) {
            scissor.follow(cell);
        }
        draws.draw(cell);
        Stream.concat(arrays.all().stream(), Stream.of(arrays.pointSizes))
                .forEach(stream -> stream.drawn |= stream.isEnabled() && draws.usesArrays());
        if (how != Step.Draw.OUTSIDE) {
            everUsed.addAll(enabled);
        }
        if (how == Step.Draw.VISIBLE) {
            targets.noteDraw(Shape.cell(cell));
            cells.add(new Cell(step, Shape.cell(cell), inEffect()));
            if (++drawn % DRAWS_PER_FINISH == 0) {
                gl.glFinish();
            }
        }
    }

    private void restoreCurrentValue(VertexStream stream, Setting.Trigger trigger) {
        if (stream.drawn && !(stream.isEnabled() && draws.usesArrays())) {
            stream.drawn = false;
            raise(trigger);
        }
    }

    private List<Choice> inEffect() {
        return settings.stream()
                .filter(setting -> valueOf(setting) != 0 && canAct(setting))
                .map(setting -> setting.at(valueOf(setting)))
                .toList();
    }
}
