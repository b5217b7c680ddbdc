package glassay.backend.worker;

import glassay.backend.BackendException;
import glassay.script.Diagnostic;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The implementation did not come as far as a first case. The message goes on with its stack trace and what it printed. */
public final class FailedStartException extends BackendException {
    private final Optional<String> crashLog;

    public FailedStartException(String reason, Optional<Diagnostic> diagnostic, String output) {
        super(Stream.of(reason, diagnostic.map(Diagnostic::trace).orElse(""), OutputTail.headed(output))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n")));
        crashLog = diagnostic
                .filter(known -> known.kind() == Diagnostic.Kind.CRASH)
                .map(Diagnostic::log);
    }

    public Optional<String> crashLog() {
        return crashLog;
    }
}
