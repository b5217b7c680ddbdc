package glassay.judge.finding;

import glassay.model.pixel.Readout;
import glassay.state.value.Box;
import java.util.Map;

/**
 * What a report needs to draw a finding about pixels.
 *
 * @param tiles where the tiles that the finding is about lie, by their labels, in drawing order
 * @param worst the position in the readout's arrays of the pixel that the finding names
 */
public record WrongPicture(Readout pixels, Map<String, Box> tiles, int worst) {}
