package glassay.catalogue.generated.calls;

import static glassay.catalogue.generated.random.RandomValues.between;
import static glassay.catalogue.generated.random.RandomValues.listOf;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.api.Version;
import glassay.catalogue.generated.random.CaseFamily;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.harness.Capabilities;
import glassay.harness.FaultSkipping;
import glassay.harness.Procedure;
import glassay.report.result.Subject;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.rewrite.Es10Subset;
import glassay.state.variable.QueryGroup;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/** The families of generated cases that are judged call by call. */
public final class CallFamilies {
    public static final List<CaseFamily> ALL = List.of(
            family("calls", 24, FaultSkipping::of, CallFamilies::calls),
            family("pending-errors", 8, FaultSkipping::withErrorsHeld, CallFamilies::pendingErrors),
            family("refusals", 6, FaultSkipping::of, CallFamilies::refusals),
            family("forms", 6, FaultSkipping::of, CallFamilies::forms));

    /** Every command, and more often those with many tokens or much state behind them. */
    private static final Arbitrary<Command> COMMAND = Arbitraries.frequency(Arrays.stream(Command.values())
            .map(command -> Tuple.of(weight(command), command))
            .toList());

    private CallFamilies() {}

    private static CaseFamily family(
            String name,
            int count,
            BiFunction<Capabilities, Script, Procedure> procedure,
            Consumer<SequenceBuilder> body) {
        return new CaseFamily(name, Subject.CORE, count, (implementation, random) -> {
            Script script = Recorder.record(
                    implementation.gl(), ScriptBuilder.class, gl -> body.accept(new SequenceBuilder(gl, random)));
            boolean es10 = implementation.gl().esVersion() == Version.ES10;
            return procedure.apply(
                    implementation,
                    es10
                            ? script.with(script.calls().stream()
                                    .filter(Es10Subset::has)
                                    .toList())
                            : script);
        });
    }

    private static void calls(SequenceBuilder sequence) {
        steps(sequence, 200);
        sequence.stopReading();
        steps(sequence, 100);
        new StateQueries(sequence).all();
    }

    /** Errors pile up between calls of {@code glGetError}, and must not hinder the calls that follow. */
    private static void pendingErrors(SequenceBuilder sequence) {
        for (int stretch = 0; stretch < 20; stretch++) {
            if (stretch == 14) {
                sequence.stopReading();
            }
            steps(sequence, sequence.next(between(1, 16)));
            IntStream.range(0, sequence.next(between(1, 3))).forEach(unused -> sequence.gl.glGetError());
        }
        new StateQueries(sequence).selected();
    }

    /** A failed call changes nothing: the judge holds each query to the answer that it gave before. */
    private static void refusals(SequenceBuilder sequence) {
        steps(sequence, 60);
        sequence.stopReading();
        List<Command> commands = sequence.next(listOf(100, COMMAND));
        commands.forEach(sequence::callAndReadBack);
        new StateQueries(sequence).selected();
        commands.forEach(sequence::callRefused);
        new StateQueries(sequence).selected();
    }

    /** The overloads of one number format agree: the judge holds each query to the answer that another form led to. */
    private static void forms(SequenceBuilder sequence) {
        steps(sequence, 30);

        StateArguments variables = new StateArguments(sequence.values);
        for (int round = 0; round < 30; round++) {
            Command setter = sequence.next(StateArguments.SETTER);
            StateQuery row = sequence.next(variables.setBy(setter));
            List<Integer> tokens = row.variable().group() == QueryGroup.MATERIAL
                    ? sequence.next(variables.setterTokens(row))
                    : row.selectors();
            Arbitrary<Object[]> operands = variables
                    .value(row.variable())
                    .map(value -> StateArguments.named(tokens, value).toArray());
            Object[] same = sequence.next(operands);
            List<CallForm> setters = ofOneFormat(sequence, setter);
            List<CallForm> getters = ofOneFormat(sequence, row.command());
            for (CallForm form : getters.isEmpty() ? List.<CallForm>of() : setters) {
                sequence.call(setter, sequence.next(operands));
                if (sequence.offer(form, same)) {
                    row.ask(sequence.gl, sequence.next(Arbitraries.of(getters)));
                }
            }
        }
    }

    private static List<CallForm> ofOneFormat(SequenceBuilder sequence, Command command) {
        List<CallForm> forms = sequence.forms(command);
        if (forms.isEmpty()) {
            return forms;
        }
        NumberFormat format = sequence.next(Arbitraries.of(forms)).format();
        return forms.stream().filter(form -> form.format() == format).toList();
    }

    private static void steps(SequenceBuilder sequence, int count) {

        for (int step = 0; step < count; step++) {
            Command command = sequence.next(COMMAND);
            int kind = sequence.next(between(0, 99));
            if (kind < 6) {
                new CallPatterns(sequence).any();
            } else if (kind < 22) {
                sequence.callSpoiled(command);
            } else if (kind < 30) {
                sequence.callLikely(command);
            } else {
                sequence.callAndReadBack(command);
            }
        }
    }

    private static int weight(Command command) {
        return switch (command) {
            case ENABLE, TEX_ENV, TEX_IMAGE, GET -> 6;
            case DISABLE, TEX_PARAMETER, LIGHT, ACTIVE_TEXTURE, BIND_TEXTURE, TEX_SUB_IMAGE -> 4;
            case MATERIAL,
                    FOG,
                    MATRIX_MODE,
                    BIND_BUFFER,
                    BIND_FRAMEBUFFER,
                    FRAMEBUFFER_TEXTURE,
                    FRAMEBUFFER_RENDERBUFFER,
                    CHECK_FRAMEBUFFER_STATUS,
                    CLIENT_ACTIVE_TEXTURE,
                    READ_PIXELS,
                    COPY_TEX_IMAGE,
                    COPY_TEX_SUB_IMAGE -> 2;
            default -> 1;
        };
    }
}
