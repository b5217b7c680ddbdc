package glassay.speed.scene;

import static glassay.api.Gles.*;
import static javax.microedition.khronos.opengles.GL10.GL_VERTEX_ARRAY;

import glassay.api.Gles;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BiFunction;

/** A frame that can be drawn again and again on a square surface. */
public enum Scene {
    FLAT("flat", FillScenes::flat),
    GOURAUD("Gouraud with depth", FillScenes::gouraud),
    BILINEAR("bilinear with blending", FillScenes::bilinear),
    CUBE("trilinear cube map with texgen", FillScenes::cube),
    COMBINE("two-unit combine with fog", FillScenes::combine),
    MESH("lit mesh of 100,000 triangles", MeshScenes::lit),
    SKINNING("the same mesh, skinned", MeshScenes::skinned),
    MIPMAPS("render to texture with mipmaps", TransferScenes::mipmaps),
    UPLOAD("upload with read-back", TransferScenes::upload),
    GAME("a game's frame of 113 draws", GameScene::frame),
    SPRITES("2,000 blended point sprites", OtherScenes::sprites),
    LINES("2,000 shaded lines", OtherScenes::lines),
    TILES("256 draws, each with new state", OtherScenes::tiles),
    CUT_OUT("nearest, alpha test and stencil", OtherScenes::cutOut),
    DITHER("Gouraud, dithered to RGB565", OtherScenes::dither),
    BLIT("RGB upload and texture rectangle", OtherScenes::blit);

    /** The scenes that cover the surface with one shaded quad. The flat fill is a memory fill, and is in no mean. */
    public static final Set<Scene> FILLS = Collections.unmodifiableSet(EnumSet.range(GOURAUD, COMBINE));

    private final String label;
    private final BiFunction<Gles, Integer, Runnable> setUp;

    Scene(String label, BiFunction<Gles, Integer, Runnable> setUp) {
        this.label = label;
        this.setUp = setUp;
    }

    public String label() {
        return label;
    }

    /** Sets up a new context whose surface has some side, and gives what draws one frame and waits for it. */
    public Runnable prepare(Gles gl, int side) {
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        Runnable frame = setUp.apply(gl, side);
        return () -> {
            frame.run();
            gl.glFinish();
        };
    }
}
