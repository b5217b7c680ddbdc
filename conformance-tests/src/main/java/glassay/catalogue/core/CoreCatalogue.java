package glassay.catalogue.core;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Operand;

/** The cases for OpenGL ES 1.1. */
public final class CoreCatalogue {
    private CoreCatalogue() {}

    public static void addTo(Cases cases) {
        cases.addForms("state.viewport", Command.GET, (gl, form) -> {
            gl.glViewport(1, 2, 30, 40);
            gl.send(form, GL_VIEWPORT, Operand.room(4));
        });
    }
}
