package glassay.catalogue.generated.feature;

import static glassay.api.Gles.*;

import glassay.api.Extension;
import glassay.catalogue.generated.scene.Feature;
import glassay.catalogue.generated.scene.SceneBuilder;
import glassay.catalogue.generated.scene.Stage;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.framebuffer.FramebufferPictureRules;
import glassay.rule.Rule;
import glassay.state.Limit;
import glassay.state.image.BaseFormat;
import glassay.state.image.Channel;
import glassay.state.image.ImageFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Framebuffer objects. The result is shown on the surface with its axes swapped. */
final class TargetFeatures {
    private static final Arbitrary<PixelFormat> TEXTURE_FORMAT = Arbitraries.of(Arrays.stream(PixelFormat.values())
            .filter(format -> format.base() == BaseFormat.RGB || format.base() == BaseFormat.RGBA)
            .toList());

    static final List<Feature> ALL = List.of(
            target(
                            "to-texture",
                            FramebufferPictureRules.RENDER_TO_TEXTURE,
                            scene -> attach(scene, scene.next(TEXTURE_FORMAT)))
                    .excludes(Stage.DEPTH, Stage.STENCIL),
            target(
                            "to-renderbuffer",
                            FramebufferPictureRules.COLOR_TARGET,
                            scene -> attach(scene, offered(scene, BaseFormat::isColor)))
                    .excludes(Stage.DEPTH, Stage.STENCIL),
            target(
                            "depth-renderbuffer",
                            FramebufferPictureRules.DEPTH_TARGET,
                            scene -> attach(scene, PixelFormat.RGBA_8888, offered(scene, BaseFormat.DEPTH::equals)))
                    .requires(FragmentFeatures.DEPTH)
                    .excludes(Stage.STENCIL));

    private TargetFeatures() {}

    private static Feature target(String name, Rule rule, Consumer<SceneBuilder> setUp) {
        return Feature.of(name, Stage.TARGET, rule, setUp)
                .onlyIf(capabilities -> capabilities.limit(Limit.MAX_RENDERBUFFER_SIZE) >= SceneBuilder.SIDE);
    }

    private static RenderbufferFormat offered(SceneBuilder scene, Predicate<BaseFormat> kind) {
        Set<Extension> extensions = scene.gl().capabilities().extensions();
        return scene.next(Arbitraries.of(Arrays.stream(RenderbufferFormat.values())
                .filter(format -> kind.test(format.base()) && format.isOffered(extensions))
                .toList()));
    }

    private static void attach(SceneBuilder scene, ImageFormat format, RenderbufferFormat... depths) {
        ScriptBuilder gl = scene.gl();
        gl.newFramebuffer();
        OffscreenTarget target = new OffscreenTarget(format, depths);
        int image = target.attach(gl, SceneBuilder.SIDE);
        gl.inspectFramebuffer();
        scene.storesAlpha = format.base().has(Channel.ALPHA);
        boolean ignored = scene.isMuted();
        scene.show(() -> {
            if (!ignored) {
                show(scene.gl(), target, image);
            }
        });
    }

    private static void show(ScriptBuilder gl, OffscreenTarget target, int image) {
        gl.glActiveTexture(GL_TEXTURE0);
        gl.glClientActiveTexture(GL_TEXTURE0);
        target.bindColors(gl, image, SceneBuilder.SIDE);
        gl.bindFramebuffer(0);
        gl.glMatrixMode(GL_TEXTURE);
        gl.glLoadMatrixf(new float[] {0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}, 0);
        gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_REPLACE);
        gl.glColor4f(1, 1, 1, 1);
        gl.glEnable(GL_TEXTURE_2D);
        gl.fill(0, 0, 1, 1);
    }
}
