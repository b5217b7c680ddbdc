package glassay.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGL11;
import org.junit.jupiter.api.Test;

class EglDeclarationsTest {
    private final Map<String, Integer> declared = new HashMap<>(Declarations.of(EGL10.class));

    @Test
    void androidsFlavourNeedsNoneOfSunsOwnConstants() {
        declared.keySet().removeAll(List.of("EGL10.EGL_TRUE", "EGL10.EGL_FALSE", "EGL10.EGL_PRESERVED_RESOURCES"));
        declared.put("EGL11.EGL_CONTEXT_LOST", 0x300E);

        assertThat(EglDeclarations.judge(declared, EGL10.class).status()).isEqualTo(Status.PASS);
        assertThat(EglDeclarations.judge(declared, EGL11.class).status()).isEqualTo(Status.PASS);
    }

    @Test
    void sunsFlavourNeedsAllOfItsOwn() {
        declared.keySet().removeAll(List.of("EGL10.EGL_RENDERABLE_TYPE", "EGL10.EGL_TRUE"));
        declared.put("EGL10.EGL_WIDTH", 0x3056);

        assertThat(EglDeclarations.judge(declared, EGL10.class).findings())
                .map(finding -> finding.call() + " " + finding.observed())
                .containsExactly("EGL10.EGL_TRUE no such field", "EGL10.EGL_WIDTH 0x3056");
        assertThat(EglDeclarations.judge(declared, EGL11.class).status()).isEqualTo(Status.UNSUPPORTED);
    }
}
