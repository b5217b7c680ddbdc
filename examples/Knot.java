import static javax.microedition.khronos.egl.EGL10.*;
import static javax.microedition.khronos.opengles.GL10.*;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import javax.imageio.ImageIO;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.egl.EGLContext;
import javax.microedition.khronos.egl.EGLDisplay;
import javax.microedition.khronos.egl.EGLSurface;
import javax.microedition.khronos.opengles.GL10;

/** An ordinary JSR 239 program. It draws a lit trefoil knot on a multisampled pbuffer and writes a PNG file. */
public final class Knot {
    private static final int SIZE = 512;
    private static final int RINGS = 300;
    private static final int SIDES = 40;
    private static final double THICKNESS = 0.46;

    public static void main(String[] arguments) throws IOException {
        EGL10 egl = (EGL10) EGLContext.getEGL();
        EGLDisplay display = egl.eglGetDisplay(EGL_DEFAULT_DISPLAY);
        egl.eglInitialize(display, null);
        int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RED_SIZE, 8, EGL_DEPTH_SIZE, 16, EGL_SAMPLES, 4, EGL_NONE
        };
        EGLConfig[] configs = new EGLConfig[1];
        int[] count = new int[1];
        if (!egl.eglChooseConfig(display, wanted, configs, 1, count) || count[0] == 0) {
            throw new IllegalStateException("This EGL has no multisampled pbuffer with a depth buffer.");
        }
        int[] size = {EGL_WIDTH, SIZE, EGL_HEIGHT, SIZE, EGL_NONE};
        EGLSurface surface = egl.eglCreatePbufferSurface(display, configs[0], size);
        EGLContext context = egl.eglCreateContext(display, configs[0], EGL_NO_CONTEXT, null);
        if (!egl.eglMakeCurrent(display, surface, surface, context)) {
            throw new IllegalStateException("EGL error 0x" + Integer.toHexString(egl.eglGetError()));
        }

        GL10 gl = (GL10) context.getGL();
        drawSky(gl);
        drawKnot(gl);
        File file = new File(arguments.length > 0 ? arguments[0] : "knot.png");
        ImageIO.write(read(gl), "png", file);
        System.out.println("Drew " + file + " with " + gl.glGetString(GL_RENDERER));

        egl.eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        egl.eglTerminate(display);
    }

    private static void drawSky(GL10 gl) {
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        gl.glEnableClientState(GL_VERTEX_ARRAY);
        gl.glEnableClientState(GL_COLOR_ARRAY);
        float[] corners = {-1, -1, 1, -1, -1, 1, 1, 1};
        float[] colors = {0.2f, 0.2f, 0.36f, 1, 0.2f, 0.2f, 0.36f, 1, 0.02f, 0.03f, 0.1f, 1, 0.02f, 0.03f, 0.1f, 1};
        gl.glVertexPointer(2, GL_FLOAT, 0, floats(corners.length).put(corners).flip());
        gl.glColorPointer(4, GL_FLOAT, 0, floats(colors.length).put(colors).flip());
        gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    private static void drawKnot(GL10 gl) {
        gl.glMatrixMode(GL_PROJECTION);
        gl.glFrustumf(-1, 1, -1, 1, 4, 24);
        gl.glMatrixMode(GL_MODELVIEW);
        gl.glLightfv(GL_LIGHT0, GL_POSITION, new float[] {-1, 1.4f, 1.6f, 0}, 0);
        gl.glLightfv(GL_LIGHT1, GL_POSITION, new float[] {1, -1, -0.2f, 0}, 0);
        gl.glLightfv(GL_LIGHT1, GL_DIFFUSE, new float[] {0.3f, 0.35f, 0.6f, 1}, 0);
        gl.glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, new float[] {0.7f, 0.7f, 0.7f, 1}, 0);
        gl.glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 48);
        for (int capability : new int[] {GL_DEPTH_TEST, GL_LIGHTING, GL_LIGHT0, GL_LIGHT1, GL_COLOR_MATERIAL}) {
            gl.glEnable(capability);
        }
        gl.glTranslatef(0, 0.35f, -15);
        gl.glRotatef(-18, 1, 0.3f, 0);

        // One strip winds round the tube, ring after ring.
        int vertices = RINGS * (SIDES + 1) * 2;
        FloatBuffer positions = floats(3 * vertices);
        FloatBuffer normals = floats(3 * vertices);
        FloatBuffer colors = floats(4 * vertices);
        for (int vertex = 0; vertex < vertices; vertex++) {
            double along = 2 * Math.PI * (vertex / 2 / (SIDES + 1) + vertex % 2) / RINGS;
            double around = 2 * Math.PI * (vertex / 2 % (SIDES + 1)) / SIDES;
            double[] center = curve(along);
            double[] ahead = curve(along + 1e-4);
            double[] tangent = {ahead[0] - center[0], ahead[1] - center[1], ahead[2] - center[2]};
            double[] side = unitCross(tangent, new double[] {0, 0, 1});
            double[] up = unitCross(side, tangent);
            for (int axis = 0; axis < 3; axis++) {
                double normal = Math.cos(around) * side[axis] + Math.sin(around) * up[axis];
                normals.put((float) normal);
                positions.put((float) (center[axis] + THICKNESS * normal));
                colors.put((float) (0.52 + 0.38 * Math.cos(along + 1.1 * axis)));
            }
            colors.put(1);
        }
        gl.glEnableClientState(GL_NORMAL_ARRAY);
        gl.glVertexPointer(3, GL_FLOAT, 0, positions.flip());
        gl.glNormalPointer(GL_FLOAT, 0, normals.flip());
        gl.glColorPointer(4, GL_FLOAT, 0, colors.flip());
        gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, vertices);
    }

    private static double[] curve(double t) {
        return new double[] {Math.sin(t) + 2 * Math.sin(2 * t), Math.cos(t) - 2 * Math.cos(2 * t), -Math.sin(3 * t)};
    }

    private static double[] unitCross(double[] a, double[] b) {
        double x = a[1] * b[2] - a[2] * b[1];
        double y = a[2] * b[0] - a[0] * b[2];
        double z = a[0] * b[1] - a[1] * b[0];
        double length = Math.sqrt(x * x + y * y + z * z);
        return new double[] {x / length, y / length, z / length};
    }

    /** GL gives the bottom row first. */
    private static BufferedImage read(GL10 gl) {
        ByteBuffer pixels = ByteBuffer.allocateDirect(4 * SIZE * SIZE);
        gl.glReadPixels(0, 0, SIZE, SIZE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < SIZE * SIZE; i++) {
            image.setRGB(i % SIZE, SIZE - 1 - i / SIZE, pixels.getInt(4 * i) >>> 8);
        }
        return image;
    }

    private static FloatBuffer floats(int count) {
        return ByteBuffer.allocateDirect(4 * count)
                .order(ByteOrder.nativeOrder())
                .asFloatBuffer();
    }
}
