package glassay.cli;

import picocli.CommandLine;

/** {@code glassay merge}. */
@CommandLine.Command(name = "merge", sortOptions = false)
final class MergeCommand {}
