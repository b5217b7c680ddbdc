package glassay.catalogue.primitive;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.*;
import static glassay.catalogue.kit.PixelChecks.SIDE;

import glassay.api.Command;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.judge.frames.Antialiasing;
import glassay.judge.frames.Invariance;
import glassay.judge.frames.Seams;
import glassay.judge.frames.Segment;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.rule.Rule;
import glassay.state.Limit;
import glassay.state.value.Box;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The edges of smooth and multisampled primitives, where the envelope allows any coverage. */
public final class AntialiasingChecks {
    private static final Box FRAME = new Box(0, 0, SIDE, SIDE);
    /** Widths are odd, so that no pixel's centre lies on an edge, where the least error decides a hard one. */
    private static final List<Figure> POINTS = Stream.of(1, 3, 5, 13)
            .flatMap(size -> Stream.of(new Figure(size, 15.5f, 16.5f), new Figure(size, 16.125f, 15.75f)))
            .toList();

    /** On the diagonal, an aliased line lacks pixels that lie well inside a smooth one. */
    private static final List<Figure> LINES = Stream.of(1, 3, 5)
            .flatMap(width -> Stream.of(
                    new Figure(width, 5, 16.5f, 27, 16.5f),
                    new Figure(width, 18.25f, 27, 13.5f, 5),
                    new Figure(width, 6, 6.25f, 26, 26)))
            .toList();

    /** A point or a line. */
    private record Figure(int width, Segment axis, int mode) {
        Figure(int size, float x, float y) {
            this(size, new Segment(x, y, x, y), GL_POINTS);
        }

        Figure(int width, float fromX, float fromY, float toX, float toY) {
            this(width, new Segment(fromX, fromY, toX, toY), GL_LINES);
        }

        String label() {
            return "width " + width + (mode == GL_POINTS ? " at (" : " from (") + axis.fromX() + ", " + axis.fromY()
                    + ")";
        }

        /** Draws it so that green shows alpha, and reads it. */
        Consumer<ScriptBuilder> in(Box frame) {
            return gl -> {
                gl.clear(BLACK);
                gl.blend(GL_SRC_ALPHA, GL_ONE);
                gl.glViewport(frame.x(), frame.y(), SIDE, SIDE);
                gl.send(mode == GL_POINTS ? Command.POINT_SIZE : Command.LINE_WIDTH, (float) width);
                gl.positions(2, (float) axis.fromX(), (float) axis.fromY(), (float) axis.toX(), (float) axis.toY());
                gl.glDrawArrays(mode, 0, mode == GL_POINTS ? 1 : 2);
                PixelChecks.read(gl, frame.x(), frame.y());
            };
        }
    }

    private AntialiasingChecks() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        add(
                cases,
                "points",
                POINTS,
                GL_POINT_SMOOTH,
                Limit.SMOOTH_POINT_SIZE_RANGE,
                PrimitivePictureRules.MULTISAMPLE_POINT);
        add(
                cases,
                "lines",
                LINES,
                GL_LINE_SMOOTH,
                Limit.SMOOTH_LINE_WIDTH_RANGE,
                PrimitivePictureRules.MULTISAMPLE_LINE);
        MultisamplePictures.multisampled(cases)
                .showing(PrimitivePictureRules.MULTISAMPLING)
                .addFrames("shared-edges", Seams.SHARED_EDGE, checks -> {
                    checks.needsSamples();
                    // Between them, the edges run through every place that 4 subpixel bits can name.
                    float[] cuts = new float[4 * 18];
                    for (int i = 0; i < 18; i++) {
                        float x = -1 + i * (2 + 1 / 16f);
                        System.arraycopy(new float[] {x, -2, x, SIDE + 2}, 0, cuts, 4 * i, 4);
                    }
                    for (int turn : List.of(0, 1)) {
                        float[] strip = new float[cuts.length];
                        IntStream.range(0, cuts.length).forEach(i -> strip[i] = cuts[i ^ turn]);
                        checks.compare(turn == 0 ? "columns" : "rows", added(-4, -4, 78, -4, -4, 78), added(strip));
                    }
                });
    }

    private static void add(Cases cases, String name, List<Figure> all, int smoothing, Limit range, Rule multisampled) {
        Function<PixelChecks, List<Figure>> supported = checks -> all.stream()
                .filter(figure -> figure.width <= Math.max(1, checks.largest(range)))
                .toList();
        Consumer<ScriptBuilder> smooth = gl -> {
            gl.disableMultisampling();
            gl.glEnable(smoothing);
        };
        Cases smoothed = cases.showing(
                smoothing == GL_POINT_SMOOTH ? PrimitivePictureRules.SMOOTH_POINT : PrimitivePictureRules.LINE_WIDTH);
        smoothed.addFrames(name + ".coverage", List.of(Antialiasing.MONOTONIC, Antialiasing.PRESENT), checks -> {
            int subpixelBits = checks.limit(Limit.SUBPIXEL_BITS);
            int greenBits = checks.bits().green();
            for (Figure figure : supported.apply(checks)) {
                checks.add(
                        figure.label(),
                        smooth.andThen(figure.in(FRAME)),
                        frame -> Antialiasing.judge(frame, figure.axis, figure.width, subpixelBits, greenBits));
            }
        });
        smoothed.addFrames(name + ".coverage-repeats", List.of(Antialiasing.LOCAL, Invariance.REPEATABLE), checks -> {
            List<Figure> figures = supported.apply(checks);
            for (Figure figure : figures.subList(Math.max(0, figures.size() - 3), figures.size())) {
                Consumer<ScriptBuilder> first = smooth.andThen(figure.in(FRAME));
                checks.compare(figure.label() + ", again", Invariance.REPEATABLE, first, first);
                checks.compare(figure.label() + ", moved", first, figure.in(new Box(13, 27, SIDE, SIDE)));
            }
        });
        // GL_REPLACE would lose a coverage that came before texturing.
        smoothed.addFrames(name + ".textured-coverage", Antialiasing.AFTER_TEXTURING, checks -> {
            List<Figure> figures = supported.apply(checks);
            Figure widest = figures.get(figures.size() - 1);
            IntFunction<Consumer<ScriptBuilder>> textured = function -> smooth.andThen(gl -> {
                        gl.useTexture(1, WHITE);
                        gl.texEnv(GL_TEXTURE_ENV_MODE, function);
                    })
                    .andThen(widest.in(FRAME));
            checks.compare(widest.label(), textured.apply(GL_MODULATE), textured.apply(GL_REPLACE));
        });
        MultisamplePictures.multisampled(cases)
                .showing(multisampled)
                .addFrames(name + "-ignore-smoothing", multisampled, checks -> {
                    checks.needsSamples();
                    List<Figure> figures = supported.apply(checks);
                    Figure widest = figures.get(figures.size() - 1);
                    Consumer<ScriptBuilder> plain = widest.in(FRAME);
                    checks.compare(widest.label(), plain, gl -> gl.with(smoothing, () -> plain.accept(gl)));
                });
    }

    /** A strip that adds a little for each sample that it covers. The viewport has a margin around the frame. */
    private static Consumer<ScriptBuilder> added(float... strip) {
        return gl -> {
            gl.clear(BLACK);
            gl.blend(GL_ONE, GL_ONE);
            gl.glColor4f(0, 0.5f, 0, 0);
            gl.glViewport(0, 0, 2 * SIDE, 2 * SIDE);
            gl.countPixels(2 * SIDE);
            gl.glLoadIdentity();
            gl.glTranslatef(8, 8, 0);
            gl.draw(GL_TRIANGLE_STRIP, 2, strip);
            PixelChecks.read(gl, 8, 8);
        };
    }
}
