package glassay.cli;

import glassay.explain.Explainer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code glassay explain}. */
@CommandLine.Command(
        name = "explain",
        description =
                "Says what is demanded of a method, a constant or an extension, or what a rule or a dispute says.",
        sortOptions = false)
final class ExplainCommand implements Runnable {
    @CommandLine.Parameters(
            paramLabel = "TOPIC",
            description =
                    "Such as glTexGeni, GL_STR, 0x8CD6, OES_stencil_wrap, texgen.mode or str-as-coord. 'disputes' lists those.")
    String topic = "";

    @CommandLine.Option(names = "--all", description = "Prints long lists in full.")
    boolean all;

    @CommandLine.Option(names = "--script", description = "Prints only the script of a dispute, as 'run' takes it.")
    boolean script;

    @CommandLine.Spec
    CommandLine.Model.@Nullable CommandSpec spec;

    @Override
    public void run() {
        CommandLine command = Objects.requireNonNull(spec).commandLine();
        Explainer explainer = Explainer.withBuiltIndex(() -> command.getErr()
                .println("glassay: only glassay.jar has the index, so the catalogue runs first to make one."));
        (script ? explainer.script(topic) : explainer.explain(topic, all))
                .lines()
                .forEach(command.getOut()::println);
    }
}
