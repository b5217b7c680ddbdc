package glassay.report.run;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.CRC32;

/**
 * The part of the selected cases that one of several runs takes. They are dealt out in turn, like cards.
 *
 * @param index from 1
 */
public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    /** Whether the case at this position, from 0, falls to the shard. */
    public boolean takes(long position) {
        return position % count == index - 1;
    }

    /** Tells one list of cases from another. */
    public static String digest(List<String> ids) {
        CRC32 digest = new CRC32();
        ids.forEach(id -> digest.update((id + "\n").getBytes(StandardCharsets.UTF_8)));
        return Long.toHexString(digest.getValue());
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
