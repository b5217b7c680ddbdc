package glassay.catalogue.generated.calls;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.api.Version;
import glassay.catalogue.generated.random.CaseFamily;
import glassay.catalogue.generated.random.RandomSource;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Operand;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.harness.FaultSkipping;
import glassay.harness.Procedure;
import glassay.report.result.Subject;
import glassay.script.Script;
import glassay.script.recording.Recorder;
import glassay.script.rewrite.Es10Subset;
import glassay.state.variable.QueryGroup;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Tuple;

/** The families of generated cases that are judged call by call. */
public final class CallFamilies {
    public static final List<CaseFamily> ALL = List.of(
            family("calls", 24, FaultSkipping::of, CallFamilies::sequence),
            family("pending-errors", 8, FaultSkipping::withErrorsHeld, CallFamilies::pendingErrors),
            family("refusals", 6, FaultSkipping::of, CallFamilies::refusals),
            family("forms", 6, FaultSkipping::of, CallFamilies::forms));

    /** Every command, and more often those with many tokens or much state behind them. */
    private static final Arbitrary<Command> COMMAND = Arbitraries.frequency(Arrays.stream(Command.values())
            .map(command -> Tuple.of(weight(command), command))
            .toList());

    private CallFamilies() {}

    private static CaseFamily family(
            String name, int count, Function<Script, Procedure> procedure, Consumer<SequenceBuilder> body) {
        return new CaseFamily(name, Subject.CORE, count, (implementation, dice) -> {
            Script script = Recorder.record(
                    implementation.gl(), ScriptBuilder.class, gl -> body.accept(new SequenceBuilder(gl, dice)));
            boolean es10 = implementation.gl().esVersion() == Version.ES10;
            return procedure.apply(
                    es10
                            ? script.with(script.calls().stream()
                                    .filter(Es10Subset::has)
                                    .toList())
                            : script);
        });
    }

    private static void sequence(SequenceBuilder author) {
        steps(author, 300);
        new StateQueries(author).all();
    }

    /** Errors pile up between calls of {@code glGetError}, and must not hinder the calls that follow. */
    private static void pendingErrors(SequenceBuilder author) {
        for (int stretch = 0; stretch < 20; stretch++) {
            steps(author, author.draws.dice.between(1, 16));
            IntStream.range(0, author.draws.dice.between(1, 3)).forEach(unused -> author.gl.glGetError());
        }
        new StateQueries(author).selected();
    }

    /** A failed call changes nothing: the judge holds each query to the answer that it gave before. */
    private static void refusals(SequenceBuilder author) {
        steps(author, 60);
        List<Command> commands = Stream.generate(() -> author.draws.dice.draw(COMMAND))
                .limit(100)
                .toList();
        commands.forEach(author::echo);
        new StateQueries(author).selected();
        commands.forEach(author::fail);
        new StateQueries(author).selected();
    }

    /** The overloads of one number format agree: the judge holds each query to the answer that another form led to. */
    private static void forms(SequenceBuilder author) {
        steps(author, 30);
        RandomSource dice = author.draws.dice;
        StateArguments variables = new StateArguments(author.draws);
        for (int round = 0; round < 30; round++) {
            Command setter = dice.pick(StateArguments.SETTERS);
            StateQuery row = variables.setBy(setter);
            List<Integer> tokens =
                    row.variable().group() == QueryGroup.MATERIAL ? variables.setterTokens(row) : row.selectors();
            Operand value = variables.value(row.variable());
            List<CallForm> setters = ofOneFormat(author, setter);
            List<CallForm> getters = ofOneFormat(author, row.command());
            for (CallForm form : getters.isEmpty() ? List.<CallForm>of() : setters) {
                author.call(
                        setter,
                        ValidArguments.named(tokens, variables.value(row.variable()))
                                .toArray());
                if (author.offer(form, ValidArguments.named(tokens, value).toArray())) {
                    row.ask(author.gl, dice.pick(getters));
                }
            }
        }
    }

    private static List<CallForm> ofOneFormat(SequenceBuilder author, Command command) {
        List<CallForm> forms = author.forms(command);
        if (forms.isEmpty()) {
            return forms;
        }
        NumberFormat format = author.draws.dice.pick(forms).format();
        return forms.stream().filter(form -> form.format() == format).toList();
    }

    private static void steps(SequenceBuilder author, int count) {
        RandomSource dice = author.draws.dice;
        for (int step = 0; step < count; step++) {
            Command command = dice.draw(COMMAND);
            int kind = dice.between(0, 99);
            if (kind < 6) {
                new CallPatterns(author).any();
            } else if (kind < 22) {
                author.stray(command);
            } else if (kind < 30) {
                author.venture(command);
            } else {
                author.echo(command);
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
