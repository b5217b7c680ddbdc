package glassay.model.texture;

import static glassay.api.Gles.*;
import static glassay.rule.Document.*;
import static glassay.state.StateTable.TEX_GEN_MODE;
import static glassay.state.token.GlError.INVALID_ENUM;

import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.engine.Values;
import glassay.model.base.Chapter;
import glassay.outcome.Decisions;
import glassay.outcome.Legality;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.token.texture.TexGenMode;
import glassay.state.variable.QueryGroup;

/** Coordinate generation for the active unit (Extension Pack chapter 4, OES_texture_cube_map). */
public final class TextureCoordinates extends Chapter {
    static final Rule COORD = Rule.required(
                    "texgen.coord",
                    "The coordinates are named together, as GL_STR, and never one by one.",
                    PACK.section("chapter 4"))
            .of(Extension.TEXTURE_CUBE_MAP)
            .settles("texgen-bad-coord", "str-as-coord");
    static final Rule KHRONOS_COORD = Rule.allowing(
                    "texgen.khronos-coord",
                    "GL_TEXTURE_GEN_STR as the coordinate either always acts as GL_STR or always gives GL_INVALID_ENUM.",
                    OES_CUBE_MAP
                            .section("New Tokens")
                            .inferred(
                                    "The extension takes this token as the coordinate, while JSR 239 and the Extension Pack name only GL_STR."))
            .settles("str-as-coord");
    static final Rule MODE = Rule.required(
                    "texgen.mode",
                    "The only parameter of glTexGen and glGetTexGen is the mode, and every form of glTexGen takes exactly GL_REFLECTION_MAP and GL_NORMAL_MAP.",
                    OES_CUBE_MAP.section("New Tokens"))
            .settles("texgen-bad-coord");

    public TextureCoordinates(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    public Outcomes set(int coord, int pname, Values values) {
        Validation check = coord(coord).require(pname == GL_TEXTURE_GEN_MODE, MODE, INVALID_ENUM);
        TexGenMode mode = check.token(TexGenMode.class, values, MODE);
        return check.relyingOn(MODE).then(MODE, () -> state.set(TEX_GEN_MODE, mode));
    }

    public Outcomes get(int coord, int pname, NumberFormat format) {
        return read(coord(coord), state.vectorOf(TEX_GEN_MODE), QueryGroup.TEX_GEN, pname, format, MODE);
    }

    private Validation coord(int coord) {
        return coord == GL_TEXTURE_GEN_STR
                ? validate().consistently(KHRONOS_COORD, KHRONOS_COORD, Legality.LEGAL, INVALID_ENUM)
                : validate().require(coord == GL_STR, COORD, INVALID_ENUM);
    }
}
