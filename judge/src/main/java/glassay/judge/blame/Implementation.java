package glassay.judge.blame;

import glassay.judge.execution.Execution;
import glassay.judge.finding.Judgement;
import glassay.script.Observation;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import java.util.List;

/** What experiments need of the implementation under test. */
public interface Implementation {
    DeviceCapabilities gl(Script script);

    /** Replays and judges a script. */
    Execution run(Script script);

    /** Judges observations as those of a script, on an implementation with some capabilities. */
    Judgement judge(DeviceCapabilities gl, Script script, List<Observation> observations);
}
