package glassay.harness.capture;

import glassay.api.Extension;
import glassay.harness.Case;
import glassay.harness.runner.CaseRunner;
import glassay.judge.execution.Execution;
import glassay.judge.picture.ImageComparison;
import glassay.script.Script;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The scripts that cases run on a device, if it is faultless. */
public final class DeviceScripts {
    private final DescribedDevice device;

    /** What the device is taken to have depends on a case's extension. Asking it takes longer than most cases. */
    private final Map<Optional<Extension>, CaseRunner> workers = new HashMap<>();

    public DeviceScripts(DescribedDevice device) {
        this.device = device;
    }

    /**
     * For a picture case, the one whose frame can be judged. A case that only inspects declarations has none.
     *
     * @throws Case.Unsupported if the device lacks what the case needs
     */
    public List<Script> of(Case selected) {
        if (selected.isPicture()) {
            return List.of(PictureCase.scriptFor(selected, device).script());
        }
        Set<Script> scripts = new LinkedHashSet<>();
        CaseRunner runner = workers.computeIfAbsent(
                selected.subject().extension(),
                unused -> new CaseRunner(device.host(selected), ImageComparison.ENVELOPE, device.surface()));
        Execution execution = runner.run(selected, scripts::add);
        if (scripts.isEmpty() && !execution.judgement().note().isEmpty()) {
            throw new Case.Unsupported(execution.judgement().note());
        }
        return List.copyOf(scripts);
    }
}
