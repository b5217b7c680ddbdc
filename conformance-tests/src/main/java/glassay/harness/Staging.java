package glassay.harness;

import glassay.judge.Tile;
import glassay.script.Script;
import glassay.state.Profile;
import java.util.List;

/**
 * A script that a case is about to run.
 *
 * @param tiles those of the picture that its last call reads, if it has any
 */
record Staging(Profile profile, Script script, List<Tile> tiles) {}
