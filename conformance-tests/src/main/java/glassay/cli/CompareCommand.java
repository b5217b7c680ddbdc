package glassay.cli;

import picocli.CommandLine;

/** {@code glassay compare}. */
@CommandLine.Command(name = "compare", sortOptions = false)
final class CompareCommand {}
