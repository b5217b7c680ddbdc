package glassay.catalogue.pack;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.*;

import glassay.api.Command;
import glassay.api.NumberFormat;
import glassay.catalogue.kit.Cases;
import java.util.List;

/** Texture coordinate generation. */
final class TexGenCases {
    private TexGenCases() {}

    static void addTo(Cases cases) {
        cases.addForms("mode", Command.TEX_GEN, (gl, form) -> {
            for (int mode : List.of(GL_NORMAL_MAP, GL_REFLECTION_MAP)) {
                gl.send(form, GL_STR, GL_TEXTURE_GEN_MODE, token(mode));
                gl.send(
                        Command.GET_TEX_GEN,
                        form.format() == NumberFormat.INT ? NumberFormat.FLOAT : NumberFormat.INT,
                        GL_STR,
                        GL_TEXTURE_GEN_MODE,
                        room(1));
            }
        });
    }
}
