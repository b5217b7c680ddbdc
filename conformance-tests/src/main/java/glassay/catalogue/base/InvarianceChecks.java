package glassay.catalogue.base;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.PixelChecks.SIDE;
import static glassay.catalogue.kit.ScriptBuilder.floats;

import glassay.api.Command;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.judge.frames.Invariance;
import glassay.state.value.Box;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Scenes that are drawn twice. They stand on the edges of every decision that an implementation may take either way, and
 * their positions are so round that moving them adds no error.
 */
public final class InvarianceChecks {
    private static final int[] SHADES = {0xE03070FF, 0x20D090FF, 0x5080F0FF, 0xF0E010FF, 0x109050FF, 0xFFFFFFFF};
    private static final float[] POSITIONS = {3.5f, 2.5f, 27.5f, 6.5f, 11.5f, 26.5f, 29, 12, 23.25f, 29.75f, 5, 17};
    private static final List<Integer> MODES = List.of(GL_TRIANGLES, GL_LINE_LOOP, GL_POINTS);

    private InvarianceChecks() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        cases.addFrames("invariance.repeats", Invariance.REPEATABLE, checks -> {
            Consumer<ScriptBuilder> dithered = gl -> gl.with(GL_DITHER, () -> {
                scene(gl);
                PixelChecks.read(gl, 0, 0);
            });
            checks.compare("a dithered scene", dithered, dithered);
        });

        cases.addFrames("invariance.shifts", Invariance.SHIFT, checks -> {
            // ES 1.1 §3.2.1. Even with GL_MULTISAMPLE off, colours may be taken at the samples.
            checks.needs(checks.samples() == 0, "a multisampled surface need not be invariant under shifts");
            for (int mode : MODES) {
                for (Box to : List.of(new Box(1, 0, SIDE, SIDE), new Box(13, 27, SIDE, SIDE))) {
                    checks.compare(
                            TokenNames.name(Command.DRAW_ARRAYS, mode) + " moved by (" + to.x() + ", " + to.y() + ")",
                            gl -> drawIn(gl, new Box(0, 0, SIDE, SIDE), mode),
                            gl -> drawIn(gl, to, mode));
                }
            }
        });

        cases.addFrames("invariance.depths", Invariance.NO_SIDE_EFFECT, InvarianceChecks::depths);

        // The list that rule 2 of A.3 requires. Each change stays in force for the later figures, in both their
        // pictures.
        cases.addFrames("invariance.side-effects", Invariance.NO_SIDE_EFFECT, checks -> {
            unaffected(checks, "the framebuffer's contents", gl -> {
                gl.clear(MAGENTA);
                gl.clearDepth(0);
                gl.clearStencil(1);
            });
            lowerMatrices(checks);
            unaffected(checks, "the scissor box, while the test is off", gl -> gl.glScissor(5, 7, 9, 3));
            unaffected(checks, "depth and stencil masks", gl -> {
                gl.glDepthMask(false);
                gl.glStencilMask(0);
            });
            unaffected(checks, "clear values", gl -> {
                gl.glClearColor(0.3f, 0.9f, 0.1f, 0.5f);
                gl.glClearDepthf(0.3f);
                gl.glClearStencil(5);
            });
            unaffected(checks, "current values", gl -> {
                gl.color(0x30905070);
                gl.glNormal3f(3, -2, 1);
                gl.glMultiTexCoord4f(GL_TEXTURE0, 0.3f, 0.8f, 2, 3);
            });
            unaffected(checks, "materials", gl -> {
                for (int pname : List.of(GL_AMBIENT, GL_DIFFUSE, GL_SPECULAR, GL_EMISSION)) {
                    gl.glMaterialfv(GL_FRONT_AND_BACK, pname, components(0x90307050), 0);
                }
                gl.glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 9);
            });
            checks.compare("colour masks", InvarianceChecks::sceneAndRead, gl -> {
                gl.clear(MAGENTA);
                for (boolean part : List.of(true, false)) {
                    gl.glColorMask(part, !part, part, !part);
                    scene(gl);
                }
                gl.glColorMask(true, true, true, true);
                PixelChecks.read(gl, 0, 0);
            });
            Function<Box, Consumer<ScriptBuilder>> within = box -> gl -> {
                gl.glScissor(box.x(), box.y(), box.width(), box.height());
                gl.with(GL_SCISSOR_TEST, () -> scene(gl));
            };
            Consumer<ScriptBuilder> whole =
                    within.apply(new Box(0, 0, SIDE, SIDE)).andThen(gl -> PixelChecks.read(gl, 0, 0));
            checks.compare("two scissor boxes for one", whole, gl -> {
                gl.clear(MAGENTA);
                within.apply(new Box(0, 0, 13, SIDE)).accept(gl);
                within.apply(new Box(13, 0, SIDE - 13, SIDE)).accept(gl);
                PixelChecks.read(gl, 0, 0);
            });
        });
    }

    /** Corollary 2. Only the current values and the material differ between the pass that writes depth and the one that tests it. */
    private static void depths(PixelChecks checks) {
        checks.needsDepth();
        Consumer<ScriptBuilder> slanted =
                gl -> gl.draw(GL_TRIANGLES, 3, 1.3f, 2.1f, -0.83f, 30.2f, 5.7f, 0.31f, 9.9f, 29.4f, 0.77f);
        Function<Float, Consumer<ScriptBuilder>> values = value -> gl -> {
            gl.glColor4f(value, 1, 0, 1);
            gl.glNormal3f(1 - value, 0, value);
            gl.glMultiTexCoord4f(GL_TEXTURE0, value, 0, 0, 1);
            gl.glMaterialfv(GL_FRONT_AND_BACK, GL_SPECULAR, new float[] {value, 0, value, 1}, 0);
            gl.glMaterialf(GL_FRONT_AND_BACK, GL_SHININESS, 9 * value);
        };
        for (boolean lit : List.of(false, true)) {
            Function<Float, Consumer<ScriptBuilder>> firstPassWith = value -> gl -> {
                if (lit) {
                    gl.enable(GL_LIGHTING, GL_LIGHT0);
                }
                gl.clearDepth(1);
                gl.glEnable(GL_DEPTH_TEST);
                gl.glDepthFunc(GL_LESS);
                values.apply(value).andThen(slanted).accept(gl);
                gl.clear(BLACK);
                gl.glDepthFunc(GL_EQUAL);
                values.apply(1f).andThen(slanted).accept(gl);
                PixelChecks.read(gl, 0, 0);
            };
            checks.compare(lit ? "lit" : "unlit", firstPassWith.apply(1f), firstPassWith.apply(0f));
        }
    }

    /** The stacks are as deep in both pictures, because A.3 only suggests that their depths have no side effect. */
    private static void lowerMatrices(PixelChecks checks) {
        List<Integer> stacks = List.of(GL_TEXTURE, GL_PROJECTION, GL_MODELVIEW);
        Consumer<ScriptBuilder> push = gl -> stacks.forEach(mode -> {
            gl.glMatrixMode(mode);
            gl.glPushMatrix();
        });
        Consumer<ScriptBuilder> first = push.andThen(InvarianceChecks::sceneAndRead);
        checks.compare("matrices below the top", first, gl -> {
            for (int mode : stacks) {
                gl.glMatrixMode(mode);
                gl.glPopMatrix();
                gl.glRotatef(40, 1, 2, 3);
                gl.glPushMatrix();
                gl.glLoadIdentity();
            }
            gl.countPixels(SIDE);
            sceneAndRead(gl);
        });
    }

    private static void unaffected(PixelChecks checks, String state, Consumer<ScriptBuilder> change) {
        Consumer<ScriptBuilder> scene = InvarianceChecks::sceneAndRead;
        checks.compare(state, scene, change.andThen(scene));
    }

    private static void drawIn(ScriptBuilder gl, Box box, int mode) {
        gl.clear(BLACK);
        gl.glViewport(box.x(), box.y(), box.width(), box.height());
        shaded(gl, mode);
        PixelChecks.read(gl, box.x(), box.y());
    }

    private static void sceneAndRead(ScriptBuilder gl) {
        scene(gl);
        PixelChecks.read(gl, 0, 0);
    }

    /** Covers the frame without a clear, and takes every value from an array. */
    private static void scene(ScriptBuilder gl) {
        gl.useTexture(2, 0xC08040FF, 0x4080C0FF, WHITE, 0x208020FF);
        gl.filters(GL_TEXTURE_2D, GL_LINEAR, GL_LINEAR);
        gl.glTexCoordPointer(2, GL_FLOAT, 0, floats(0, 0, 2.3f, 0.2f, -0.4f, 1.7f, 1.9f, 2.1f));
        gl.withArray(GL_TEXTURE_COORD_ARRAY, () -> gl.withColors(() -> gl.rectangle(0, 0, SIDE, SIDE), SHADES));
        gl.glDisable(GL_TEXTURE_2D);
        MODES.forEach(mode -> shaded(gl, mode));
    }

    private static void shaded(ScriptBuilder gl, int mode) {
        gl.withColors(() -> gl.draw(mode, 2, POSITIONS), SHADES);
    }
}
