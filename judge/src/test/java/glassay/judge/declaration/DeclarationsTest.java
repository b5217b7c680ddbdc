package glassay.judge.declaration;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.agent.javase.ApiReflection;
import glassay.api.ApiDeclarations;
import glassay.judge.finding.Finding;
import glassay.judge.finding.Judgement;
import glassay.judge.finding.Status;
import java.util.HashMap;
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
        assertThat(Declarations.constants(api, EGL11.class).status()).isEqualTo(Status.UNSUPPORTED);
    }

    private Judgement judge() {
        return Declarations.constants(ApiDeclarations.of(declared), GL11ExtensionPack.class);
    }
}
