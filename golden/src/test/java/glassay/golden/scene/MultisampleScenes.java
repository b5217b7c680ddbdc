package glassay.golden.scene;

import static glassay.api.Gles.*;
import static glassay.golden.scene.Pictures.*;
import static glassay.golden.scene.Sketch.*;

import glassay.api.Gles;
import java.util.List;
import java.util.stream.Stream;

/** Four samples for each pixel. */
final class MultisampleScenes {
    static final List<Scene> ALL = Stream.of(
                    Scene.of("multisample.edges", MultisampleScenes::edges),
                    Scene.of("multisample.points", PointScenes::sizes),
                    Scene.of("multisample.lines", gl -> LineScenes.star(gl, 20, 5)),
                    Scene.of("multisample.coverage", MultisampleScenes::coverage),
                    Scene.of("multisample.point-fade", MultisampleScenes::pointFade))
            .map(Scene::multisampled)
            .toList();

    private MultisampleScenes() {}

    /** Triangles that pass through each other. Edges and the crossing are soft above, and jagged below, with it off. */
    private static void edges(Gles gl) {
        gl.glEnable(GL_DEPTH_TEST);
        gl.glEnable(GL_STENCIL_TEST);
        gl.glStencilOp(GL_KEEP, GL_INVERT, GL_INCR);
        cells(gl, 1, 2, i -> {
            color(gl, YELLOW);
            draw(gl, GL_TRIANGLES, 3, -0.95f, -0.9f, -0.5f, 0.95f, -0.7f, 0.5f, -0.7f, 0.9f, 0);
            color(gl, BLUE);
            draw(gl, GL_TRIANGLES, 3, -0.9f, -0.3f, 0.5f, 0.6f, -0.95f, -0.5f, 0.9f, 0.8f, -0.3f);
            gl.glDisable(GL_MULTISAMPLE);
        });
    }

    /**
     * Five steps from nothing to white. Down: the coverage value; the same inverted; alpha to coverage; and alpha to
     * one, under which blending leaves every step white.
     */
    private static void coverage(Gles gl) {
        int[] controls = {GL_SAMPLE_COVERAGE, GL_SAMPLE_COVERAGE, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE};
        cells(gl, 5, 4, i -> {
            if (i == 15) {
                blendByAlpha(gl);
            }
            gl.glEnable(controls[i / 5]);
            gl.glSampleCoverage(i % 5 / 4f, i / 5 == 1);
            gl.glColor4f(1, 1, 1, i % 5 / 4f);
            fill(gl);
            gl.glDisable(controls[i / 5]);
        });
    }

    /** Points below the threshold of 9 keep that size and fade instead. The later ones grow. */
    private static void pointFade(Gles gl) {
        blendByAlpha(gl);
        gl.glPointParameterf(GL_POINT_FADE_THRESHOLD_SIZE, 9);
        PointScenes.sizes(gl);
    }
}
