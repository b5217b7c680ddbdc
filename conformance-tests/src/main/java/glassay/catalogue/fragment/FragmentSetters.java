package glassay.catalogue.fragment;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.NO_TOKEN;
import static glassay.catalogue.kit.Operand.numbers;

import glassay.api.Command;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.state.StateSetter;
import glassay.catalogue.kit.state.StateSetterCases;
import glassay.state.token.Comparison;
import glassay.state.token.LogicOp;
import java.util.List;

/** The per-fragment operations, write masks and clear values (ES 1.1 §4.1 and §4.2). */
public final class FragmentSetters {
    private FragmentSetters() {}

    public static void addTo(Cases all) {
        StateSetterCases.add(all.under("fragment"), operations());
        StateSetterCases.add(all.under("clear"), masksAndClearValues());
    }

    public static List<StateSetter> operations() {
        return List.of(
                StateSetter.of(Command.SCISSOR, GL_SCISSOR_BOX)
                        .to(1, 2, 30, 40)
                        .to(-5, -7, 0, 9000)
                        .to(11, 13, 8000, 0)
                        .refusing("negative-width", 3, 4, -1, 6)
                        .refusing("negative-height", 3, 4, 5, -1),
                alphaFunc(),
                stencilFunc(),
                stencilOp(),
                StateSetter.oneOf(Command.DEPTH_FUNC, GL_DEPTH_FUNC, Comparison.values(), GL_KEEP),
                blendFunc(),
                StateSetter.oneOf(Command.LOGIC_OP, GL_LOGIC_OP_MODE, LogicOp.values(), GL_SET + 1));
    }

    public static List<StateSetter> masksAndClearValues() {
        return List.of(
                StateSetter.of(Command.COLOR_MASK, GL_COLOR_WRITEMASK)
                        .to(false, true, true, true)
                        .to(true, false, true, true)
                        .to(true, true, false, true)
                        .to(true, true, true, false),
                StateSetter.of(Command.DEPTH_MASK, GL_DEPTH_WRITEMASK).to(false).to(true),
                StateSetter.of(Command.STENCIL_MASK, GL_STENCIL_WRITEMASK).toWhole(0x35, 0, 0x1C3, -1),
                StateSetter.of(Command.CLEAR_COLOR, GL_COLOR_CLEAR_VALUE)
                        .to(numbers(0.125, 0.25, 0.625, 0.875))
                        .to(numbers(1, 0.75, 0, 0.375)),
                StateSetter.of(Command.CLEAR_DEPTH, GL_DEPTH_CLEAR_VALUE).toEach(0.375, 2, -1, 0.75),
                StateSetter.of(Command.CLEAR_STENCIL, GL_STENCIL_CLEAR_VALUE).toWhole(0x35, 0x1C3, 0));
    }

    private static StateSetter alphaFunc() {
        StateSetter setter = StateSetter.of(Command.ALPHA_FUNC, GL_ALPHA_TEST_FUNC, GL_ALPHA_TEST_REF);
        double[] references = {0.25, 0.875, 1, 0, 0.75, 0.375, 0.625, 0.125};
        for (int i = 0; i < references.length; i++) {
            setter.to(Comparison.values()[i].code(), numbers(references[i]));
        }
        return setter.refusing("bad-function", GL_ALWAYS + 1, numbers(0.75));
    }

    private static StateSetter stencilFunc() {
        StateSetter setter =
                StateSetter.of(Command.STENCIL_FUNC, GL_STENCIL_FUNC, GL_STENCIL_REF, GL_STENCIL_VALUE_MASK);
        int[] references = {5, 0, 255, 256, -1, 77, 1000, 3};
        for (int i = 0; i < references.length; i++) {
            setter.to(Comparison.values()[i].code(), references[i], 0x35 + 0x21 * i);
        }
        return setter.refusing("bad-function", GL_NEVER - 1, 9, 0x0F);
    }

    private static StateSetter stencilOp() {
        StateSetter setter = StateSetter.of(
                        Command.STENCIL_OP, GL_STENCIL_FAIL, GL_STENCIL_PASS_DEPTH_FAIL, GL_STENCIL_PASS_DEPTH_PASS)
                .called("stencil-op");
        int[] actions = {GL_ZERO, GL_REPLACE, GL_INCR, GL_DECR, GL_INVERT, GL_KEEP};
        for (int i = 0; i < actions.length; i++) {
            setter.to(actions[i], actions[(i + 1) % actions.length], actions[(i + 2) % actions.length]);
        }
        return setter.refusing("bad-fail", GL_ONE, GL_DECR, GL_INVERT)
                .refusing("bad-zfail", GL_DECR, GL_ADD, GL_INVERT)
                .refusing("bad-zpass", GL_DECR, GL_INVERT, NO_TOKEN);
    }

    private static StateSetter blendFunc() {
        return StateSetter.of(Command.BLEND_FUNC, GL_BLEND_SRC, GL_BLEND_DST)
                .called("blend-func")
                .to(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA)
                .to(GL_ONE_MINUS_SRC_ALPHA, GL_DST_ALPHA)
                .to(GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA)
                .to(GL_ONE_MINUS_DST_ALPHA, GL_SRC_COLOR)
                .to(GL_DST_COLOR, GL_ONE_MINUS_SRC_COLOR)
                .to(GL_ONE_MINUS_DST_COLOR, GL_SRC_ALPHA)
                .to(GL_SRC_ALPHA_SATURATE, GL_ZERO)
                .to(GL_ZERO, GL_ONE)
                .to(GL_ONE, GL_ZERO)
                .refusing("bad-source", NO_TOKEN, GL_ONE)
                .refusing("bad-destination", GL_ZERO, NO_TOKEN)
                .refusing("source-from-source-color", GL_SRC_COLOR, GL_ONE)
                .refusing("destination-from-destination-color", GL_ZERO, GL_ONE_MINUS_DST_COLOR)
                .refusing("saturated-destination", GL_ZERO, GL_SRC_ALPHA_SATURATE);
    }
}
