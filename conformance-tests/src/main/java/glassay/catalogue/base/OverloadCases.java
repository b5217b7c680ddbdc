package glassay.catalogue.base;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.NO_TOKEN;

import glassay.api.Command;
import glassay.api.EntryPoint;
import glassay.api.Extension;
import glassay.api.Parameter;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.SampleCall;
import glassay.catalogue.kit.state.StateQuery;
import glassay.model.pixel.Reads;
import glassay.report.result.Subject;
import glassay.script.Memory;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What other cases ask of one overload of a command, asked of them all: an implementation may have separate code for
 * each. These cases hold many calls, so the others say better what is wrong where both fail.
 */
public final class OverloadCases {
    /** Commands that refuse a call when no object is bound. */
    private static final Set<Command> OF_A_BOUND_OBJECT = EnumSet.of(
            Command.GET_BUFFER_PARAMETER, Command.GET_RENDERBUFFER_PARAMETER, Command.GET_ATTACHMENT_PARAMETER);

    private OverloadCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("overload");
        Stream.concat(
                        SampleCalls.setters().stream(),
                        SampleCalls.others().values().stream().flatMap(List::stream))
                .collect(Collectors.groupingBy(SampleCall::command))
                .forEach((command, samples) ->
                        addCommand(cases.under(command.stem()).about(command.extension()), command, samples));
    }

    private static void addCommand(Cases all, Command command, List<SampleCall> samples) {
        Cases cases = command == Command.READ_PIXELS ? all.showing(Reads.PIXELS) : all;
        List<StateQuery> read = SideEffectCases.EVERYTHING.stream()
                .filter(query -> query.command() == command)
                .toList();
        cases.add("second-unit", gl -> {
            gl.glActiveTexture(GL_TEXTURE1);
            gl.glClientActiveTexture(GL_TEXTURE1);
            gl.glBindTexture(GL_TEXTURE_2D, gl.genTexture());
            samples.forEach(sample -> sample.makeEach(gl));
            if (!read.isEmpty()) {
                SideEffectCases.changeEverything(gl);
                read.stream()
                        .filter(query -> query.isIn(gl.capabilities()))
                        .forEach(query -> samples.get(0).forms().forEach(form -> query.ask(gl, form)));
            }
        });
        if (EntryPoint.of(command).size() > 1 || command == Command.COMPRESSED_TEX_SUB_IMAGE) {
            addRefusals(cases, command, samples);
        }
    }

    private static void addRefusals(Cases cases, Command command, List<SampleCall> samples) {
        SampleCall first = samples.get(0);
        List<Object[]> badArguments = badArguments(first);
        // A unit that does not exist is undefined.
        if (command != Command.MULTI_TEX_COORD && !badArguments.isEmpty()) {
            cases.add("bad-argument", gl -> refuse(gl, first, badArguments));
        }
        if (samples.stream().anyMatch(sample -> !sample.refused().isEmpty())) {
            cases.add("bad-value", gl -> samples.forEach(sample -> refuse(gl, sample, sample.refused())));
        }
        List<Object[]> legal = List.<Object[]>of(first.operands().toArray());
        if (OF_A_BOUND_OBJECT.contains(command)) {
            cases.add("nothing-bound", gl -> refuse(gl, first.after(unused -> {}), legal));
        }
        if (command == Command.DRAW_ELEMENTS || command == Command.DRAW_TEX) {
            cases.about(Extension.FRAMEBUFFER_OBJECT).add("incomplete-framebuffer", gl -> {
                gl.needs(command.extension());
                refuse(gl, first.after(ScriptBuilder::newFramebuffer), legal);
            });
        }
        int last = command.parameters().size() - 1;
        // No clause covers a null vertex pointer.
        if (command.parameters().get(last).role() == Parameter.Role.POINTER && command != Command.VERTEX_POINTER) {
            cases.about(Subject.BINDING).add("null", gl -> {
                gl.needs(command.extension());
                @Nullable Object[] operands = first.operands().toArray();
                operands[last] = null;
                CallForm form = CallForm.buffer(command, Memory.Carrier.DIRECT_BUFFER);
                gl.between(first.witness(), () -> gl.send(form, operands));
            });
        }
    }

    /** The operands of a legal call, with each token in turn made unknown and each token and integer negative. */
    private static List<Object[]> badArguments(SampleCall sample) {
        List<Object[]> calls = new ArrayList<>();
        for (int index = 0; index < sample.operands().size(); index++) {
            List<Integer> values =
                    switch (sample.command().parameters().get(index).role()) {
                        case TOKEN -> List.of(NO_TOKEN, -1);
                        case INTEGER -> List.of(-1);
                        default -> List.of();
                    };
            for (int value : values) {
                Object[] operands = sample.operands().toArray();
                operands[index] = value;
                calls.add(operands);
            }
        }
        return calls;
    }

    private static void refuse(ScriptBuilder gl, SampleCall sample, List<Object[]> calls) {
        if (!calls.isEmpty()) {
            sample.setUp().accept(gl);
            for (CallForm form : sample.forms()) {
                gl.between(sample.witness(), () -> calls.forEach(operands -> sample.send(gl, form, operands)));
            }
        }
    }
}
