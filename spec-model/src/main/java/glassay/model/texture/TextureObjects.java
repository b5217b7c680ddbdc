package glassay.model.texture;

import static glassay.api.Gles.*;
import static glassay.rule.Document.*;
import static glassay.rule.Document.ES;
import static glassay.state.StateTable.*;
import static glassay.state.token.GlError.*;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.engine.Values;
import glassay.model.base.Chapter;
import glassay.model.base.Names;
import glassay.model.base.OtherExtensions;
import glassay.outcome.Constrained;
import glassay.outcome.Decisions;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.object.Namespace;
import glassay.state.object.Texture;
import glassay.state.token.texture.MagFilter;
import glassay.state.token.texture.MinFilter;
import glassay.state.token.texture.TextureKind;
import glassay.state.token.texture.Wrap;
import glassay.state.variable.QueryGroup;
import glassay.state.variable.QueryValue;
import glassay.state.variable.StateVector;
import glassay.state.variable.Variable;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Texture units, bindings and parameters (ES 1.1 §3.7.5 and §3.7.11). */
public final class TextureObjects extends Chapter {
    static final Names.Rules NAMES = Names.Rules.of("texture", ES.section("3.7.11"), ES.section("6.1.4"));
    static final Rule UNIT =
            Rule.required("texture.unit", "glActiveTexture takes only the units that exist.", ES.section("2.10.2"));
    static final Rule TARGET = Rule.required(
            "texture.target",
            "The commands for a whole texture take only GL_TEXTURE_2D, and the targets that an extension adds.",
            ES.section("3.7.5, 3.7.11 and 6.1.3"));
    static final Rule KIND = Rule.required(
                    "cube-map.rebind",
                    "A texture keeps the kind of its first binding; binding it as the other gives GL_INVALID_OPERATION.",
                    GL15.section("3.8.12"))
            .of(Extension.TEXTURE_CUBE_MAP)
            .settles("rebind-other-target");
    static final Rule PARAMETER = Rule.required(
                    "texture.parameter",
                    "A texture has only its five parameters, each with only its own tokens.",
                    ES.section("table 3.13"))
            .settles("mirrored-desktop-modes");
    static final Rule DESKTOP_WRAP = Rule.tolerating(
                    "mirrored-repeat.desktop-tokens",
                    "Mirrored repeat adds one mode; accepting GL_TEXTURE_WRAP_R, GL_CLAMP and GL_CLAMP_TO_BORDER, which the table of OES_texture_mirrored_repeat lists, is tolerated.",
                    PACK.section("chapter 3"))
            .of(Extension.TEXTURE_MIRRORED_REPEAT)
            .settles("mirrored-desktop-modes");
    static final Rule FLAG = Rule.allowing(
            "texture.flag",
            "A flag that is given a number other than GL_FALSE or GL_TRUE becomes true, or the call is refused.",
            ES.section("table 3.13")
                    .inferred(
                            "The table has only the two values, and the text does not say whether another number is converted to one of them."));
    static final Rule CROP = Rule.required(
            "draw-texture.crop",
            "The crop rectangle takes any four integers, in the vector forms only.",
            OES_DRAW_TEXTURE.section("Additions to Chapter 3"));
    static final Rule CROP_FRACTION = Rule.undefined(
            "draw-texture.crop-fraction",
            "The crop rectangle is four integers, and no text says what becomes of a fraction.",
            OES_DRAW_TEXTURE
                    .section("Additions to Chapter 3")
                    .inferred("The table gives the rectangle as integers, and no conversion from the other forms."));
    static final Rule CUBE_WRAP = Rule.allowing(
                    "cube-map.wrap",
                    "A cube map may refuse every wrap mode but GL_CLAMP_TO_EDGE, and may start with that mode.",
                    PACK.section("4.2")
                            .inferred(
                                    "The section allows only this mode, but names no error and no initial value, and OES_texture_cube_map has no such limit."))
            .of(Extension.TEXTURE_CUBE_MAP)
            .settles("cube-wrap-mode");

    private static final List<Integer> DESKTOP_MODES = List.of(GL_CLAMP, GL_CLAMP_TO_BORDER);

    private final Names<Texture> names;

    public TextureObjects(ContextState state, Decisions decisions) {
        super(state, decisions);
        names = new Names<>(state, decisions, state.objects().textures(), NAMES, texture -> {
            state.unbind(ContextState.binding(texture.kind()), texture);
            state.get(FRAMEBUFFER).ifPresent(framebuffer -> framebuffer.detachEverywhere(texture));
        });
    }

    public Names<Texture> names() {
        return names;
    }

    public Outcomes activeTexture(int texture) {
        OptionalInt unit = capabilities.textureUnit(texture);
        return store(validate().require(unit.isPresent(), UNIT, INVALID_ENUM), ACTIVE_TEXTURE, unit.orElse(0));
    }

    public Outcomes bind(int target, int name) {
        Validation check = validate();
        TextureKind kind = check.token(TextureKind.class, target, TARGET);
        Namespace<Texture> textures = state.objects().textures();
        // A token that is no target is still not the one with which the texture was made.
        return check.require(
                        textures.find(name)
                                .map(texture -> texture.kind().code() == target)
                                .orElse(true),
                        KIND,
                        INVALID_OPERATION)
                .then(
                        ContextState.binding(kind).rule(),
                        () -> state.set(
                                ContextState.binding(kind), textures.obtain(name, unused -> new Texture(name, kind))));
    }

    public Outcomes parameter(int target, int pname, Values values) {
        Validation check = validate();
        TextureKind kind = check.token(TextureKind.class, target, TARGET);
        StateVector parameters = state.texture(kind).parameters();
        if (pname == GL_TEXTURE_WRAP_R && listsDesktopToken(pname)) {
            if (!isDesktopMode(values)) {
                check.token(Wrap.class, values, PARAMETER);
            }
            return check.preferRefusal(true, DESKTOP_WRAP, INVALID_ENUM).then(PARAMETER, () -> {});
        }
        return switch (pname) {
            case GL_TEXTURE_MIN_FILTER ->
                store(check, parameters, MIN_FILTER, check.token(MinFilter.class, values, PARAMETER));
            case GL_TEXTURE_MAG_FILTER ->
                store(check, parameters, MAG_FILTER, check.token(MagFilter.class, values, PARAMETER));
            case GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T -> {
                Variable<Wrap> axis = pname == GL_TEXTURE_WRAP_S ? WRAP_S : WRAP_T;
                if (isDesktopMode(values)) {
                    // Both agree with clamping to the edge until a sample reaches the border.
                    yield check.preferRefusal(true, DESKTOP_WRAP, INVALID_ENUM).then(PARAMETER, () -> {
                        parameters.set(axis, Wrap.CLAMP_TO_EDGE);
                        parameters.makeIndeterminate(axis);
                    });
                }
                Wrap wrap = check.token(Wrap.class, values, PARAMETER);
                check.permitRefusal(
                        kind == TextureKind.CUBE_MAP && wrap != Wrap.CLAMP_TO_EDGE, CUBE_WRAP, INVALID_ENUM);
                yield store(check, parameters, axis, wrap);
            }
            case GL_GENERATE_MIPMAP -> store(check, parameters, GENERATE_MIPMAP, flag(check, values));
            case GL_TEXTURE_CROP_RECT_OES -> {
                check.needs(CROP_RECT.extension()).require(values.vector(), CROP, INVALID_ENUM);
                boolean fraction =
                        check.isValid() && IntStream.range(0, 4).anyMatch(index -> values.number(index) % 1 != 0);
                Outcomes stored = store(check, parameters, CROP_RECT, values.box());
                yield fraction ? stored.undefined(CROP_FRACTION) : stored;
            }
            default -> check.refuse(PARAMETER, INVALID_ENUM);
        };
    }

    public Outcomes getParameter(int target, int pname, NumberFormat format) {
        Validation check = validate();
        TextureKind kind = check.token(TextureKind.class, target, TARGET);
        StateVector parameters = state.texture(kind).parameters();
        if (pname == GL_TEXTURE_WRAP_R && listsDesktopToken(pname)) {
            return check.preferRefusal(true, DESKTOP_WRAP, INVALID_ENUM)
                    .then(() -> Outcomes.answer(
                            PARAMETER, Constrained.anything(convert(QueryValue.of(Wrap.REPEAT), format))));
        }
        Outcomes outcomes = read(check, parameters, QueryGroup.TEX_PARAMETER, pname, format, PARAMETER);
        Variable<Wrap> wrap = pname == GL_TEXTURE_WRAP_S ? WRAP_S : WRAP_T;
        if (check.isValid() && kind == TextureKind.CUBE_MAP && pname == wrap.pname() && !parameters.wasSet(wrap)) {
            return Outcomes.of(Stream.of(Wrap.REPEAT, Wrap.CLAMP_TO_EDGE)
                    .map(mode -> Outcome.answer(CUBE_WRAP, convert(QueryValue.of(mode), format))
                            .andThen(() -> parameters.set(wrap, mode)))
                    .toList());
        }
        return outcomes;
    }

    private boolean isDesktopMode(Values values) {
        return DESKTOP_MODES.stream().anyMatch(mode -> mode == values.unscaled() && listsDesktopToken(mode));
    }

    /** Whether mirrored repeat is the only text that backs a token. Another extension would make it plainly legal. */
    private boolean listsDesktopToken(int token) {
        return capabilities.has(Extension.TEXTURE_MIRRORED_REPEAT)
                && OtherExtensions.allowing(capabilities, Command.TEX_PARAMETER, List.of(token))
                        .isEmpty();
    }

    static boolean flag(Validation check, Values values) {
        double number = values.unscaled();
        check.permitRefusal(number != GL_FALSE && number != GL_TRUE, FLAG, INVALID_ENUM, INVALID_VALUE);
        return number != GL_FALSE;
    }
}
