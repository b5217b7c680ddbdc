package glassay.harness.check;

import static javax.microedition.khronos.opengles.GL10.GL_ALIASED_LINE_WIDTH_RANGE;
import static javax.microedition.khronos.opengles.GL10.GL_ALIASED_POINT_SIZE_RANGE;
import static javax.microedition.khronos.opengles.GL10.GL_ALPHA_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_ALWAYS;
import static javax.microedition.khronos.opengles.GL10.GL_BLEND;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_COLOR_MATERIAL;
import static javax.microedition.khronos.opengles.GL10.GL_CULL_FACE;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_DEPTH_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_DIFFUSE;
import static javax.microedition.khronos.opengles.GL10.GL_DITHER;
import static javax.microedition.khronos.opengles.GL10.GL_EQUAL;
import static javax.microedition.khronos.opengles.GL10.GL_EXP;
import static javax.microedition.khronos.opengles.GL10.GL_EXTENSIONS;
import static javax.microedition.khronos.opengles.GL10.GL_FALSE;
import static javax.microedition.khronos.opengles.GL10.GL_FLAT;
import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;
import static javax.microedition.khronos.opengles.GL10.GL_FOG;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_COLOR;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_DENSITY;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_END;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_FRONT_AND_BACK;
import static javax.microedition.khronos.opengles.GL10.GL_GREATER;
import static javax.microedition.khronos.opengles.GL10.GL_KEEP;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT0;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT1;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHTING;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR_MIPMAP_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_LINES;
import static javax.microedition.khronos.opengles.GL10.GL_MAX_TEXTURE_SIZE;
import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL10.GL_MODULATE;
import static javax.microedition.khronos.opengles.GL10.GL_NORMALIZE;
import static javax.microedition.khronos.opengles.GL10.GL_NORMAL_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_ONE;
import static javax.microedition.khronos.opengles.GL10.GL_ONE_MINUS_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_POINTS;
import static javax.microedition.khronos.opengles.GL10.GL_POSITION;
import static javax.microedition.khronos.opengles.GL10.GL_PROJECTION;
import static javax.microedition.khronos.opengles.GL10.GL_REPLACE;
import static javax.microedition.khronos.opengles.GL10.GL_RGBA;
import static javax.microedition.khronos.opengles.GL10.GL_SCISSOR_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_SHININESS;
import static javax.microedition.khronos.opengles.GL10.GL_SMOOTH;
import static javax.microedition.khronos.opengles.GL10.GL_SPECULAR;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_BUFFER_BIT;
import static javax.microedition.khronos.opengles.GL10.GL_STENCIL_TEST;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE1;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_COORD_ARRAY;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MIN_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLES;
import static javax.microedition.khronos.opengles.GL10.GL_TRIANGLE_STRIP;
import static javax.microedition.khronos.opengles.GL10.GL_TRUE;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_BYTE;
import static javax.microedition.khronos.opengles.GL10.GL_UNSIGNED_SHORT;
import static javax.microedition.khronos.opengles.GL10.GL_VERTEX_ARRAY;
import static javax.microedition.khronos.opengles.GL11.GL_ADD_SIGNED;
import static javax.microedition.khronos.opengles.GL11.GL_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11.GL_COMBINE;
import static javax.microedition.khronos.opengles.GL11.GL_COMBINE_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_ELEMENT_ARRAY_BUFFER;
import static javax.microedition.khronos.opengles.GL11.GL_GENERATE_MIPMAP;
import static javax.microedition.khronos.opengles.GL11.GL_STATIC_DRAW;
import static javax.microedition.khronos.opengles.GL11Ext.GL_TEXTURE_CROP_RECT_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_COLOR_ATTACHMENT0_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FRAMEBUFFER_COMPLETE_OES;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_FRAMEBUFFER_OES;

import glassay.api.Gles;
import glassay.catalogue.kit.ScriptBuilder;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** A legal program in the manner of a small game. Every 250 frames a new level loads its textures and adds some features. */
final class Game {
    private static final int FRAMES_OF_A_LEVEL = 250;
    private static final int STRIP = 48;
    private static final int RINGS = 6;
    private static final int SIDES = 8;
    private static final int SPRITES = 6;

    private final Gles gl;
    private final int width;
    private final int height;
    private final int[] textures = new int[5];
    private final int[] buffers = new int[2];
    private final int[] framebuffer = new int[1];
    private final Buffer quad = ScriptBuilder.floats(0, 0, 1, 0, 0, 1, 1, 1);
    private final FloatBuffer batch = floats(SPRITES * 6 * 4);
    private final FloatBuffer ground = floats(STRIP * 2 * 5);
    private final FloatBuffer sparks = floats(2 * 3 * 4);
    private int level = -1;

    Game(Gles gl, int width, int height) {
        this.gl = gl;
        this.width = width;
        this.height = height;
    }

    /** Frames count from 0. */
    void draw(int frame) {
        if (frame == 0) {
            start();
        }
        if (frame / FRAMES_OF_A_LEVEL != level) {
            level = frame / FRAMES_OF_A_LEVEL;
            load(new Random(level));
        }
        float time = frame / 30f;
        if (level % 4 == 3) {
            drawMap(time);
        }
        gl.glViewport(0, 0, width, height);
        gl.glClearColor(0.1f, 0.1f, 0.2f, 1);
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        drawSky(time);
        projection(() -> gl.glFrustumf(-0.3f, 0.3f, -0.4f, 0.4f, 0.6f, 20));
        gl.glEnable(GL_DEPTH_TEST);
        enable(GL_FOG, level % 4 > 0);
        gl.glTranslatef(0, -0.6f, -3);
        gl.glRotatef(25, 1, 0, 0);
        gl.glLightfv(GL_LIGHT0, GL_POSITION, new float[] {1, 2, 2, 0}, 0);
        gl.glLightfv(GL_LIGHT1, GL_POSITION, new float[] {sin(time), 1.5f, 1, 1}, 0);
        drawGround();
        drawShips(time);
        drawSparks(time);
        gl.glDisable(GL_FOG);
        gl.glDisable(GL_DEPTH_TEST);
        projection(() -> gl.glOrthof(0, 1, 0, 1, -1, 1));
        drawSprites(frame, time);
        drawPanel(frame);
    }

    private void start() {
        gl.glGetString(GL_EXTENSIONS);
        for (int limit : new int[] {GL_MAX_TEXTURE_SIZE, GL_ALIASED_POINT_SIZE_RANGE, GL_ALIASED_LINE_WIDTH_RANGE}) {
            gl.glGetIntegerv(limit, new int[2], 0);
        }
        FloatBuffer hull = floats((RINGS + 1) * (SIDES + 1) * 6);
        int[] indices = new int[RINGS * SIDES * 6];
        for (int ring = 0, next = 0; ring <= RINGS; ring++) {
            for (int side = 0; side <= SIDES; side++) {
                float radius = sin(ring * 3.1416f / RINGS);
                float[] normal = {
                    radius * cos(side * 6.2832f / SIDES),
                    cos(ring * 3.1416f / RINGS),
                    radius * sin(side * 6.2832f / SIDES)
                };
                hull.put(normal).put(normal);
                for (int corner = 0; corner < 6 && ring < RINGS && side < SIDES; corner++) {
                    indices[next++] =
                            ring * (SIDES + 1) + side + new int[] {0, 1, SIDES + 1, 1, SIDES + 2, SIDES + 1}[corner];
                }
            }
        }
        gl.glGenBuffers(2, buffers, 0);
        gl.glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
        gl.glBufferData(GL_ARRAY_BUFFER, hull.capacity() * Float.BYTES, hull.flip(), GL_STATIC_DRAW);
        gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
        gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
        gl.glBufferData(
                GL_ELEMENT_ARRAY_BUFFER, indices.length * Short.BYTES, ScriptBuilder.shorts(indices), GL_STATIC_DRAW);
        for (int i = 0; i < 2 * STRIP; i++) {
            float x = 4f * (i / 2) / (STRIP - 1) - 2;
            float z = i % 2 == 0 ? -4 : 1.5f;
            ground.put(x).put(0.1f * sin(3 * x)).put(z).put(x / 2).put(z / 2);
        }
        gl.glGenFramebuffersOES(1, framebuffer, 0);
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glDisable(GL_DITHER);

        gl.glLightfv(GL_LIGHT1, GL_DIFFUSE, new float[] {0.6f, 0.3f, 0.1f, 1}, 0);
        gl.glFogfv(GL_FOG_COLOR, new float[] {0.5f, 0.6f, 0.7f, 1}, 0);
        gl.glFogf(GL_FOG_END, 9);
    }

    /** The sky, the ground, the sprites, a light map and the map. */
    private void load(Random random) {
        gl.glDeleteTextures(textures.length, textures, 0);
        gl.glGenTextures(textures.length, textures, 0);
        for (int i = 0; i < textures.length; i++) {
            int side = i == 0 && level % 2 == 1 ? 128 : i == 3 ? 8 : 32;
            gl.glBindTexture(GL_TEXTURE_2D, textures[i]);
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, i == 1 ? GL_TRUE : GL_FALSE);
            gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, i == 1 ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
            gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, side, side, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels(side, random));
        }
        gl.glFogx(GL_FOG_MODE, level % 2 == 0 ? GL_EXP : GL_LINEAR);
        gl.glFogf(GL_FOG_DENSITY, 0.15f);
        gl.glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, new float[] {0.1f * level, 0.2f, 0.2f, 1}, 0);
        gl.glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 8);
    }

    private static Buffer texels(int side, Random random) {
        float[] phases = {6 * random.nextFloat(), 6 * random.nextFloat(), 6 * random.nextFloat(), 0};
        return ScriptBuilder.bytes(IntStream.range(0, side * side * 4)
                .map(i -> (int) (150
                        + 50 * sin(6.2832f * (i / 4 % side) / side + phases[i % 4])
                        + 50 * cos(6.2832f * (i / 4 / side) / side - phases[i % 4])))
                .toArray());
    }

    private void drawMap(float time) {
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, framebuffer[0]);
        gl.glFramebufferTexture2DOES(GL_FRAMEBUFFER_OES, GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, textures[4], 0);
        if (gl.glCheckFramebufferStatusOES(GL_FRAMEBUFFER_OES) == GL_FRAMEBUFFER_COMPLETE_OES) {
            gl.glViewport(0, 0, 32, 32);
            gl.glClearColor(0, 0.4f, 0, 1);
            gl.glClear(GL_COLOR_BUFFER_BIT);
            projection(() -> gl.glOrthof(0, 1, 0, 1, -1, 1));
            gl.glColor4f(1, 1, 0, 1);
            rectangle(0.4f + 0.3f * sin(time), 0.3f, 0.3f, 0.3f);
        }
        gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
    }

    private void drawSky(float time) {
        projection(() -> gl.glOrthof(0, 1, 0, 1, -1, 1));
        gl.glMatrixMode(GL_TEXTURE);
        gl.glPushMatrix();
        gl.glTranslatef(time / 10 % 1, 0, 0);
        gl.glMatrixMode(GL_MODELVIEW);
        gl.glColor4f(0.7f, 0.8f, 1, 1);
        textured(0, () -> {
            gl.glTexCoordPointer(2, GL_FLOAT, 0, quad);
            rectangle(0, 0.5f, 1, 0.5f);
        });
        gl.glMatrixMode(GL_TEXTURE);
        gl.glPopMatrix();
    }

    private void drawGround() {
        gl.glColor4f(1, 1, 1, 1);
        gl.glVertexPointer(3, GL_FLOAT, 20, ground.position(0));
        textured(1, () -> {
            gl.glTexCoordPointer(2, GL_FLOAT, 20, ground.position(3));
            if (level % 4 < 2) {
                gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 2 * STRIP);
                return;
            }
            unit(GL_TEXTURE1);
            gl.glTexEnvi(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, GL_COMBINE);
            gl.glTexEnvi(GL_TEXTURE_ENV, GL_COMBINE_RGB, level % 2 == 0 ? GL_MODULATE : GL_ADD_SIGNED);
            textured(3, () -> {
                gl.glTexCoordPointer(2, GL_FLOAT, 20, ground);
                gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 2 * STRIP);
            });
            unit(GL_TEXTURE0);
        });
    }

    private void drawShips(float time) {
        int[] switches = {GL_LIGHTING, GL_LIGHT0, GL_COLOR_MATERIAL, GL_CULL_FACE, GL_NORMALIZE};
        Arrays.stream(switches).forEach(gl::glEnable);
        gl.glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
        gl.glVertexPointer(3, GL_FLOAT, 24, 0);
        gl.glNormalPointer(GL_FLOAT, 24, 12);
        gl.glBindBuffer(GL_ARRAY_BUFFER, 0);
        gl.glEnableClientState(GL_NORMAL_ARRAY);
        for (int ship = 0; ship < 3; ship++) {
            enable(GL_LIGHT1, ship == 1 && level % 4 > 0);
            gl.glShadeModel(ship == 2 ? GL_FLAT : GL_SMOOTH);
            gl.glColor4f(0.3f + 0.3f * ship, 0.9f - 0.3f * ship, 0.5f, 1);
            gl.glPushMatrix();
            gl.glTranslatef(0.9f * sin(time + 2 * ship), 0.7f, 0.9f * cos(time + 2 * ship));
            gl.glRotatef(40 * time % 360, 0, 1, 0.3f);
            gl.glScalef(0.4f, 0.25f, 0.4f);
            gl.glDrawElements(GL_TRIANGLES, RINGS * SIDES * 6, GL_UNSIGNED_SHORT, 0);
            gl.glPopMatrix();
        }
        gl.glShadeModel(GL_SMOOTH);
        gl.glDisableClientState(GL_NORMAL_ARRAY);
        Arrays.stream(switches).forEach(gl::glDisable);
    }

    private void drawSparks(float time) {
        sparks.clear();
        for (int i = 0; i < 8; i++) {
            sparks.put(sin(2 * time + i)).put(1.2f + 0.1f * i).put(cos(time + 3 * i));
        }
        gl.glVertexPointer(3, GL_FLOAT, 0, sparks.flip());
        gl.glDepthMask(false);
        gl.glColor4f(1, 0.8f, 0.1f, 1);
        gl.glPointSize(4);
        gl.glDrawArrays(GL_POINTS, 0, 6);
        gl.glLineWidth(3);
        gl.glDrawArrays(GL_LINES, 6, 2);
        gl.glDepthMask(true);
    }

    /** Two batches through one buffer, with a new picture in the atlas between them now and then. */
    private void drawSprites(int frame, float time) {
        gl.glEnable(GL_BLEND);
        gl.glEnable(GL_ALPHA_TEST);
        gl.glAlphaFunc(GL_GREATER, 0.25f);
        textured(2, () -> {
            gl.glVertexPointer(2, GL_FLOAT, 16, batch.position(0));
            gl.glTexCoordPointer(2, GL_FLOAT, 16, batch.position(2));
            for (int layer = 0; layer < 2; layer++) {
                batch.clear();
                for (int i = 0; i < 6 * SPRITES; i++) {
                    int corner = new int[] {0, 1, 2, 1, 3, 2}[i % 6];
                    batch.put(0.16f * (i / 6) + 0.15f * (corner % 2))
                            .put(0.1f + 0.6f * layer + 0.05f * sin(time + i / 6) + 0.12f * (corner / 2))
                            .put(0.5f * (corner % 2))
                            .put(0.5f * (corner / 2));
                }
                gl.glBlendFunc(GL_SRC_ALPHA, layer == 0 ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
                gl.glColor4f(1, 1, 1 - 0.5f * layer, 0.9f);
                gl.glDrawArrays(GL_TRIANGLES, 0, 6 * SPRITES);
                if (layer == 0 && frame % 5 == 0) {
                    gl.glTexSubImage2D(
                            GL_TEXTURE_2D,
                            0,
                            0,
                            0,
                            16,
                            16,
                            GL_RGBA,
                            GL_UNSIGNED_BYTE,
                            texels(16, new Random(frame % 40)));
                }
            }
        });
        gl.glDisable(GL_ALPHA_TEST);
        gl.glDisable(GL_BLEND);
    }

    /** A gauge that the stencil cuts out, and an icon. */
    private void drawPanel(int frame) {
        gl.glEnable(GL_SCISSOR_TEST);
        gl.glScissor(0, height * 7 / 8, width / 2, height / 8);
        gl.glClearColor(0.3f, 0, 0, 1);
        gl.glClear(GL_COLOR_BUFFER_BIT);
        gl.glEnable(GL_STENCIL_TEST);
        gl.glColorMask(false, false, false, false);
        gl.glStencilFunc(GL_ALWAYS, 1, 1);
        gl.glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        rectangle(0.05f, 0.9f, 0.1f + frame % 50 / 100f, 0.07f);
        gl.glColorMask(true, true, true, true);
        gl.glStencilFunc(GL_EQUAL, 1, 1);
        gl.glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        gl.glColor4f(0.2f, 1, 0.2f, 1);
        rectangle(0, 0, 1, 1);
        gl.glDisable(GL_STENCIL_TEST);
        gl.glDisable(GL_SCISSOR_TEST);
        gl.glColor4f(1, 1, 1, 1);
        textured(4, () -> {
            gl.glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_CROP_RECT_OES, new int[] {0, 0, 32, 32}, 0);
            gl.glDrawTexiOES(width * 3 / 4, height * 7 / 8, 0, width / 4, height / 8);
        });
    }

    private void projection(Runnable volume) {
        gl.glMatrixMode(GL_PROJECTION);
        gl.glLoadIdentity();
        volume.run();
        gl.glMatrixMode(GL_MODELVIEW);
        gl.glLoadIdentity();
    }

    private void rectangle(float x, float y, float across, float up) {
        gl.glPushMatrix();
        gl.glTranslatef(x, y, 0);
        gl.glScalef(across, up, 1);
        gl.glVertexPointer(2, GL_FLOAT, 0, quad);
        gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        gl.glPopMatrix();
    }

    private void textured(int texture, Runnable draw) {
        gl.glEnable(GL_TEXTURE_2D);
        gl.glBindTexture(GL_TEXTURE_2D, textures[texture]);
        gl.glEnableClientState(GL_TEXTURE_COORD_ARRAY);
        draw.run();
        gl.glDisableClientState(GL_TEXTURE_COORD_ARRAY);
        gl.glDisable(GL_TEXTURE_2D);
    }

    private void unit(int unit) {
        gl.glActiveTexture(unit);
        gl.glClientActiveTexture(unit);
    }

    private void enable(int capability, boolean on) {
        if (on) {
            gl.glEnable(capability);
        } else {
            gl.glDisable(capability);
        }
    }

    private static FloatBuffer floats(int count) {
        return (FloatBuffer) ScriptBuilder.floats(new float[count]);
    }

    private static float sin(float angle) {
        return (float) Math.sin(angle);
    }

    private static float cos(float angle) {
        return (float) Math.cos(angle);
    }
}
