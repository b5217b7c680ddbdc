package glassay.catalogue.generated.program.setting;

import static javax.microedition.khronos.opengles.GL10.GL_EXP;
import static javax.microedition.khronos.opengles.GL10.GL_EXP2;
import static javax.microedition.khronos.opengles.GL10.GL_FOG;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_COLOR;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_DENSITY;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_END;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_MODE;
import static javax.microedition.khronos.opengles.GL10.GL_FOG_START;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR;

import glassay.api.Command;
import glassay.catalogue.generated.program.writer.MatrixStacks;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.kit.Colors;
import glassay.model.fragment.FragmentPictureRules;
import java.util.List;
import java.util.stream.Stream;

/** Fog, set so that it varies across a cell, or covers about half of its colour. */
final class FogSettings {
    private static final double DISTANCE = MatrixStacks.DISTANCE;

    static final Setting FOG = Setting.capability("fog", FragmentPictureRules.FOG, GL_FOG);

    private static final Setting MODE = parameter("fog mode", GL_FOG_MODE, GL_LINEAR, GL_EXP, GL_EXP2);

    static final Topic TOPIC = Topic.of(
            "fog",
            Stream.of(
                    FOG,
                    MODE,
                    parameter("fog start", GL_FOG_START, DISTANCE - 16, DISTANCE - 48),
                    parameter("fog end", GL_FOG_END, DISTANCE + 16, DISTANCE + 64),
                    parameter("fog density", GL_FOG_DENSITY, 0.75 / DISTANCE, 2 / DISTANCE)
                            .seenWith(MODE.at(1)),
                    parameter(
                            "fog colour",
                            GL_FOG_COLOR,
                            Colors.operand(0x0066FF00),
                            Colors.operand(0),
                            Colors.operand(0x33FF00FF))));

    private FogSettings() {}

    private static Setting parameter(String name, int pname, Object... values) {
        return Setting.state(name)
                .parameter(FragmentPictureRules.FOG, Command.FOG, List.of(pname), values)
                .under(FOG.on())
                .resentAfter(Setting.Trigger.START);
    }
}
