package glassay.cli.option;

import glassay.backend.worker.BackendOptions;
import glassay.harness.UsageException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.stream.Stream;
import picocli.CommandLine;

/** One {@code --backend} of {@code run}, with the options that stand between it and the next. */
public record BackendChoice(String name, List<String> arguments) {
    /** The options that each backend may have of its own. */
    public static final class Options {
        @CommandLine.Mixin
        WorkerOptions worker = new WorkerOptions();

        @CommandLine.Option(
                names = "--env",
                paramLabel = "NAME=VALUE",
                description = "An environment variable for the worker, such as GALLIUM_DRIVER=softpipe.")
        Map<String, String> environment = new LinkedHashMap<>();

        /** Refuses the options for a worker in a command without {@code --backend}. */
        public static void requireNone(List<String> given) {
            if (!given.isEmpty()) {
                throw new UsageException(given.get(0).split("=", 2)[0]
                        + " is for a worker, and without --backend none starts. Add --backend NAME.");
            }
        }

        /** Those of a parsed command that belong here, as arguments again. */
        public static List<String> givenTo(CommandLine.Model.CommandSpec command) {
            return parser(new Options()).getCommandSpec().options().stream()
                    .map(option -> command.findOption(option.longestName()))
                    .flatMap(option ->
                            option.originalStringValues().stream().map(value -> option.longestName() + "=" + value))
                    .toList();
        }
    }

    /** Takes the name, and from the arguments up to the next {@code --backend} those that are about a backend. */
    public static final class Taker implements CommandLine.IParameterConsumer {
        @Override
        @SuppressWarnings("JdkObsolete") // picocli's interface has a Stack.
        public void consumeParameters(
                Stack<String> rest, CommandLine.Model.ArgSpec option, CommandLine.Model.CommandSpec command) {
            if (rest.isEmpty() || rest.peek().startsWith("-")) {
                throw new CommandLine.ParameterException(
                        command.commandLine(), "--backend needs a name: reference, lwjgl, jsr239 or a class.");
            }
            String name = rest.pop();
            CommandLine.Model.CommandSpec own = parser(new Options()).getCommandSpec();
            List<String> taken = new ArrayList<>();
            Deque<String> others = new ArrayDeque<>();
            while (!rest.isEmpty() && !rest.peek().matches("--backend(=.*)?|--")) {
                String argument = rest.pop();
                if (!argument.startsWith("--") || own.findOption(argument.split("=", 2)[0]) == null) {
                    others.push(argument);
                } else {
                    taken.add(argument);
                    if (!argument.contains("=") && !rest.isEmpty()) {
                        taken.add(rest.pop());
                    }
                }
            }
            others.forEach(rest::push);
            option.<List<BackendChoice>>getValue().add(new BackendChoice(name, taken));
        }
    }

    private static CommandLine parser(Options options) {
        return new CommandLine(options).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
    }

    /** Its own options come after the shared ones, and so prevail. */
    public BackendOptions options(List<String> shared) {
        Options options = new Options();
        try {
            parser(options)
                    .parseArgs(
                            Stream.concat(shared.stream(), arguments.stream()).toArray(String[]::new));
        } catch (CommandLine.ParameterException e) {
            throw new UsageException("After --backend " + name + ": " + e.getMessage(), e);
        }
        if (options.environment.containsKey("")) {
            throw new UsageException("--env has no name. Give NAME=VALUE.");
        }
        return options.worker.of(name).with(options.environment);
    }
}
