package glassay.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL10Ext;
import javax.microedition.khronos.opengles.GL11;
import javax.microedition.khronos.opengles.GL11Ext;
import javax.microedition.khronos.opengles.GL11ExtensionPack;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntryPointTest {
    @Test
    void theInterfacesDeclare270MethodsAndEachHasAnEntryPoint() {
        List<Method> declared = Stream.of(GL10.class, GL10Ext.class, GL11.class, GL11Ext.class, GL11ExtensionPack.class)
                .flatMap(api -> Arrays.stream(api.getDeclaredMethods()))
                .toList();

        assertThat(declared).hasSize(270);
        assertThat(EntryPoint.all().stream().map(EntryPoint::signature))
                .containsExactlyInAnyOrderElementsOf(
                        declared.stream().map(Signature::of).distinct().toList());
    }

    @Test
    void theSlotsOfAnEntryPointCoverItsArguments() {
        assertThat(EntryPoint.all())
                .allSatisfy(entry -> assertThat(entry.slots().stream()
                                .mapToInt(EntryPoint.Slot::width)
                                .sum())
                        .isEqualTo(entry.signature().parameterTypes().size()));
    }

    @Test
    void thirtyNineMethodsOfThePackNeedAnExtension() {
        assertThat(GL11ExtensionPack.class.getDeclaredMethods())
                .hasSize(53)
                .filteredOn(method -> EntryPoint.of(Signature.of(method))
                        .command()
                        .extension()
                        .isPresent())
                .hasSize(39);
    }

    @ParameterizedTest
    @CsvSource({
        "glColor4ub, UNSIGNED_BYTE, glColor4ub",
        "glClearDepthx, FIXED, glClearDepthx",
        "glLineWidth, FLOAT, glLineWidth",
        "glGetBooleanv, BOOLEAN, glGetBooleanv",
        "glDrawTexsvOES, SHORT, glDrawTexsvOES",
        "glTexGenxv, FIXED, glTexGenxvOES",
        "glBlendEquation, INT, glBlendEquationOES",
        "glTexEnviv, INT, glTexEnviv"
    })
    void aNameGivesItsNumberFormatAndItsCFunction(String name, NumberFormat format, String function) {
        assertThat(EntryPoint.all())
                .filteredOn(entry -> entry.name().equals(name))
                .isNotEmpty()
                .allSatisfy(entry -> {
                    assertThat(entry.format()).isEqualTo(format);
                    assertThat(entry.nativeName()).isEqualTo(function);
                });
    }

    @Test
    void aSmallTokenIsNamedByTheCommandThatTakesIt() {
        assertThat(TokenNames.name(Command.DRAW_ARRAYS, 1)).isEqualTo("GL_LINES");
        assertThat(TokenNames.name(Command.BLEND_FUNC, 1)).isEqualTo("GL_ONE");
        assertThat(TokenNames.name(Command.GET_ERROR, 0)).isEqualTo("GL_NO_ERROR");
        assertThat(TokenNames.name(Command.ENABLE, 0x8513)).isEqualTo("GL_TEXTURE_CUBE_MAP");
        assertThat(TokenNames.name(0xABCDEF)).isEqualTo("0xABCDEF");
    }
}
