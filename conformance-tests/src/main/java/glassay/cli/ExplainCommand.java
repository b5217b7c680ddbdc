package glassay.cli;

import picocli.CommandLine;

/** {@code glassay explain}. */
@CommandLine.Command(name = "explain", sortOptions = false)
final class ExplainCommand {}
