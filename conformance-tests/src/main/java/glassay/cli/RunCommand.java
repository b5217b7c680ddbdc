package glassay.cli;

import picocli.CommandLine;

/** {@code glassay run}. */
@CommandLine.Command(name = "run", sortOptions = false)
final class RunCommand {}
