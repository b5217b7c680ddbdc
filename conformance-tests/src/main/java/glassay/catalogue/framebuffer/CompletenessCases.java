package glassay.catalogue.framebuffer;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Colors.RED;
import static glassay.catalogue.kit.Colors.WHITE;
import static glassay.catalogue.kit.DrawingSteps.ALL_BUFFERS;
import static glassay.catalogue.kit.FramebufferSteps.COLOR;
import static glassay.catalogue.kit.FramebufferSteps.DEPTH;
import static glassay.catalogue.kit.FramebufferSteps.STENCIL;
import static glassay.catalogue.kit.ScriptBuilder.bytes;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.FramebufferSteps;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.framebuffer.Combination;
import glassay.state.Limit;
import glassay.state.image.ImageFormat;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.token.AttachmentPoint;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The status of framebuffers, and what may be done with those that are not complete. */
public final class CompletenessCases {
    private static final int SIZE = 4;

    private CompletenessCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("completeness").about(Extension.FRAMEBUFFER_OBJECT);
        cases.add("surface", ScriptBuilder::checkStatus);
        cases.add("surface-after-object", gl -> {
            gl.newFramebuffer();
            gl.attachNew(COLOR, RenderbufferFormat.RGBA4, SIZE, SIZE);
            gl.between(CompletenessCases::describe, () -> gl.bindFramebuffer(0));
        });
        List<Integer> badTargets = List.of(GL_RENDERBUFFER_OES, GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER, 0, 1);
        cases.before(gl -> gl.bindFramebuffer(1))
                .addEach("bad-target", badTargets, ScriptBuilder::glCheckFramebufferStatusOES);
        cases.add("every-combination", CompletenessCases::everyCombination);
        addFormats(cases.under("format"));
        Cases bound = cases.before(ScriptBuilder::newFramebuffer);
        addSizes(bound.under("size.renderbuffer"), RenderbufferFormat.RGB565);
        addSizes(bound.under("size.texture"), PixelFormat.RGBA_8888);
        addChanges(cases.under("change"));
        addUses(cases.under("use"));
    }

    /** An implementation may refuse any combination but the last, so only a walk through all of them can fail it. */
    private static void everyCombination(ScriptBuilder gl) {
        int size = gl.limit(Limit.MAX_RENDERBUFFER_SIZE) < SIZE ? 1 : SIZE;
        for (Combination combination : Combination.all(gl.capabilities())) {
            gl.newFramebuffer();
            for (Combination.Part part : combination.parts()) {
                gl.attachNew(part.point().code(), part.format().orElseThrow(), size, size);
            }
            gl.checkStatus();
        }
    }

    /** Every format at every point, whether or not it belongs there. */
    private static void addFormats(Cases cases) {
        Map<String, ImageFormat> formats = new TreeMap<>();
        Arrays.stream(RenderbufferFormat.values())
                .forEach(format -> formats.put("renderbuffer." + TokenNames.slug(format.code()), format));
        Arrays.stream(PixelFormat.values())
                .forEach(format -> formats.put("texture." + TokenNames.slug(format.name()), format));
        Stream.of(PalettedFormat.PALETTE4_RGB8, PalettedFormat.PALETTE8_RGBA8)
                .forEach(format -> formats.put("texture." + TokenNames.slug(format.code()), format));
        formats.forEach((name, format) -> cases.addEach(name, FramebufferSteps.POINTS, (gl, point) -> {
            gl.newFramebuffer();
            if (point != COLOR) {
                gl.attachNew(COLOR, RenderbufferFormat.RGB565, SIZE, SIZE);
            }
            gl.attachNew(point, format, SIZE, SIZE);
            describe(gl);
            if (Combination.isRenderable(format, new AttachmentPoint(point))) {
                gl.glClear(ALL_BUFFERS);
            }
        }));
        for (RenderbufferFormat second :
                List.of(RenderbufferFormat.RGBA4, RenderbufferFormat.RGB5_A1, RenderbufferFormat.RGB565)) {
            cases.add("two-colors." + TokenNames.slug(second.code()), gl -> {
                gl.needs(gl.limit(Limit.MAX_COLOR_ATTACHMENTS) > 1, "there is only one colour attachment point");
                gl.newFramebuffer();
                gl.attachNew(COLOR, RenderbufferFormat.RGBA4, SIZE, SIZE);
                gl.attachNew(GL_COLOR_ATTACHMENT1_OES, second, SIZE, SIZE);
                gl.checkStatus();
            });
        }
        for (RenderbufferFormat only : List.of(RenderbufferFormat.DEPTH16, RenderbufferFormat.STENCIL8)) {
            cases.add("no-color." + TokenNames.slug(only.code()), gl -> {
                gl.newFramebuffer();
                gl.attachNew(only, SIZE, SIZE);
                describe(gl);
            });
        }
    }

    private static void addSizes(Cases cases, ImageFormat color) {
        Cases colored = cases.before(gl -> gl.attachNew(COLOR, color, 8, 4)).after(ScriptBuilder::checkStatus);
        addSecondImage(colored, "same", 8, 4);
        addSecondImage(colored, "wider", 16, 4);
        addSecondImage(colored, "narrower", 7, 4);
        addSecondImage(colored, "taller", 8, 5);
        addSecondImage(colored, "shorter", 8, 2);
        addSecondImage(colored, "transposed", 4, 8);
        addSecondImage(colored, "no-width", 0, 4);
        addSecondImage(colored, "no-height", 8, 0);
        cases.after(ScriptBuilder::checkStatus).add("zero", gl -> gl.attachNew(COLOR, color, 0, 0));
        cases.add("status-is-by-format", gl -> {
            for (int size : List.of(1, 2, 16)) {
                gl.attachNew(COLOR, color, size, size);
                gl.checkStatus();
            }
        });
    }

    private static void addSecondImage(Cases cases, String name, int width, int height) {
        cases.addEach(name, List.of(DEPTH, STENCIL), (gl, point) -> {
            RenderbufferFormat format = point == DEPTH ? RenderbufferFormat.DEPTH16 : anyStencil(gl);
            gl.attachNew(point, format, width, height);
        });
    }

    /** A status that an implementation has cached must follow the images. */
    private static void addChanges(Cases cases) {
        Map<String, Consumer<ScriptBuilder>> changes = Map.of(
                "renderbuffer-size", gl -> gl.storage(RenderbufferFormat.DEPTH16, SIZE, 2 * SIZE),
                "renderbuffer-format", gl -> gl.storage(RenderbufferFormat.RGBA4, SIZE, SIZE),
                "renderbuffer-emptied", gl -> gl.storage(RenderbufferFormat.DEPTH16, 0, 0),
                "texture-size", gl -> gl.blankImage(GL_TEXTURE_2D, 0, PixelFormat.RGBA_8888, 2 * SIZE, SIZE),
                "texture-format", gl -> gl.blankImage(GL_TEXTURE_2D, 0, PixelFormat.ALPHA_8, SIZE, SIZE),
                "texture-compressed",
                        gl -> gl.blankPalettedImage(GL_TEXTURE_2D, PalettedFormat.PALETTE4_RGBA8, 2 * SIZE, SIZE),
                "texture-emptied", gl -> gl.blankImage(GL_TEXTURE_2D, 0, PixelFormat.RGBA_8888, 0, 0));
        cases.add("texture-copied", gl -> {
            int framebuffer = colorAndDepth(gl);
            gl.between(ScriptBuilder::checkStatus, () -> {
                gl.bindFramebuffer(0);
                gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 2 * SIZE, SIZE, 0);
                gl.bindFramebuffer(framebuffer);
            });
        });
        changes.forEach((name, change) -> {
            cases.add(name + ".bound", gl -> {
                colorAndDepth(gl);
                gl.between(ScriptBuilder::checkStatus, () -> change.accept(gl));
                gl.blankImage(GL_TEXTURE_2D, 0, PixelFormat.RGBA_8888, SIZE, SIZE);
                gl.storage(RenderbufferFormat.DEPTH16, SIZE, SIZE);
                gl.checkStatus();
            });
            cases.add(name + ".unbound", gl -> {
                int framebuffer = colorAndDepth(gl);
                gl.between(ScriptBuilder::checkStatus, () -> {
                    gl.bindFramebuffer(0);
                    change.accept(gl);
                    gl.bindFramebuffer(framebuffer);
                });
            });
            cases.add(name + ".unasked", gl -> {
                colorAndDepth(gl);
                gl.checkStatus();
                change.accept(gl);
                gl.glClear(ALL_BUFFERS);
            });
        });
    }

    private static void addUses(Cases cases) {
        Cases bound = cases.before(gl -> gl.newTexture(PixelFormat.RGB_888, SIZE, SIZE))
                .before(ScriptBuilder::newFramebuffer);
        addEveryUse(bound.under("empty"));
        addEveryUse(bound.under("no-storage").before(gl -> gl.attachRenderbuffer(COLOR, gl.newRenderbuffer())));
        Consumer<ScriptBuilder> tallDepth = gl -> gl.attachNew(DEPTH, RenderbufferFormat.DEPTH16, SIZE, 2 * SIZE);
        addEveryUse(bound.under("sizes")
                .before(attaching(COLOR, RenderbufferFormat.RGBA4).andThen(tallDepth)));
        addEveryUse(bound.under("several")
                .before(attaching(COLOR, RenderbufferFormat.DEPTH16).andThen(tallDepth)));
        addReads(bound.under("no-color")
                .before(attaching(DEPTH, RenderbufferFormat.DEPTH16))
                .before(ScriptBuilder::checkStatus));
        cases.add("feedback-loop", gl -> {
            colorAndDepth(gl);
            gl.between(ScriptBuilder::checkStatus, () -> gl.glEnable(GL_TEXTURE_2D));
            gl.drawBox(WHITE, -1, -1, 2, 2);
        });
    }

    private static Consumer<ScriptBuilder> attaching(int point, ImageFormat format) {
        return gl -> gl.attachNew(point, format, SIZE, SIZE);
    }

    private static void addEveryUse(Cases incomplete) {
        Cases cases = incomplete.before(ScriptBuilder::checkStatus);
        addReads(cases);
        cases.add("values", CompletenessCases::describe);
        cases.add("clear", gl -> gl.glClear(GL_COLOR_BUFFER_BIT));
        cases.add("draw-arrays", gl -> gl.drawBox(RED, 0, 0, 1, 1));
        cases.add("draw-elements", gl -> {
            gl.pointAtBox(0, 0, 1, 1);
            gl.glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, bytes(0, 1, 2));
        });
        cases.add("draw-texture", gl -> {
            gl.needs(Extension.DRAW_TEXTURE);
            gl.glDrawTexiOES(0, 0, 0, 2, 2);
        });
    }

    private static void addReads(Cases cases) {
        cases.add("read", gl -> gl.readPixels(0, 0, 2, 2));
        cases.add("copy", gl -> {
            gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 2, 2, 0);
            gl.probeSize(GL_TEXTURE_2D, 0, PixelFormat.RGB_888, SIZE, SIZE);
        });
        cases.add("copy-sub", gl -> gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 2, 2));
    }

    private static int colorAndDepth(ScriptBuilder gl) {
        int name = gl.newFramebuffer();
        gl.attachNew(COLOR, PixelFormat.RGBA_8888, SIZE, SIZE);
        gl.attachNew(DEPTH, RenderbufferFormat.DEPTH16, SIZE, SIZE);
        return name;
    }

    private static RenderbufferFormat anyStencil(ScriptBuilder gl) {
        return Stream.of(RenderbufferFormat.STENCIL4, RenderbufferFormat.STENCIL1)
                .filter(format -> !gl.has(Extension.STENCIL8)
                        && format.isOffered(gl.capabilities().extensions()))
                .findFirst()
                .orElse(RenderbufferFormat.STENCIL8);
    }

    /** Asks for the status, and then for the values that depend on the framebuffer. */
    private static void describe(ScriptBuilder gl) {
        gl.inspectFramebuffer();
        gl.getIntegers(GL_SAMPLE_BUFFERS, GL_SAMPLES);
    }
}
