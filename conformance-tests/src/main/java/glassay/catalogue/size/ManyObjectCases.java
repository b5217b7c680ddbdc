package glassay.catalogue.size;

import static glassay.api.Gles.*;

import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Cells;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.ObjectKind;
import glassay.catalogue.kit.SceneSteps;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.model.base.SizeRules;
import glassay.state.Limit;
import glassay.state.image.RenderbufferFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * More objects than a table of fixed size holds, at once and one after another. Each has a colour, and the colours repeat
 * after seven objects, so two that share a slot differ.
 */
public final class ManyObjectCases {
    private static final int AT_ONCE = 1030;
    private static final int IN_TURN = 4100;
    private static final int BATCH = 20;
    private static final int COLORS = 7;

    /** So many stores of this side come to 64 MB. */
    private static final int LARGE_STORES = 256;

    private static final int LARGE_SIDE = 256;

    private final ScriptBuilder gl;
    private final ObjectKind kind;
    private final Cells cells;
    private int made;

    private ManyObjectCases(ScriptBuilder gl, ObjectKind kind) {
        this.gl = gl;
        this.kind = kind;
        cells = new Cells(gl, 1, 1);
        gl.positions(2, SceneSteps.corners(-1, -1, 2, 2));
        switch (kind) {
            case TEXTURE -> gl.glEnable(GL_TEXTURE_2D);
            case BUFFER -> gl.glEnableClientState(GL_COLOR_ARRAY);
            case RENDERBUFFER -> gl.newFramebuffer();
            case FRAMEBUFFER ->
                IntStream.range(0, COLORS).forEach(color -> {
                    gl.glBindTexture(GL_TEXTURE_2D, 1 + color);
                    gl.texels(GL_TEXTURE_2D, 0, 1, Colors.hue(color));
                });
        }
    }

    public static void addTo(Cases all) {
        Map<String, Consumer<ManyObjectCases>> scripts = Map.of(
                "at-once", ManyObjectCases::atOnce,
                "in-turn", ManyObjectCases::inTurn,
                "large-stores", ManyObjectCases::largeStores,
                "large-names", ManyObjectCases::largeNames);
        for (ObjectKind kind : ObjectKind.values()) {
            Cases cases = all.under("size.objects." + TokenNames.slug(kind.name()))
                    .about(kind.bind.extension())
                    .showing(SizeRules.MANY_OBJECTS);
            scripts.forEach((name, steps) -> {
                Consumer<ScriptBuilder> script = gl -> steps.accept(new ManyObjectCases(gl, kind));
                if (kind.bind.extension().isEmpty()) {
                    cases.add(name, script);
                } else if (kind == ObjectKind.RENDERBUFFER || !name.equals("large-stores")) {
                    cases.addOffscreen(name, gl -> new ManyObjectCases(gl, kind).create(1), script);
                }
            });
        }
    }

    private void atOnce() {
        int[] names = create(AT_ONCE);
        show(names);
        kind.delete(gl, names);
        kind.ask(gl, names[0], names[255], names[256], names[AT_ONCE - 1]);
    }

    private void inTurn() {
        outlasting(() -> {
            for (int count = 0; count < IN_TURN; count += BATCH) {
                int[] names = kind.generate(gl, BATCH);
                kind.bind(gl, names);
                fill(names[0]);
                kind.delete(gl, names);
            }
        });
    }

    /** Each object is given a store twice, so a port may leak on deletion or on replacement. */
    private void largeStores() {
        Limit limit = kind == ObjectKind.RENDERBUFFER ? Limit.MAX_RENDERBUFFER_SIZE : Limit.MAX_TEXTURE_SIZE;
        int side = LargeImage.longest(Math.min(gl.limit(limit), LARGE_SIDE));
        outlasting(() -> {
            for (int count = 0; count < LARGE_STORES; count += 2) {
                int[] name = kind.generate(gl, 1);
                kind.bind(gl, name);
                for (int height : List.of(side, Math.max(1, side / 2))) {
                    switch (kind) {
                        case TEXTURE -> gl.glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, side, height, 0);
                        case BUFFER -> gl.glBufferData(GL_ARRAY_BUFFER, 4 * side * height, null, GL_DYNAMIC_DRAW);
                        default -> gl.storage(RenderbufferFormat.RGBA4, side, height);
                    }
                }
                kind.delete(gl, name);
            }
        });
    }

    /** Shows objects that were made before some steps, and others that were made after them. */
    private void outlasting(Runnable steps) {
        int[] before = create(COLORS);
        steps.run();
        show(IntStream.concat(Arrays.stream(before), Arrays.stream(create(COLORS)))
                .toArray());
    }

    /** {@code NameCases} has the names with the top bit. */
    private void largeNames() {
        int[] names = IntStream.concat(
                        IntStream.of(1),
                        IntStream.of(7, 8, 10, 12, 15, 16, 24)
                                .flatMap(power -> IntStream.rangeClosed((1 << power) - 1, (1 << power) + 1)))
                .toArray();
        Arrays.stream(names).forEach(this::fill);
        show(names);
    }

    private int[] create(int count) {
        int[] names = kind.generate(gl, count);
        Arrays.stream(names).forEach(this::fill);
        return names;
    }

    private void fill(int name) {
        int number = made++ % COLORS;
        int color = Colors.hue(number);
        kind.bind(gl, name);
        switch (kind) {
            case TEXTURE -> gl.texels(GL_TEXTURE_2D, 0, 1, color);
            case BUFFER ->
                gl.glBufferData(
                        GL_ARRAY_BUFFER,
                        16,
                        ScriptBuilder.direct(Colors.rgbaBytes(color, color, color, color)),
                        GL_STATIC_DRAW);
            case RENDERBUFFER -> {
                gl.storage(RenderbufferFormat.RGBA4, 1, 1);
                gl.attachRenderbuffer(GL_COLOR_ATTACHMENT0_OES, name);
                gl.clear(color);
            }
            case FRAMEBUFFER -> gl.attachTexture(GL_COLOR_ATTACHMENT0_OES, GL_TEXTURE_2D, 1 + number);
        }
    }

    private void show(int[] names) {
        boolean drawn = kind.bind.extension().isEmpty();
        for (int name : names) {
            if (kind == ObjectKind.RENDERBUFFER) {
                gl.attachRenderbuffer(GL_COLOR_ATTACHMENT0_OES, name);
            } else {
                kind.bind(gl, name);
            }
            if (kind == ObjectKind.BUFFER) {
                gl.glColorPointer(4, GL_UNSIGNED_BYTE, 0, 0);
            }
            if (drawn) {
                cells.next();
                gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
            } else {
                gl.readPixels(0, 0, 1, 1);
            }
        }
        if (drawn) {
            cells.read();
        }
    }
}
