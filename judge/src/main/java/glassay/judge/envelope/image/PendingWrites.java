package glassay.judge.envelope.image;

import glassay.judge.envelope.range.Extent;
import glassay.judge.envelope.range.PixelSet;
import glassay.state.image.Image;
import glassay.state.image.RenderTarget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The latest writes to one render target. A pixel gets its ranges from them only when those are asked for, and a write that
 * nothing shows any more is dropped. Whatever else would see or change their images has to {@link #finish} them first.
 */
public final class PendingWrites {
    /** Writes are finished once they hold on to about this much memory. */
    private static final long MOST_BYTES = 64 << 20;

    private static final int BYTES_OF_WRITE = 8192;
    private static final int BYTES_OF_PRIMITIVE = 1536;

    /** Each pass looks at every primitive, so after this many it is cheaper to finish. */
    private static final int MOST_PASSES = 3;

    /** Setting up a primitive once more costs as much as the inner ranges of about this many pixels save. */
    private static final int PIXELS_OF_PRIMITIVE = 16;

    private final List<PendingWrite> writes = new ArrayList<>();
    private final Set<Image> images = new HashSet<>();
    private final Set<Image> sampled = new HashSet<>();
    private @Nullable RenderTarget target;
    private long bytes;
    private int primitives;

    /** How many of the first writes have been applied to some pixels, to which, and in how many passes. */
    private int begun;

    private PixelSet done = new PixelSet(0, 0);
    private int passes;

    /** Whether a write may hold ranges that its image no longer has. No checkpoint would reach them. */
    private boolean abandoned;

    /** Adds the writes of one command. */
    public void add(RenderTarget to, List<PendingWrite> command) {
        if (!to.equals(target)) {
            finish();
            target = to;
        }
        // One large draw may wait, since its primitives are all held at once in any case.
        if (bytes > MOST_BYTES && command.stream().anyMatch(write -> write.primitives() > 0)) {
            finish();
        }
        command.forEach(this::append);
        if (command.stream().anyMatch(PendingWrite::replaces)) {
            dropHidden(writes.size() - command.size());
        }
        // Clears alone cost little, and leave rows that later pixels need not be cleared in.
        if (primitives == 0 || writes.size() > MOST_BYTES / BYTES_OF_WRITE) {
            finish();
        }
    }

    /** Notes that an image gets new ranges, which no write so far has a part in. */
    void abandon(Image image) {
        if (sampled.contains(image)) {
            finish();
        } else if (target != null && images.contains(image)) {
            abandoned = true;
            add(target, List.of(new PendingWrite(List.of(image), true, List.of(), 0, (pixels, extent) -> {})));
        }
    }

    /** Brings some pixels of an image up to date. */
    public void finish(Image image, PixelSet pixels) {
        if (target == null
                || !images.contains(image)
                || sampled.contains(image)
                || (begun == writes.size() && passes == MOST_PASSES)) {
            finish(image);
            return;
        }
        if (begun < writes.size()) {
            finishFirst(begun);
            done = new PixelSet(target.width(), target.height());
            begun = writes.size();
            passes = 0;
        }
        passes++;
        PixelSet fresh = done.addAll(pixels);
        writes.forEach(write -> write.work().accept(fresh, Extent.WHOLE));
    }

    /** Whether inner ranges can be found for so many pixels of an image, and are likely to save time. */
    public boolean gainsByInner(Image image, int pixels) {
        return begun == 0
                && !abandoned
                && images.contains(image)
                && !sampled.isEmpty()
                && !sampled.contains(image)
                && pixels >= (long) PIXELS_OF_PRIMITIVE * primitives;
    }

    /** Gives some pixels their inner ranges, reads them, and then takes the buffers back to what they held. */
    public void withInner(PixelSet pixels, RangeImages contents, Runnable read) {
        List<Runnable> undo =
                images.stream().map(image -> contents.of(image).checkpoint()).toList();
        try {
            writes.forEach(write -> write.work().accept(pixels, Extent.INNER));
            read.run();
        } finally {
            undo.forEach(Runnable::run);
        }
    }

    /** Makes an image free to be read or written. */
    public void finish(Image image) {
        if (images.contains(image) || sampled.contains(image)) {
            finish();
        }
    }

    public void finish() {
        finishFirst(writes.size());
    }

    private void finishFirst(int count) {
        for (int i = 0; i < count; i++) {
            writes.get(i).work().accept(i < begun ? done.complement() : PixelSet.ALL, Extent.WHOLE);
        }
        if (count > 0) {
            begun = 0;
            keep(List.copyOf(writes.subList(count, writes.size())));
        }
    }

    /**
     * From the last write back, a buffer is hidden if it is replaced before anything that is still seen has read it. Once none
     * is hidden, the writes before the newest are as they were found last time.
     */
    private void dropHidden(int newest) {
        Set<Image> hidden = new HashSet<>();
        boolean anyDraw = false;
        for (int i = writes.size() - 1; i >= 0 && (i >= newest || !hidden.isEmpty()); i--) {
            PendingWrite write = writes.get(i);
            if (hidden.containsAll(write.buffers())) {
                writes.remove(i);
                begun -= i < begun ? 1 : 0;
                bytes -= BYTES_OF_WRITE;
                anyDraw |= write.primitives() > 0;
            } else {
                write.buffers().forEach(write.replaces() ? hidden::add : hidden::remove);
            }
        }
        if (anyDraw) {
            keep(List.copyOf(writes));
        }
    }

    /** Counts anew what some writes hold on to. */
    private void keep(List<PendingWrite> rest) {
        writes.clear();
        images.clear();
        sampled.clear();
        bytes = 0;
        primitives = 0;
        abandoned &= !rest.isEmpty();
        rest.forEach(this::append);
    }

    private void append(PendingWrite write) {
        writes.add(write);
        images.addAll(write.buffers());
        primitives += write.primitives();
        bytes += BYTES_OF_WRITE + (long) BYTES_OF_PRIMITIVE * write.primitives();
        for (Image image : write.sampled()) {
            bytes += sampled.add(image) ? (long) Integer.BYTES * image.values().length : 0;
        }
    }
}
