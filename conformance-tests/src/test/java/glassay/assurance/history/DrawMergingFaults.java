package glassay.assurance.history;

import static glassay.api.Gles.*;

import glassay.api.Gles;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Bugs that ports had in how draws are counted and merged. */
final class DrawMergingFaults {
    private DrawMergingFaults() {}

    static PortFault drawRebasesIndicesInPlace() {
        Consumer<Port> fault = port -> {
            port.after("glDrawElements", call -> {
                if (call.integer(2) != GL_UNSIGNED_SHORT
                        || !Draw.hasVertices(port, call)
                        || !Draw.hasIndices(port, call)) {
                    return;
                }
                int[] indices = port.arrays().indices(call);
                int lowest = Arrays.stream(indices).min().orElseThrow();
                if (lowest == 0) {
                    return;
                }
                ByteBuffer rebased = Memory.shorts(
                        Arrays.stream(indices).map(index -> index - lowest).toArray());
                if (call.argument(3) instanceof Integer offset) {
                    port.arrays().overwrite(GL_ELEMENT_ARRAY_BUFFER, offset, rebased);
                } else if (call.argument(3) instanceof ShortBuffer shorts && !shorts.isReadOnly()) {
                    shorts.duplicate().put(rebased.asShortBuffer());
                } else if (call.argument(3) instanceof ByteBuffer bytes && !bytes.isReadOnly()) {
                    bytes.duplicate().put(rebased);
                }
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.vertices(gl, 2, Memory.floats(-1, -1, 0, -1, -1, 1, 0, -1, 1, -1, 1, 1));
            ByteBuffer indices = Memory.shorts(3, 4, 5);
            gl.glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, indices);
            Scene.color(gl, Scene.RED);
            gl.glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, indices);
        };
        return new PortFault(
                "draw-rebases-indices-in-place",
                "ptitSeb/gl4es c93a456f2dd2",
                "A batched glDrawElements subtracts the lowest of its 16-bit indices from the program's"
                        + " own list, so that the next draw with that list takes other vertices.",
                Port.with(fault),
                witness);
    }

    static PortFault repeatedDrawKeepsFormerCount() {
        Consumer<Port> fault = port -> {
            Cell<Integer> count = new Cell<>(0);
            port.after("gl.*Pointer(OES)?|gl.*ClientState", call -> count.set(0));
            port.after(Port.DRAWS, call -> {
                if (count.get() == 0 && Draw.hasVertices(port, call)) {
                    count.set(call.integer(call.is("glDrawArrays") ? 2 : 1));
                }
            });
            port.redraw(call -> call.is("glDrawArrays") && count.get() != 0 && count.get() != call.integer(2), draw -> {
                int first = draw.indices()[0];
                draw.runVertices(IntStream.range(first, first + count.get()).toArray());
            });
        };
        Consumer<Gles> witness = gl -> {
            Scene.vertices(gl, 2, Scene.band(-1, 1));
            gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 3);
            Scene.color(gl, Scene.RED);
            Scene.strip(gl);
        };
        return new PortFault(
                "repeated-draw-keeps-former-count",
                "emscripten-core/emscripten fb96dbf7e059",
                "The number of vertices is worked out only after an array has changed, so a further"
                        + " glDrawArrays from the same arrays has the count of the first draw.",
                Port.with(fault),
                witness);
    }

    static PortFault mergedDrawsOutgrowShortIndices() {
        Consumer<Port> fault = port -> {
            int reach = 1 << 16;
            Cell<Integer> merged = new Cell<>(0);
            Cell<Boolean> indexed = new Cell<>(false);
            Runnable restart = () -> {
                merged.set(0);
                indexed.set(false);
            };
            Predicate<Call> merges =
                    call -> call.drawsTriangles() && Draw.hasVertices(port, call) && Draw.hasIndices(port, call);
            Predicate<Call> needsIndices = call -> call.is("glDrawElements") || call.integer(0) != GL_TRIANGLES;
            ToIntFunction<Call> span = call -> {
                if (call.is("glDrawArrays")) {
                    return call.integer(2);
                }
                var range = Arrays.stream(port.arrays().indices(call)).summaryStatistics();
                return range.getMax() - range.getMin() + 1;
            };
            port.after(
                    "(?!(gl.*Pointer(OES)?|glEnableClientState|glClientActiveTexture|glBindBuffer|glGet.*|glIs.*|"
                            + Port.DRAWS + ")$).*",
                    call -> restart.run());
            Cell<Set<Slot>> slots = new Cell<>(Set.of());
            port.around(Port.DRAWS, call -> {
                if (!slots.get().equals(port.arrays().enabled())) {
                    slots.set(port.arrays().enabled());
                    restart.run();
                }
                if (call.proceed() && merges.test(call)) {
                    merged.set(Math.min(reach, merged.get() + Math.min(reach, span.applyAsInt(call))));
                    indexed.set(indexed.get() || needsIndices.test(call));
                } else {
                    restart.run();
                }
            });
            port.redraw(
                    call -> merged.get() > 0
                            && merges.test(call)
                            && (indexed.get() || needsIndices.test(call))
                            && span.applyAsInt(call) > reach - merged.get(),
                    draw -> {
                        int end = Arrays.stream(draw.indices()).min().orElseThrow() + reach - merged.get();
                        draw.run(draw.triangles().stream()
                                .filter(triangle -> Arrays.stream(triangle).allMatch(index -> index < end))
                                .toList());
                    });
        };
        Consumer<Gles> witness = gl -> {
            ByteBuffer sparse = Memory.allocate(8 * 40_000).put(0, Scene.band(-1, 0), 0, 32);
            Scene.vertices(gl, 2, sparse);
            for (int i = 0; i < 2; i++) {
                gl.glDrawElements(GL_TRIANGLES, 3, GL_UNSIGNED_SHORT, Memory.shorts(0, 1, 39_999));
            }
            Scene.right(gl);
        };
        return new PortFault(
                "merged-draws-outgrow-short-indices",
                "ptitSeb/gl4es 82604d3769f3",
                "Consecutive draws of triangles are merged into one list with 16-bit indices and no"
                        + " limit, so the triangles beyond its first 65536 vertices are lost.",
                Port.with(fault),
                witness);
    }

    static PortFault blendFunctionOvertakesBatch() {
        Consumer<Port> fault = port -> {
            Batch.hold(
                    port,
                    call -> port.enabled(GL_BLEND) && Draw.hasIndices(port, call),
                    "glBlendFunc",
                    draws -> draws.forEach(Draw::run));
        };
        Consumer<Gles> witness = gl -> {
            gl.glEnable(GL_BLEND);
            gl.glBlendFunc(GL_ONE, GL_ONE);
            Scene.left(gl);
            gl.glBlendFunc(GL_ZERO, GL_ONE);
            Scene.right(gl);
        };
        return new PortFault(
                "blend-function-overtakes-batch",
                "ptitSeb/gl4es 27e135b4d6c1",
                "glBlendFunc does not flush the pending draws, so when it is the only change between two"
                        + " draws the first is blended like the second.",
                Port.with(fault),
                witness);
    }
}
