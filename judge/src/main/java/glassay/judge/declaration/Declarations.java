package glassay.judge.declaration;

import static glassay.api.Gles.*;
import static glassay.rule.Document.JSR;

import glassay.agent.javase.ApiReflection;
import glassay.api.ApiDeclarations;
import glassay.api.Extension;
import glassay.api.Flavour;
import glassay.api.Signature;
import glassay.api.TokenNames;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.rule.Document;
import glassay.rule.Rule;
import glassay.state.DeviceCapabilities;
import glassay.state.token.texture.ImageTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.microedition.khronos.egl.EGL;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL11;
import javax.microedition.khronos.opengles.GL11ExtensionPack;

/** Judges what an implementation declares: the types, methods and constants of its copy of the API, and its extensions. */
public final class Declarations {
    static final Rule VALUES = Rule.required(
                    "declaration.constants",
                    "Each interface declares every one of its constants by its exact name, with its Khronos value, and GL_STR as -1.",
                    JSR.section("GL10, GL10Ext, GL11, GL11Ext and GL11ExtensionPack")
                            .inferred(
                                    "Names and values are normative, and Sun's sources give Khronos's values but for GL_STR and the cube faces."))
            .settles("str-value", "withdrawn-constants", "misspelt-names");
    static final Rule EGL_VALUES = Rule.required(
            "egl.declaration.constants",
            "EGL10 and EGL11 declare the constants of Sun's flavour or of Android's, each with its Khronos value.",
            Document.JSR_EGL
                    .section("EGL10 and EGL11")
                    .inferred(
                            "The declarations are Sun's; Android's differ, and are accepted because programs are written against them."));
    static final Rule FACES = Rule.allowing(
                    "declaration.cube-faces",
                    "The six cube faces have Khronos's numbers or Sun's, and not a mixture.",
                    JSR.section("GL11ExtensionPack")
                            .inferred(
                                    "The page gives no numbers: Sun's sources start at 0x207D, Android's at Khronos's 0x8515, and programs count on from the first face."))
            .settles("cube-face-values");
    static final Rule KHRONOS_FACES = Rule.required(
                    "declaration.khronos-faces",
                    "An implementation that declares Sun's numbers for the cube faces takes Khronos's as well.",
                    Document.OES_CUBE_MAP
                            .section("New Tokens")
                            .inferred(
                                    "The engine takes Khronos's numbers, and JSR 239 has a binding pass commands on with their meaning unchanged."))
            .settles("cube-face-values");
    public static final Rule METHODS = Rule.required(
            "declaration.methods",
            "An implementation has every method of its version and of its advertised extensions, but for those that only the other flavour of the API declares.",
            JSR.section("GL10, GL11, GL11Ext, GL11ExtensionPack and EGL10")
                    .inferred(
                            "Method names and signatures are normative; the allowance for Android's flavour is glassay's own."));
    static final Rule SIGNATURES = Rule.required(
            "declaration.signatures",
            "A copy of the API has all thirteen types, each with the supertypes, methods and fields that Sun's flavour or Android's gives it.",
            JSR.section("GL10, GL11, GL11Ext, GL11ExtensionPack and EGL10")
                    .inferred(
                            "Names and signatures are normative; the allowance for Android's flavour is glassay's own."));
    static final Rule FLAVOUR = Rule.allowing(
            "declaration.flavour",
            "A copy of the API may follow Sun's declarations, Android's, or both.",
            JSR.section("GL10, GL11, GL11Ext, GL11ExtensionPack and EGL10")
                    .inferred(
                            "The declarations are Sun's; Android's differ, and are accepted because programs are written against them."));
    static final Rule INTERFACES = Rule.required(
            "declaration.interfaces",
            "A context's GL implements GL10, and GL11 too if it reports ES 1.1.",
            JSR.section("GL"));
    static final Rule ADVERTISED = Rule.required(
                    "declaration.advertised",
                    "An extension whose methods or tokens are accepted is named in GL_EXTENSIONS.",
                    JSR.section("GL11ExtensionPack")
                            .inferred(
                                    "A method throws if the engine lacks its extension, and GL_EXTENSIONS is how an engine says what it has."))
            .settles("capability-source");

    private Declarations() {}

    private static Judgement unread(ApiDeclarations api, String type) {
        boolean lacksReflection = api.members().isEmpty() && !api.implemented().isEmpty() && !api.bundled();
        return Judgement.of(
                Status.UNSUPPORTED,
                lacksReflection
                        ? "the platform has no reflection with which to read " + type
                        : "the implementation has no " + type);
    }

    /** Judges the constants in the implementation's copy of one of our interfaces. */
    public static Judgement constants(ApiDeclarations api, Class<?> type) {
        Rule values = EGL.class.isAssignableFrom(type) ? EGL_VALUES : VALUES;
        String name = type.getSimpleName();
        if (api.constants().keySet().stream().noneMatch(field -> field.startsWith(name + "."))) {
            return unread(api, name);
        }

        Flavour flavour = Flavour.of(api);
        boolean sun = Flavour.hasSunsFaces(api);
        List<Finding> findings = new ArrayList<>();
        ApiReflection.constantsOf(type).forEach((field, ours) -> {
            boolean face = ImageTarget.FACES.stream().anyMatch(each -> each.code() == ours);
            int expected = face && sun ? ours - GL_TEXTURE_CUBE_MAP_POSITIVE_X + Flavour.SUN_FIRST_FACE : ours;
            Integer theirs = api.constants().get(field);
            if (theirs == null ? flavour.owes(field) : theirs != expected) {
                findings.add(failure(
                        face ? FACES : values,
                        name,
                        field,
                        TokenNames.hex(expected),
                        theirs == null ? "no such field" : TokenNames.hex(theirs)));
            } else if (ours == GL_TEXTURE_CUBE_MAP_POSITIVE_X) {
                findings.add(choice(
                        FACES, name, field, "Khronos's numbers or Sun's", sun ? "Sun's numbers" : "Khronos's numbers"));
            }
        });
        return judgement(name, findings, type == GL11ExtensionPack.class ? Set.of(VALUES, FACES) : Set.of(values));
    }

    /** Judges whether the implementation's copy has one of our types, and all that belongs to it but the integer constants. */
    public static Judgement signatures(ApiDeclarations api, Class<?> type) {
        String name = type.getSimpleName();
        if (!api.members().contains(name)) {
            return api.bundled()
                    ? judgement(
                            name,
                            List.of(failure(SIGNATURES, name, type.getName(), "the type", "no such type")),
                            Set.of(SIGNATURES))
                    : unread(api, name);
        }
        Flavour flavour = Flavour.of(api);
        List<Finding> findings = ApiReflection.membersOf(type, type.getDeclaredMethods()).stream()
                .filter(member -> flavour.owes(member) && !api.members().contains(member))
                .map(member -> failure(SIGNATURES, name, member, "this declaration", "no such declaration"))
                .toList();
        return judgement(name, findings, Set.of(SIGNATURES));
    }

    /** Judges the interfaces that a context's GL implements, and notes whose flavour they are. */
    public static Judgement interfaces(DeviceCapabilities capabilities) {
        List<Finding> findings = new ArrayList<>(List.of(choice(
                FLAVOUR,
                "GL",
                "the API's declarations",
                "Sun's flavour or Android's",
                Flavour.of(capabilities.api()).label())));
        Class<?> owed = capabilities.version().matches("OpenGL ES-C[ML] 1\\.1.*") ? GL11.class : GL10.class;
        if (!capabilities.api().isImplemented(owed)) {
            findings.add(failure(
                    INTERFACES,
                    "getGL",
                    "getGL()",
                    "a " + owed.getSimpleName() + ", as GL_VERSION is \"" + capabilities.version() + "\"",
                    "no " + owed.getSimpleName()));
        }
        return judgement("getGL", findings, Set.of(INTERFACES, FLAVOUR));
    }

    /** The judgement of calls that name the cube faces by Khronos's numbers, with a refusal put down to those numbers. */
    public static Judgement ofKhronosFaces(Judgement calls) {
        List<Finding> findings = calls.findings().stream()
                .filter(finding -> finding.kind() == Finding.Kind.FAILURE)
                .limit(1)
                .map(finding -> failure(
                        KHRONOS_FACES,
                        finding.entryPoint(),
                        finding.entryPoint() + " with the faces as 0x8515 to 0x851A",
                        finding.expected(),
                        finding.observed()))
                .toList();
        return judgement("glTexImage2D", findings, Set.of(KHRONOS_FACES));
    }

    /** Judges whether an extension answers without being advertised. */
    public static Judgement advertising(DeviceCapabilities capabilities, Extension extension) {
        String name = extension.glName();
        return judgement(
                name,
                capabilities.unadvertised().contains(extension)
                        ? List.of(failure(
                                ADVERTISED,
                                name,
                                "glGetString(GL_EXTENSIONS)",
                                "a string that names " + name + ", or its methods and tokens refused",
                                "no such name, and they are accepted"))
                        : List.of(),
                Set.of(ADVERTISED));
    }

    private static Finding failure(Rule rule, String group, String declaration, String expected, String observed) {
        return new Finding(Finding.Kind.FAILURE, rule, 0, 0, group, declaration, expected, observed);
    }

    private static Finding choice(Rule rule, String group, String declaration, String expected, String observed) {
        return new Finding(Finding.Kind.CHOICE, rule, 0, 0, group, declaration, expected, observed);
    }

    private static Judgement judgement(String group, List<Finding> findings, Set<Rule> exercised) {
        return Judgement.of(findings, Status.PASS, "", Map.of(new Signature(group, List.of()), exercised));
    }
}
