package glassay.api;

import java.util.Optional;

/** A row of a command table: that of the GL, or that of EGL. Ask it, and not a method's name, what a call does. */
public sealed interface Operation permits Command, EglCommand {
    /** Empty if the method is neither GL's nor EGL's. */
    static Optional<Operation> of(Signature signature) {
        return EntryPoint.find(signature).<Operation>map(EntryPoint::command).or(() -> EglCommand.of(signature));
    }

    /** Whether it only reports, and so cannot put the model out of step with an implementation. */
    boolean isQuery();
}
