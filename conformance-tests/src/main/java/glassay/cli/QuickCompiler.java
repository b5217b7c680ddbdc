package glassay.cli;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.management.JMException;
import javax.management.ObjectName;
import picocli.CommandLine.ParseResult;

/**
 * Keeps this JVM to HotSpot's quick compiler. A command runs much code briefly, and the optimising compiler takes a
 * core from it without paying that back. A jar's manifest cannot give {@code -XX:TieredStopAtLevel=1}, so a directive does.
 */
final class QuickCompiler {
    private static final String DIRECTIVE = "[{match: \"*.*\", c2: {Exclude: true}}]";

    private QuickCompiler() {}

    /** Choosing takes a tenth of a second, and fuzzing goes on for long enough for the optimising compiler to pay. */
    static boolean suits(ParseResult command) {
        return switch (command.commandSpec().name()) {
            case "certify" -> !command.hasMatchedOption("--fuzz");
            case "list" -> command.hasMatchedOption("--pictures") || command.hasMatchedOption("--script");
            case "merge", "compare" -> true;
            default -> false;
        };
    }

    /** False on a JVM without the command, where the run is only slower. */
    static boolean choose() {
        try {
            Path file = Files.writeString(Files.createTempFile("glassay-compiler", ".json"), DIRECTIVE);
            try {
                ManagementFactory.getPlatformMBeanServer()
                        .invoke(
                                new ObjectName("com.sun.management:type=DiagnosticCommand"),
                                "compilerDirectivesAdd",
                                new Object[] {new String[] {file.toString()}},
                                new String[] {String[].class.getName()});
                return true;
            } finally {
                Files.delete(file);
            }
        } catch (IOException | JMException unavailable) {
            return false;
        }
    }
}
