package glassay.model.query;

import static glassay.api.Gles.*;
import static glassay.rule.Document.*;
import static glassay.rule.Document.OES_MIRRORED;

import glassay.api.Extension;
import glassay.engine.Reply;
import glassay.model.base.Chapter;
import glassay.outcome.Constrained;
import glassay.outcome.Decisions;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.DeviceCapabilities;
import glassay.state.token.GlError;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The strings in which an implementation describes itself (ES 1.1 §6.1.5). */
public final class Strings extends Chapter {
    static final Rule NAMES = Rule.required(
            "string.names",
            "glGetString gives an unchanging string for the vendor, the renderer, the version and the extensions, and for nothing else.",
            ES.section("6.1.5"));
    static final Rule VERSION = Rule.tolerating(
            "string.version",
            "The version is \"OpenGL ES-CM 1.1\" or \"OpenGL ES-CL 1.1\", with 1.0 for ES 1.0; a vendor's note after a space, as OpenGL 1.5 permits, is tolerated.",
            ES.section("6.1.5"));
    static final Rule REQUIRED = Rule.required(
            "string.required-extensions",
            "The extension string names the four required extensions; in ES 1.0, the two for read formats and paletted textures.",
            ES.section("C.3"));
    static final Rule PALETTE = Rule.required(
            "string.palette-dependency",
            "The extended matrix palette is advertised only together with OES_matrix_palette.",
            OES_EXTENDED_PALETTE.section("Dependencies"));
    static final Rule EQUATIONS = Rule.required(
            "string.blend-dependency",
            "Separate blend equations are advertised only together with OES_blend_subtract.",
            OES_BLEND_EQUATION.section("Dependencies"));
    static final Rule MISSPELT = Rule.tolerating(
                    "string.mirrored-repeat",
                    "Mirrored repeat is advertised as GL_OES_texture_mirrored_repeat; the Pack's spelling, with \"textured\", is tolerated.",
                    OES_MIRRORED.section("Name Strings"))
            .of(Extension.TEXTURE_MIRRORED_REPEAT)
            .settles("mirrored-name-string");

    public Strings(ContextState state, Decisions decisions) {
        super(state, decisions);
    }

    public Outcomes get(int name) {
        String number = capabilities.esVersion().number();
        // Claiming ES 1.1 without GL11 is a fault of the interfaces, not of the string.
        String form = "OpenGL ES-C[ML] (" + Pattern.quote(number) + "|1\\.1)";
        return switch (name) {
            case GL_VENDOR ->
                Outcomes.of(
                        text(NAMES, capabilities.vendor(), capabilities.vendor()::equals, "the same string as before"));
            case GL_RENDERER ->
                Outcomes.of(text(
                        NAMES, capabilities.renderer(), capabilities.renderer()::equals, "the same string as before"));
            case GL_VERSION ->
                Outcomes.of(
                        text(
                                VERSION,
                                capabilities.version(),
                                seen -> seen.matches(form),
                                "\"OpenGL ES-CM " + number + "\" or \"OpenGL ES-CL " + number + "\""),
                        text(
                                        VERSION,
                                        capabilities.version(),
                                        seen -> seen.matches(form + " .*"),
                                        "the same with a vendor's note")
                                .tolerated());
            case GL_EXTENSIONS ->
                extensions()
                        .testing(REQUIRED)
                        .testing(PALETTE)
                        .testing(EQUATIONS)
                        .testing(MISSPELT);
            default -> validate().refuse(NAMES, GlError.INVALID_ENUM);
        };
    }

    private Outcomes extensions() {
        Set<String> advertised = capabilities.advertised();
        if (!advertised.containsAll(capabilities.requiredExtensions())) {
            return Outcomes.of(naming(
                    REQUIRED,
                    capabilities.requiredExtensions().stream()
                            .filter(name -> !advertised.contains(name))
                            .toList()));
        }
        if (DeviceCapabilities.advertises(advertised, Extension.EXTENDED_MATRIX_PALETTE)
                && !DeviceCapabilities.advertises(advertised, Extension.MATRIX_PALETTE)) {
            return Outcomes.of(naming(PALETTE, List.of(Extension.MATRIX_PALETTE.glName())));
        }
        if (DeviceCapabilities.advertises(advertised, Extension.BLEND_EQUATION_SEPARATE)
                && !DeviceCapabilities.advertises(advertised, Extension.BLEND_SUBTRACT)) {
            return Outcomes.of(naming(EQUATIONS, List.of(Extension.BLEND_SUBTRACT.glName())));
        }
        Outcome same = text(
                NAMES,
                String.join(" ", advertised),
                seen -> DeviceCapabilities.parseExtensions(seen).equals(advertised),
                "the same names as before");
        String mirrored = Extension.TEXTURE_MIRRORED_REPEAT.glName();
        return DeviceCapabilities.advertises(advertised, Extension.TEXTURE_MIRRORED_REPEAT)
                        && !advertised.contains(mirrored)
                ? Outcomes.of(
                        naming(MISSPELT, List.of(mirrored)),
                        same.under(MISSPELT).tolerated())
                : Outcomes.of(same);
    }

    private Outcome naming(Rule rule, List<String> names) {
        return text(
                rule,
                String.join(" ", capabilities.advertised()),
                seen -> DeviceCapabilities.parseExtensions(seen).containsAll(names),
                "a string that names " + String.join(" and ", names));
    }

    private static Outcome text(Rule rule, String preferred, Predicate<String> condition, String description) {
        return Outcome.answer(
                rule,
                new Constrained(
                        Reply.ofReference(preferred),
                        reply -> reply.reference() instanceof String seen && condition.test(seen),
                        description,
                        reply -> reply.reference() == null ? "null" : "\"" + reply.reference() + "\""));
    }
}
