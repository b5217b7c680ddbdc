package glassay.speed.scene;

import static javax.microedition.khronos.opengles.GL10.*;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import javax.microedition.khronos.opengles.GL10;

/** Frames of 2,000 calls: 250 blended, textured sprites that move and turn. Every fifth is given new vertices in each frame. */
public final class SpriteGame {
    public static final int WIDTH = 240;
    public static final int HEIGHT = 320;
    public static final int CALLS = 2000;

    private static final int SPRITES = CALLS / 8;
    private static final int TEXTURES = 8;
    private static final int TEXTURE_SIDE = 32;

    private final GL10 gl;
    private final int side;
    private final FloatBuffer[] corners = new FloatBuffer[SPRITES];
    private int frame;

    /** {@code side} is that of a sprite, in pixels. */
    public SpriteGame(GL10 gl, int side) {
        this.gl = gl;
        this.side = side;
        for (int name = 1; name <= TEXTURES; name++) {
            gl.glBindTexture(GL_TEXTURE_2D, name);
            gl.glTexParameterx(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            gl.glTexImage2D(
                    GL_TEXTURE_2D,
                    0,
                    GL_RGBA,
                    TEXTURE_SIDE,
                    TEXTURE_SIDE,
                    0,
                    GL_RGBA,
                    GL_UNSIGNED_BYTE,
                    SceneSetup.waves(TEXTURE_SIDE, name));
        }
        for (int i = 0; i < SPRITES; i++) {
            corners[i] = square(floats(), side);
        }
        gl.glMatrixMode(GL_PROJECTION);
        gl.glOrthof(0, WIDTH, 0, HEIGHT, -1, 1);
        gl.glMatrixMode(GL_MODELVIEW);
        gl.glEnable(GL_TEXTURE_2D);
        gl.glEnable(GL_BLEND);
        gl.glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, square(floats(), 1));
    }

    public void drawFrame() {
        frame++;
        gl.glClear(GL_COLOR_BUFFER_BIT);
        for (int i = 0; i < SPRITES; i++) {
            if (i % 5 == 0) {
                square(corners[i], side * (1 + (frame + i) % 16 / 64f));
            }
            gl.glPushMatrix();
            gl.glTranslatef((37 * i + frame) % WIDTH, (91 * i + frame / 2) % HEIGHT, 0);
            gl.glRotatef(frame + 7 * i, 0, 0, 1);
            gl.glBindTexture(GL_TEXTURE_2D, 1 + i * TEXTURES / SPRITES);
            gl.glColor4f(1, i / (float) SPRITES, 1, 1);
            gl.glVertexPointer(2, GL_FLOAT, 0, corners[i]);
            gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
            gl.glPopMatrix();
        }
        gl.glFinish();
    }

    private static FloatBuffer square(FloatBuffer buffer, float side) {
        return buffer.put(0, new float[] {0, 0, side, 0, 0, side, side, side});
    }

    private static FloatBuffer floats() {
        return ByteBuffer.allocateDirect(8 * Float.BYTES)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
    }
}
