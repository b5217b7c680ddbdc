package glassay.speed.process;

import glassay.report.run.ResultsFile;
import glassay.speed.output.MarkdownTable;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The rows about ports with faults, each against the same port without them.
 *
 * @param shard the part of the catalogue to run
 */
record PortRows(Jar glassay, Launcher launcher, String shard, MarkdownTable table) {
    private static final double TARGET = 4;

    Launcher.Exit certify(FaultyPort.Fault fault) throws IOException, InterruptedException {
        return launcher.checked(
                name(fault),
                Map.of(),
                glassay.on(
                        FaultyPort.class.getName(),
                        name(fault),
                        "--classpath=" + System.getProperty("java.class.path"),
                        "--jvm-arg=-D" + FaultyPort.PROPERTY + "=" + fault,
                        "--shard=" + shard),
                Jar.FAILURES);
    }

    void oneContext(Launcher.Exit sound) throws IOException, InterruptedException {
        add(FaultyPort.Fault.ONE_CONTEXT, "A port with one context", sound);
    }

    void deaths(Launcher.Exit sound) throws IOException, InterruptedException {
        add(FaultyPort.Fault.BASIC_CRASH, "A port that crashes in `" + FaultyPort.BASIC_CALL + "`", sound);
        add(FaultyPort.Fault.BASIC_HANG, "A port that hangs there, with its time-outs", sound);
        add(FaultyPort.Fault.CRASH, "A port that crashes in `" + FaultyPort.COMMON_CALL + "`", sound);
    }

    /** The command that reruns the few failures of a run, once they are fixed. */
    List<String> rerunOfAFew() throws IOException, InterruptedException {
        certify(FaultyPort.Fault.RARE_CALL);
        return glassay.onReference(
                "rerun",
                "--rerun=" + glassay.out().resolve(name(FaultyPort.Fault.RARE_CALL)),
                "--classpath=",
                "--jvm-arg=");
    }

    private void add(FaultyPort.Fault fault, String work, Launcher.Exit sound)
            throws IOException, InterruptedException {
        Launcher.Exit exit = certify(fault);
        String tally = ResultsFile.read(glassay.out().resolve(name(fault)).resolve(ResultsFile.NAME))
                .tally();
        exit.against(sound, table, work + " (" + tally + ")", TARGET, "the sound port");
    }

    private static String name(FaultyPort.Fault fault) {
        return "port-" + fault.name().toLowerCase(Locale.ROOT);
    }
}
