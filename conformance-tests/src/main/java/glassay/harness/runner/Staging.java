package glassay.harness.runner;

import glassay.judge.picture.Tile;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import java.util.List;

/**
 * A script that a case is about to run.
 *
 * @param tiles those of the picture that its last call reads, if it has any
 */
public record Staging(DeviceCapabilities profile, Script script, List<Tile> tiles) {}
