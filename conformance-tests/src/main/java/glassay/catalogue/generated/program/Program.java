package glassay.catalogue.generated.program;

import glassay.catalogue.generated.program.setting.DrawSettings;
import glassay.catalogue.generated.program.setting.Topics;
import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.RenderTargets;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.Step;
import glassay.catalogue.generated.scene.FormChooser;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The steps of a program, and how its calls are made.
 *
 * @param forms decides which overload each command has throughout. Without it they are the plain ones.
 */
record Program(List<Step> steps, OptionalLong forms) {
    Program(List<Step> steps) {
        this(steps, OptionalLong.empty());
    }

    /** The same steps without the choices of all but some settings. */
    Program only(Predicate<Setting> kept) {
        return new Program(
                steps.stream()
                        .filter(step -> !(step instanceof Choice choice) || kept.test(choice.setting()))
                        .toList(),
                forms);
    }

    /** The same steps with value 0 in place of some choices of a state, and without those of an action. */
    Program without(Collection<Choice> removed) {
        return new Program(
                steps.stream()
                        .flatMap(step -> step instanceof Choice choice && removed.contains(choice)
                                ? Stream.<Step>of(choice.setting().at(0))
                                        .filter(unused -> choice.setting().kind() == Setting.Kind.STATE)
                                : Stream.of(step))
                        .toList(),
                forms);
    }

    /** One of its draws, with nothing but the choices that act on it. */
    Program alone(int number, ProgramWriter.Cell cell, Set<Integer> enabled) {
        StepList own = new StepList();
        own.require(cell.inEffect());
        own.draw();
        return new Program(
                Stream.concat(Stream.of(new Step.LeftOut(number, enabled)), own.steps().stream())
                        .toList(),
                forms);
    }

    Program finishingEachDraw() {
        return new Program(
                steps.stream()
                        .flatMap(step ->
                                step instanceof Step.Draw ? Stream.of(step, new Step.Finish()) : Stream.of(step))
                        .toList(),
                forms);
    }

    /** The last choice of each setting before a step, in the order in which they were made. Those of value 0 are left out. */
    List<Choice> choicesBefore(int step) {
        Map<Setting, Choice> last = new LinkedHashMap<>();
        new Program(steps.subList(0, step), forms).choices().forEach(choice -> {
            last.remove(choice.setting());
            last.put(choice.setting(), choice);
        });
        return last.values().stream().filter(choice -> choice.index() > 0).toList();
    }

    /** The last choice of a setting before a step, or else the first after it. Value 0 of a state counts as none. */
    Optional<Choice> nearest(Setting setting, int step) {
        return IntStream.concat(
                        IntStream.range(0, step).map(back -> step - 1 - back), IntStream.range(step, steps.size()))
                .mapToObj(steps::get)
                .flatMap(each ->
                        each instanceof Choice choice && choice.setting().equals(setting)
                                ? Stream.of(choice)
                                : Stream.empty())
                .filter(choice -> choice.index() > 0 || setting.kind() == Setting.Kind.ACTION)
                .findFirst();
    }

    /** Those that it chooses, each after those that it needs. */
    List<Setting> settings() {
        Set<Setting> chosen = choices().map(Choice::setting).collect(Collectors.toSet());
        return Topics.SETTINGS.stream().filter(chosen::contains).toList();
    }

    List<ProgramWriter.Cell> write(ScriptBuilder gl, Predicate<OffscreenTarget> accepted) {
        gl.holdErrors();
        List<OffscreenTarget> offscreen = choices()
                .filter(choice -> choice.setting().equals(DrawSettings.TARGET) && choice.index() > 0)
                .distinct()
                .map(choice -> RenderTargets.OFFSCREEN.get(choice.index() - 1))
                .toList();
        return new ProgramWriter(gl, Topics.SETTINGS, chooser(gl.capabilities()), accepted).write(steps, offscreen);
    }

    /** Which framebuffer objects an implementation can draw to. Each is tried when it is first asked about. */
    static Predicate<OffscreenTarget> targetsOf(Capabilities implementation) {
        Map<OffscreenTarget, Boolean> known = new HashMap<>();
        return target -> known.computeIfAbsent(target, unused -> {
            try {
                return !OffscreenTarget.isDeclined(implementation, target::bind)
                        && implementation.gl().limit(Limit.MAX_RENDERBUFFER_SIZE) >= ProgramWriter.FRAME.width();
            } catch (Case.Unsupported lacking) {
                return false;
            }
        });
    }

    private Stream<Choice> choices() {
        return steps.stream().filter(Choice.class::isInstance).map(Choice.class::cast);
    }

    private FormChooser chooser(DeviceCapabilities device) {
        return (command, all) -> {
            List<CallForm> usable =
                    all.stream().filter(form -> device.has(form.entry())).toList();
            int index = forms.isEmpty() || usable.isEmpty()
                    ? 0
                    : new SplittableRandom(forms.getAsLong() + command.ordinal()).nextInt(usable.size());
            return (usable.isEmpty() ? all : usable).get(index);
        };
    }
}
