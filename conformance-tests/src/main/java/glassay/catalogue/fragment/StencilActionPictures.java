package glassay.catalogue.fragment;

import static glassay.api.Gles.*;
import static glassay.state.token.StencilAction.DECR;
import static glassay.state.token.StencilAction.DECR_WRAP;
import static glassay.state.token.StencilAction.INCR;
import static glassay.state.token.StencilAction.INCR_WRAP;
import static glassay.state.token.StencilAction.INVERT;
import static glassay.state.token.StencilAction.KEEP;

import glassay.api.Extension;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.TileGrid;
import glassay.catalogue.kit.TileGrid.Drawing;
import glassay.harness.Capabilities;
import glassay.model.fragment.FragmentPictureRules;
import glassay.state.image.BaseFormat;
import glassay.state.image.PixelFormat;
import glassay.state.image.RenderbufferFormat;
import glassay.state.token.StencilAction;
import glassay.state.value.Box;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/**
 * Each stencil action on each of its three events, at both ends of the buffer's range. A tile's rows start with 0, 1, one
 * below the largest value, and the largest. Each of its columns then lights up where the buffer holds one certain value.
 */
public final class StencilActionPictures {
    private static final int REFERENCE = 5;

    /** The arguments of glStencilOp, in order. */
    private enum Event {
        FAIL,
        DEPTH_FAIL,
        DEPTH_PASS
    }

    /**
     * A stencil buffer to try.
     *
     * @param route takes a drawing to that buffer, and its colours to the tile
     */
    private record Target(int bits, boolean hasDepth, UnaryOperator<Drawing> route) {
        int max() {
            return (int) Math.min(Integer.MAX_VALUE, (1L << bits) - 1);
        }
    }

    private StencilActionPictures() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("picture");
        Cases wrapping = cases.under("stencil-wrap").about(Extension.STENCIL_WRAP);
        wrapping.addPicture("surface", FragmentPictureRules.STENCIL_WRAP, grid -> {
            boolean hasDepth = grid.bits().depth() > 0;
            tiles(grid, new Target(grid.needsStencil(), hasDepth, UnaryOperator.identity()));
        });
        for (RenderbufferFormat format : RenderbufferFormat.values()) {
            if (format.base() == BaseFormat.STENCIL) {
                String name = "framebuffer." + TokenNames.slug(format.code());
                BiConsumer<TileGrid, Capabilities> tiles = (grid, device) -> tiles(grid, renderbuffer(device, format));
                cases.about(format.extension()).addAdaptivePicture(name, FragmentPictureRules.STENCIL_ACTIONS, tiles);
            }
        }
    }

    /** A renderbuffer may have other bits than its format names, and may be declined beside a depth buffer or without one. */
    private static Target renderbuffer(Capabilities device, RenderbufferFormat format) {
        OffscreenTarget withDepth = new OffscreenTarget(PixelFormat.RGBA_8888, format, RenderbufferFormat.DEPTH16);
        boolean hasDepth = !OffscreenTarget.isDeclined(device, withDepth::bind);
        OffscreenTarget offscreen = hasDepth ? withDepth : new OffscreenTarget(PixelFormat.RGBA_8888, format);
        OffscreenTarget.require(device, offscreen::bind);
        int bits = OffscreenTarget.ask(device, offscreen::bind, GL_STENCIL_BITS);
        return new Target(bits > 0 ? bits : format.nominalBits().stencil(), hasDepth, offscreen::through);
    }

    private static void tiles(TileGrid grid, Target target) {
        for (StencilAction action : StencilAction.values()) {
            if (!grid.device().meets(action.extension())) {
                continue;
            }
            grid.about(
                    action.extension().isPresent()
                            ? FragmentPictureRules.STENCIL_WRAP
                            : FragmentPictureRules.STENCIL_ACTIONS);
            StencilAction mistaken = mistakenFor(action);
            for (Event event : Event.values()) {
                if (event != Event.DEPTH_FAIL || target.hasDepth) {
                    StencilAction fault = grid.device().meets(mistaken.extension()) ? mistaken : KEEP;
                    grid.tile(
                                    "GL_" + action + " on " + TokenNames.slug(event.name()),
                                    act(target, event, action, target.max()))
                            .fault("drawn as GL_" + fault, act(target, event, fault, target.max()));
                }
            }
        }
        grid.about(FragmentPictureRules.STENCIL_DEPTH);
        grid.tile("all " + target.bits + " bits are held", act(target, Event.DEPTH_PASS, KEEP, -1))
                .fault("the top bit is lost", act(target, Event.DEPTH_PASS, KEEP, target.max() >> 1));
    }

    private static StencilAction mistakenFor(StencilAction action) {
        return switch (action) {
            case KEEP -> INVERT;
            case ZERO, REPLACE, INVERT -> KEEP;
            case INCR -> INCR_WRAP;
            case DECR -> DECR_WRAP;
            case INCR_WRAP -> INCR;
            case DECR_WRAP -> DECR;
        };
    }

    /** Takes an action on rows whose last starts as {@code top}. The other events have an action that would show. */
    private static Drawing act(Target target, Event event, StencilAction action, int top) {
        int[] actions = new int[Event.values().length];
        Arrays.setAll(
                actions, slot -> (Event.values()[slot] == event ? action : action == KEEP ? INVERT : KEEP).code());
        int[] starts = {0, 1, target.max() - 1, top};
        return target.route.apply((gl, box) -> {
            int height = box.height() / starts.length;
            for (int row = 0; row < starts.length; row++) {
                gl.glScissor(box.x(), box.y() + row * height, box.width(), height);
                gl.clearStencil(starts[row]);
            }
            gl.enter(box);
            gl.glEnable(GL_STENCIL_TEST);
            gl.glStencilFunc(event == Event.FAIL ? GL_NEVER : GL_ALWAYS, REFERENCE, -1);
            gl.glStencilOp(actions[0], actions[1], actions[2]);
            gl.glDepthFunc(event == Event.DEPTH_FAIL ? GL_NEVER : GL_ALWAYS);
            gl.glEnable(GL_DEPTH_TEST);
            gl.fill(Colors.YELLOW);
            gl.glDisable(GL_DEPTH_TEST);
            reveal(gl, box, target.max());
            gl.glDisable(GL_STENCIL_TEST);
        });
    }

    private static void reveal(ScriptBuilder gl, Box box, int max) {
        int[] values = {0, 1, 2, REFERENCE, max - 2, max - 1, max};
        gl.clear(Colors.BLUE);
        gl.glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        for (int column = 0; column < values.length; column++) {
            gl.glScissor(box.x() + column, box.y(), 1, box.height());
            gl.glStencilFunc(GL_EQUAL, Math.max(0, values[column]), -1);
            gl.glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        }
    }
}
