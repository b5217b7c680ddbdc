package glassay.model.base;

import static glassay.api.Gles.*;
import static org.assertj.core.api.Assertions.assertThat;

import glassay.api.Gles;
import glassay.engine.Reply;
import glassay.model.InspectedGl;
import glassay.outcome.Outcome;
import glassay.state.token.GlError;
import java.util.List;
import org.junit.jupiter.api.Test;

/** ES 1.1 §2.5. */
class ErrorFlagsTest {
    private final ErrorFlags flags = new ErrorFlags();

    @Test
    void theReferenceKeepsTheFirstErrorUntilItIsRead() {
        Gles gl = new InspectedGl().gl;
        gl.glLineWidth(0);
        gl.glPopMatrix();
        gl.glLineWidth(-1);
        gl.glFlush();
        assertThat(List.of(gl.glGetError(), gl.glGetError())).containsExactly(GL_INVALID_VALUE, GL_NO_ERROR);

        gl.glPopMatrix();
        assertThat(List.of(gl.glGetError(), gl.glGetError())).containsExactly(GL_STACK_UNDERFLOW, GL_NO_ERROR);
    }

    @Test
    void aLaterErrorMayComeFirstButCannotReplaceTheEarlier() {
        flags.record(List.of(GlError.INVALID_ENUM));
        flags.record(List.of(GlError.INVALID_VALUE));

        read(GL_INVALID_VALUE, GL_INVALID_ENUM);
        read(GL_INVALID_ENUM);
        read(GL_NO_ERROR);
    }

    @Test
    void noErrorMeansThatEveryFlagIsClear() {
        flags.record(List.of(GlError.INVALID_ENUM));
        flags.record(List.of(GlError.INVALID_VALUE));

        read(GL_INVALID_ENUM, GL_INVALID_VALUE);
        read(GL_NO_ERROR, GL_INVALID_VALUE);
        read(GL_NO_ERROR);
    }

    /** Exactly these codes may come next, and the first does. */
    private void read(int... allowed) {
        List<Outcome> outcomes = flags.getError().allowed();
        assertThat(outcomes.stream()
                        .mapToInt(outcome -> outcome.answer().preferred().value())
                        .toArray())
                .containsExactlyInAnyOrder(allowed);
        outcomes.stream()
                .filter(outcome -> outcome.answer().admits(Reply.ofValue(allowed[0])))
                .forEach(outcome -> outcome.effect().run());
    }
}
