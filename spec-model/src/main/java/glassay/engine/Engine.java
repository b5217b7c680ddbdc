package glassay.engine;

import glassay.state.ContextState;

/** Executes commands whose arguments the binding has checked. The reference and a native driver are both engines. */
public interface Engine {
    Reply execute(Request request);

    /** The state that the binding's checks read: the capabilities, vertex arrays, buffer objects and pixel storage. */
    ContextState clientState();
}
