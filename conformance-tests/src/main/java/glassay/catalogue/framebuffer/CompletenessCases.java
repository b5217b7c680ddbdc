package glassay.catalogue.framebuffer;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.FramebufferSteps.attachNew;
import static glassay.catalogue.kit.FramebufferSteps.attachRenderbuffer;
import static glassay.catalogue.kit.FramebufferSteps.framebuffer;
import static glassay.catalogue.kit.FramebufferSteps.status;
import static glassay.catalogue.kit.FramebufferSteps.storage;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.DrawingSteps;
import glassay.catalogue.kit.FramebufferSteps;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TextureSteps;
import glassay.model.framebuffer.Combination;
import glassay.state.Limit;
import glassay.state.image.Channel;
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
    private static final int COLOR = GL_COLOR_ATTACHMENT0_OES;
    private static final int DEPTH = GL_DEPTH_ATTACHMENT_OES;
    private static final int STENCIL = GL_STENCIL_ATTACHMENT_OES;
    private static final int SIZE = 4;
    private static final int ALL_BUFFERS = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT;

    private CompletenessCases() {}

    public static void addTo(Cases cases) {
        cases.add("surface", FramebufferSteps::status);
        cases.add("surface-after-object", gl -> {
            framebuffer(gl);
            attachNew(gl, COLOR, RenderbufferFormat.RGBA4, SIZE, SIZE);
            gl.between(CompletenessCases::describe, () -> gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0));
        });
        cases.addEach(
                "bad-target",
                List.of(GL_RENDERBUFFER_OES, GL_READ_FRAMEBUFFER, GL_DRAW_FRAMEBUFFER, 0, 1),
                (gl, target) -> {
                    gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 1);
                    gl.glCheckFramebufferStatusOES(target);
                });
        cases.add("every-combination", CompletenessCases::everyCombination);
        addFormats(cases.under("format"));
        addSizes(cases.under("size"));
        addChanges(cases.under("change"));
        addUses(cases.under("use"));
    }

    /** An implementation may refuse any combination but the last, so only a walk through all of them can fail it. */
    private static void everyCombination(ScriptBuilder gl) {
        int size = gl.limit(Limit.MAX_RENDERBUFFER_SIZE) < SIZE ? 1 : SIZE;
        for (Combination combination : Combination.all(gl.profile())) {
            framebuffer(gl);
            combination
                    .parts()
                    .forEach(part ->
                            attachNew(gl, part.point().code(), part.format().orElseThrow(), size, size));
            status(gl);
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
            framebuffer(gl);
            if (point != COLOR) {
                attachNew(gl, COLOR, RenderbufferFormat.RGB565, SIZE, SIZE);
            }
            attachNew(gl, point, format, SIZE, SIZE);
            describe(gl);
            if (Combination.isRenderable(format, new AttachmentPoint(point))) {
                gl.glClear(ALL_BUFFERS);
            }
        }));
        for (RenderbufferFormat second :
                List.of(RenderbufferFormat.RGBA4, RenderbufferFormat.RGB5_A1, RenderbufferFormat.RGB565)) {
            cases.add("two-colors." + TokenNames.slug(second.code()), gl -> {
                gl.needs(gl.limit(Limit.MAX_COLOR_ATTACHMENTS) > 1, "there is only one colour attachment point");
                framebuffer(gl);
                attachNew(gl, COLOR, RenderbufferFormat.RGBA4, SIZE, SIZE);
                attachNew(gl, GL_COLOR_ATTACHMENT1_OES, second, SIZE, SIZE);
                status(gl);
            });
        }
        for (RenderbufferFormat only : List.of(RenderbufferFormat.DEPTH16, RenderbufferFormat.STENCIL8)) {
            cases.add("no-color." + TokenNames.slug(only.code()), gl -> {
                framebuffer(gl);
                attachNew(gl, only == RenderbufferFormat.DEPTH16 ? DEPTH : STENCIL, only, SIZE, SIZE);
                describe(gl);
            });
        }
    }

    private static void addSizes(Cases cases) {
        Map<String, List<Integer>> sizes = Map.of(
                "same",
                List.of(8, 4),
                "wider",
                List.of(16, 4),
                "narrower",
                List.of(7, 4),
                "taller",
                List.of(8, 5),
                "shorter",
                List.of(8, 2),
                "transposed",
                List.of(4, 8),
                "no-width",
                List.of(0, 4),
                "no-height",
                List.of(8, 0));
        Map<String, ImageFormat> colors =
                Map.of("renderbuffer", RenderbufferFormat.RGB565, "texture", PixelFormat.RGBA_8888);
        colors.forEach((kind, color) -> {
            sizes.forEach((name, size) -> cases.addEach(kind + "." + name, List.of(DEPTH, STENCIL), (gl, point) -> {
                framebuffer(gl);
                attachNew(gl, COLOR, color, 8, 4);
                attachNew(
                        gl,
                        point,
                        point == DEPTH ? RenderbufferFormat.DEPTH16 : anyStencil(gl),
                        size.get(0),
                        size.get(1));
                status(gl);
            }));
            cases.add(kind + ".zero", gl -> {
                framebuffer(gl);
                attachNew(gl, COLOR, color, 0, 0);
                status(gl);
            });
            cases.add(kind + ".status-is-by-format", gl -> {
                framebuffer(gl);
                for (int size : List.of(1, 2, 16)) {
                    attachNew(gl, COLOR, color, size, size);
                    status(gl);
                }
            });
        });
    }

    /** A status that an implementation has cached must follow the images. */
    private static void addChanges(Cases cases) {
        Map<String, Consumer<ScriptBuilder>> changes = Map.of(
                "renderbuffer-size", gl -> storage(gl, RenderbufferFormat.DEPTH16, SIZE, 2 * SIZE),
                "renderbuffer-format", gl -> storage(gl, RenderbufferFormat.RGBA4, SIZE, SIZE),
                "renderbuffer-emptied", gl -> storage(gl, RenderbufferFormat.DEPTH16, 0, 0),
                "texture-size", gl -> TextureSteps.image(gl, GL_TEXTURE_2D, 0, PixelFormat.RGBA_8888, 2 * SIZE, SIZE),
                "texture-format", gl -> TextureSteps.image(gl, GL_TEXTURE_2D, 0, PixelFormat.ALPHA_8, SIZE, SIZE),
                "texture-emptied", gl -> TextureSteps.image(gl, GL_TEXTURE_2D, 0, PixelFormat.RGBA_8888, 0, 0));
        changes.forEach((name, change) -> {
            cases.add(name + ".bound", gl -> {
                colorAndDepth(gl);
                gl.between(FramebufferSteps::status, () -> change.accept(gl));
                TextureSteps.image(gl, GL_TEXTURE_2D, 0, PixelFormat.RGBA_8888, SIZE, SIZE);
                storage(gl, RenderbufferFormat.DEPTH16, SIZE, SIZE);
                status(gl);
            });
            cases.add(name + ".unbound", gl -> {
                int framebuffer = colorAndDepth(gl);
                gl.between(FramebufferSteps::status, () -> {
                    gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, 0);
                    change.accept(gl);
                    gl.glBindFramebufferOES(GL_FRAMEBUFFER_OES, framebuffer);
                });
            });
            cases.add(name + ".unasked", gl -> {
                colorAndDepth(gl);
                status(gl);
                change.accept(gl);
                gl.glClear(ALL_BUFFERS);
            });
        });
    }

    private static void addUses(Cases cases) {
        Map<String, Consumer<ScriptBuilder>> faults = Map.of(
                "empty", gl -> {},
                "no-storage", gl -> attachRenderbuffer(gl, COLOR, FramebufferSteps.renderbuffer(gl)),
                "sizes",
                        gl -> {
                            attachNew(gl, COLOR, RenderbufferFormat.RGBA4, SIZE, SIZE);
                            attachNew(gl, DEPTH, RenderbufferFormat.DEPTH16, SIZE, 2 * SIZE);
                        },
                "several",
                        gl -> {
                            attachNew(gl, COLOR, RenderbufferFormat.DEPTH16, SIZE, SIZE);
                            attachNew(gl, DEPTH, RenderbufferFormat.DEPTH16, SIZE, 2 * SIZE);
                        });
        Map<String, Consumer<ScriptBuilder>> reads = Map.of(
                "read", gl -> gl.readPixels(0, 0, 2, 2),
                "copy",
                        gl -> {
                            gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, 2, 2, 0);
                            TextureSteps.measure(gl, GL_TEXTURE_2D, 0, PixelFormat.RGB_888, SIZE, SIZE);
                        },
                "copy-sub", gl -> gl.glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, 2, 2));
        Map<String, Consumer<ScriptBuilder>> uses = new TreeMap<>(reads);
        uses.put("values", CompletenessCases::describe);
        uses.put("clear", gl -> gl.glClear(GL_COLOR_BUFFER_BIT));
        uses.put("draw-arrays", gl -> DrawingSteps.rectangle(gl, DrawingSteps.Paint.RED, 0, 0, 1, 1));
        uses.put("draw-elements", gl -> {
            DrawingSteps.corners(gl, 0, 0, 1, 1);
            gl.glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_BYTE, ScriptBuilder.direct(new byte[] {0, 1, 2}));
        });
        uses.put("draw-texture", gl -> {
            gl.needs(Extension.DRAW_TEXTURE);
            gl.glDrawTexiOES(0, 0, 0, 2, 2);
        });
        faults.forEach((fault, spoil) -> uses.forEach((name, use) -> cases.add(fault + "." + name, gl -> {
            TextureSteps.texture(gl, PixelFormat.RGB_888, SIZE, SIZE);
            framebuffer(gl);
            spoil.accept(gl);
            status(gl);
            use.accept(gl);
        })));
        reads.forEach((name, read) -> cases.add("no-color." + name, gl -> {
            TextureSteps.texture(gl, PixelFormat.RGB_888, SIZE, SIZE);
            framebuffer(gl);
            attachNew(gl, DEPTH, RenderbufferFormat.DEPTH16, SIZE, SIZE);
            status(gl);
            read.accept(gl);
        }));
        cases.add("feedback-loop", gl -> {
            colorAndDepth(gl);
            gl.between(FramebufferSteps::status, () -> gl.glEnable(GL_TEXTURE_2D));
            DrawingSteps.rectangle(gl, DrawingSteps.Paint.WHITE, -1, -1, 2, 2);
        });
    }

    private static int colorAndDepth(ScriptBuilder gl) {
        int name = framebuffer(gl);
        attachNew(gl, COLOR, PixelFormat.RGBA_8888, SIZE, SIZE);
        attachNew(gl, DEPTH, RenderbufferFormat.DEPTH16, SIZE, SIZE);
        return name;
    }

    private static RenderbufferFormat anyStencil(ScriptBuilder gl) {
        return Stream.of(RenderbufferFormat.STENCIL4, RenderbufferFormat.STENCIL1)
                .filter(format -> !gl.has(Extension.STENCIL8)
                        && format.isOffered(gl.profile().extensions()))
                .findFirst()
                .orElse(RenderbufferFormat.STENCIL8);
    }

    /** Asks for the status, and then for the values that depend on the framebuffer. */
    private static void describe(ScriptBuilder gl) {
        status(gl);
        Arrays.stream(Channel.values()).forEach(channel -> gl.getIntegers(channel.framebufferQuery()));
        gl.getIntegers(GL_SAMPLE_BUFFERS, GL_SAMPLES);
    }
}
