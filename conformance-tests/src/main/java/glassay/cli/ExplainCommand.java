package glassay.cli;

import glassay.cli.output.Summary;
import glassay.explain.Explainer;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code glassay explain}. */
@CommandLine.Command(
        name = "explain",
        description =
                "Says what is demanded of a method, a constant or an extension, or what a rule or a dispute says.")
final class ExplainCommand extends Subcommand {
    @Parameters(
            paramLabel = "TOPIC",
            description =
                    "Such as glTexGeni, GL_STR, 0x8CD6, OES_stencil_wrap, texgen.mode or str-as-coord. 'disputes' lists those.")
    String topic = "";

    @Option(names = "--all", description = "Prints long lists in full.")
    boolean all;

    @Option(names = "--script", description = "Prints only the script of a dispute, as 'run' takes it.")
    boolean script;

    @Override
    public Integer call() {
        Explainer explainer = Explainer.withBuiltIndex(() -> spec().commandLine()
                .getErr()
                .println("glassay: only glassay.jar has the index, so the catalogue runs first to make one."));
        (script ? explainer.script(topic) : explainer.explain(topic, all))
                .lines()
                .forEach(out()::println);
        return Summary.NO_FAILURE;
    }
}
