package glassay.golden.scene;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import glassay.golden.Plane;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A picture to draw, and the surface to draw it on. */
public record Scene(String name, SurfaceFormat surface, Consumer<Gles> drawing) {
    /** A scene on an 888 surface. Only scenes about destination alpha have any, so that viewers show the rest as is. */
    static Scene of(String name, Consumer<Gles> drawing) {
        return new Scene(name, format(8, 8, 8, 0, 0), drawing);
    }

    public static List<Scene> all() {
        return Stream.of(
                        ArrayScenes.ALL,
                        TransformScenes.ALL,
                        LightingScenes.ALL,
                        ClippingScenes.ALL,
                        PaletteScenes.ALL,
                        PointScenes.ALL,
                        LineScenes.ALL,
                        TriangleScenes.ALL,
                        MultisampleScenes.ALL,
                        TextureImageScenes.ALL,
                        SamplingScenes.ALL,
                        CubeMapScenes.ALL,
                        EnvironmentScenes.ALL,
                        DrawTextureScenes.ALL,
                        FragmentTestScenes.ALL,
                        ColorOutputScenes.ALL,
                        TargetScenes.ALL)
                .flatMap(List::stream)
                .toList();
    }

    Scene withAlpha() {
        return new Scene(name, format(8, 8, 8, 8, 0), drawing);
    }

    Scene on565() {
        return new Scene(name, format(5, 6, 5, 0, 0), drawing);
    }

    Scene multisampled() {
        return new Scene(name, format(8, 8, 8, 0, 4), drawing);
    }

    private static SurfaceFormat format(int red, int green, int blue, int alpha, int samples) {
        return new SurfaceFormat(Sketch.SIDE, Sketch.SIDE, new BitDepths(red, green, blue, alpha, 24, 8), samples);
    }

    /** Draws in a fresh context, and reads the colours of whichever framebuffer is then bound. */
    public Plane drawOn(Gles gl) {
        Sketch.prepare(gl);
        drawing.accept(gl);
        ByteBuffer colors = ByteBuffer.allocateDirect(4 * surface.width() * surface.height());
        gl.glReadPixels(0, 0, surface.width(), surface.height(), GL_RGBA, GL_UNSIGNED_BYTE, colors);
        int error = gl.glGetError();
        if (error != GL_NO_ERROR) {
            throw new IllegalStateException("Scene %s raised the error 0x%04X.".formatted(name, error));
        }
        return Plane.ofRgba(surface.width(), surface.height(), colors);
    }

    @Override
    public String toString() {
        return name;
    }
}
