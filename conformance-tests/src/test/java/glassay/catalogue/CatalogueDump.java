package glassay.catalogue;

import glassay.backend.reference.ReferenceBackend;
import glassay.backend.worker.ForwardingHost;
import glassay.backend.worker.LocalHost;
import glassay.backend.worker.Replay;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.picture.Tile;
import glassay.script.Script;
import glassay.script.text.ScriptText;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.TreeMap;

/** Writes the scripts and tiles of the cases whose ids match a pattern, to compare two builds. */
final class CatalogueDump {
    private CatalogueDump() {}

    public static void main(String[] arguments) throws IOException {
        try (PrintWriter out = new PrintWriter(arguments[0])) {
            CaseRunner runner = new CaseRunner(new ForwardingHost(new LocalHost(new ReferenceBackend())) {
                @Override
                public Replay replay(Script script) {
                    out.println("#replayed " + ScriptText.of(script).hashCode());
                    return super.replay(script);
                }
            });
            for (Case each : Catalogue.all()) {
                if (each.id().matches(arguments[1])) {
                    out.println("## " + each.id());
                    Execution run = runner.run(each);
                    out.println(each.subject().name() + " " + each.isPicture() + " "
                            + run.judgement().status());
                    run.script().ifPresent(script -> out.print(ScriptText.of(script)));
                    for (Tile tile : run.tiles()) {
                        out.print(tile.label() + " " + tile.box().x() + " "
                                + tile.box().y() + " " + tile.rule().id());
                        new TreeMap<>(tile.faults())
                                .forEach((name, pixels) -> out.print(", " + name + Arrays.hashCode(pixels)));
                        out.println();
                    }
                }
            }
        }
    }
}
