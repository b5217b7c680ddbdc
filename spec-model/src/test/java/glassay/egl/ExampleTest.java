package glassay.egl;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.File;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.microedition.khronos.egl.EGLContext;
import org.apache.commons.math3.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleTest {
    @Test
    void theKnotRunsOnTheModelAndCommonsMathAlone(@TempDir Path folder) throws Exception {
        Path png = folder.resolve("knot.png");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        home(EGLContext.class) + File.pathSeparator + home(RealMatrix.class),
                        Path.of("..", "examples", "Knot.java").toString(),
                        png.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).contains("with glassay reference");
        BufferedImage image = ImageIO.read(png.toFile());
        // The sky runs from (0.02, 0.03, 0.1) at the top to (0.2, 0.2, 0.36) at the bottom, so its red is at most 51.
        assertThat(image.getRGB(0, 0) & 0xFFFFFF).isEqualTo(0x05081A);
        assertThat(image.getRGB(0, 511) & 0xFFFFFF).isEqualTo(0x33335C);
        assertThat(Arrays.stream(image.getRGB(0, 0, 512, 512, null, 0, 512))
                        .filter(rgb -> (rgb >> 16 & 0xFF) > 51)
                        .count())
                .as("pixels of the lit knot")
                .isBetween(512L * 512 / 10, 512L * 512 / 2);
    }

    private static Path home(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }
}
