package glassay.judge.envelope.image;

import glassay.judge.envelope.range.Extent;
import glassay.judge.envelope.range.PixelSet;
import glassay.state.image.Image;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * A draw or a clear whose ranges have not been found yet. What it leaves in a pixel depends on no other pixel of its buffers.
 *
 * @param buffers those that it reads or writes
 * @param replaces whether nothing that they held before is left
 * @param sampled the images that its textures may read
 * @param primitives how many it holds on to
 * @param work finds the ranges of some pixels from those that the buffers hold
 */
public record PendingWrite(
        List<Image> buffers,
        boolean replaces,
        List<Image> sampled,
        int primitives,
        BiConsumer<PixelSet, Extent> work) {}
