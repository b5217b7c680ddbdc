package glassay.judge.declaration;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.agent.javase.ApiReflection;
import glassay.api.ApiDeclarations;
import glassay.api.Extension;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import glassay.state.DeviceCapabilities;
import glassay.state.ImplementationChoices;
import glassay.state.image.SurfaceFormat;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.opengles.GL11ExtensionPack;
import org.junit.jupiter.api.Test;

class DeclarationsTest {
    private final Map<String, Integer> declared = new HashMap<>(ApiReflection.constantsOf(GL11ExtensionPack.class));

    @Test
    void sunsCubeFacesPassAsASetButNotMixedWithKhronoss() {
        List<String> faces =
                List.of("POSITIVE_X", "NEGATIVE_X", "POSITIVE_Y", "NEGATIVE_Y", "POSITIVE_Z", "NEGATIVE_Z");
        faces.forEach(
                face -> declared.put("GL11ExtensionPack.GL_TEXTURE_CUBE_MAP_" + face, 0x207D + faces.indexOf(face)));
        assertThat(judge().status()).isEqualTo(Status.PASS);

        declared.put("GL11ExtensionPack.GL_TEXTURE_CUBE_MAP_NEGATIVE_Z", 0x851A);
        assertThat(judge().status()).isEqualTo(Status.FAIL);
    }

    @Test
    void namesAWrongValueAndAMissingField() {
        declared.put("GL11ExtensionPack.GL_STR", 0x8D60);
        declared.remove("GL11ExtensionPack.GL_COLOR_ATTACHMENT15_OES");

        assertThat(judge().findings())
                .filteredOn(finding -> finding.kind() == Finding.Kind.FAILURE)
                .extracting(finding -> finding.call() + " " + finding.observed())
                .containsExactly(
                        "GL11ExtensionPack.GL_COLOR_ATTACHMENT15_OES no such field", "GL11ExtensionPack.GL_STR 0x8D60");
    }

    @Test
    void anInterfaceThatIsNotImplementedIsUnsupported() {
        declared.clear();

        assertThat(judge().status()).isEqualTo(Status.UNSUPPORTED);
    }

    @Test
    void sunsEglNeedsAllOfItsOwnConstantsAndNoneOfAndroids() {
        Map<String, Integer> egl = new HashMap<>(ApiReflection.constantsOf(EGL10.class));
        egl.keySet()
                .removeIf(
                        name -> name.matches(
                                ".*(_TRUE|ALPHA_FORMAT|MASK_SIZE|COLORSPACE|_BUFFER_TYPE|RESOLUTION|LUMINANCE.*|RATIO|RENDERABLE_TYPE|(RENDER|RGB|SINGLE)_BUFFER)"));
        egl.put("EGL10.EGL_WIDTH", 0x3056);
        ApiDeclarations api = new ApiDeclarations(true, egl, Set.of(), Set.of());

        assertThat(Declarations.constants(api, EGL10.class).findings())
                .map(finding -> finding.call() + " " + finding.observed())
                .containsExactly("EGL10.EGL_TRUE no such field", "EGL10.EGL_WIDTH 0x3056");
        assertThat(Declarations.constants(api, EGL10.class).findings())
                .map(Finding::rule)
                .containsOnly(Declarations.EGL_VALUES);
        assertThat(Declarations.constants(api, EGL11.class).status()).isEqualTo(Status.UNSUPPORTED);
    }

    @Test
    void theNumbersOfTheCubeFacesAreAChoice() {
        assertThat(judge().findings()).map(Finding::observed).containsExactly("Khronos's numbers");
        assertThat(judge().exercised().values()).containsExactly(Set.of(Declarations.VALUES, Declarations.FACES));
        declared.put("GL11ExtensionPack.GL_TEXTURE_CUBE_MAP_NEGATIVE_Z", 1);
        declared.put("GL11ExtensionPack.GL_STR", 1);
        assertThat(judge().faults()).map(Finding::rule).containsExactly(Declarations.VALUES, Declarations.FACES);
    }

    @Test
    void aCopyOfTheApiOwesEachTypeAndEachMemberOfItsFlavour() {
        Set<String> members = new HashSet<>(ApiReflection.membersOf(EGL10.class, EGL10.class.getDeclaredMethods()));
        members.removeIf(member -> member.matches(".*\\.(eglReleaseThread|eglWaitGL)\\(\\)"));
        ApiDeclarations own = new ApiDeclarations(true, Map.of(), members, Set.of());
        assertThat(Declarations.signatures(own, EGL10.class).findings())
                .map(Finding::call)
                .containsExactly("boolean EGL10.eglWaitGL()");
        assertThat(Declarations.signatures(own, EGL11.class).findings())
                .map(Finding::observed)
                .containsExactly("no such type");
        assertThat(Declarations.signatures(new ApiDeclarations(false, Map.of(), members, Set.of()), EGL11.class)
                        .status())
                .isEqualTo(Status.UNSUPPORTED);
    }

    private static DeviceCapabilities capabilities(String version, Set<Extension> unadvertised, String... interfaces) {
        return new DeviceCapabilities(
                "",
                "",
                version,
                Set.of(),
                unadvertised,
                Map.of(),
                new ApiDeclarations(false, Map.of(), Set.of(), Set.of(interfaces)),
                SurfaceFormat.DEFAULT,
                ImplementationChoices.REFERENCE,
                0);
    }

    @Test
    void aGlImplementsTheInterfaceOfTheVersionThatItReports() {
        assertThat(Declarations.interfaces(capabilities("OpenGL ES-CM 1.0", Set.of(), "GL10"))
                        .status())
                .isEqualTo(Status.PASS);
        assertThat(Declarations.interfaces(capabilities("OpenGL ES-CM 1.1", Set.of(), "GL10"))
                        .faults())
                .map(Finding::observed)
                .containsExactly("no GL11");
    }

    @Test
    void anExtensionThatAnswersMustBeAdvertised() {
        DeviceCapabilities shy = capabilities("", Set.of(Extension.STENCIL8));
        assertThat(Declarations.advertising(shy, Extension.STENCIL8).status()).isEqualTo(Status.FAIL);
        assertThat(Declarations.advertising(shy, Extension.STENCIL_WRAP).status())
                .isEqualTo(Status.PASS);
    }

    @Test
    void theFirstRefusalOfKhronossFacesIsPutDownToTheirNumbers() {
        Judgement calls = Judgement.of(Status.PASS, "");
        for (String observed : List.of("a warning", "the first", "the second")) {
            calls = calls.adding(new Finding(
                    observed.startsWith("a") ? Finding.Kind.WARNING : Finding.Kind.FAILURE,
                    Declarations.VALUES,
                    0,
                    0,
                    "",
                    "",
                    "",
                    observed));
        }
        assertThat(Declarations.ofKhronosFaces(calls).findings())
                .map(each -> each.rule().id() + ": " + each.observed())
                .containsExactly("declaration.khronos-faces: the first");
    }

    private Judgement judge() {
        return Declarations.constants(ApiDeclarations.of(declared), GL11ExtensionPack.class);
    }
}
