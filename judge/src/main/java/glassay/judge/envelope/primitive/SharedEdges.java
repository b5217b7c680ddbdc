package glassay.judge.envelope.primitive;

import glassay.judge.envelope.range.Possibility;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the triangles that meet at a doubtful pixel. Where every doubtful edge is shared, exactly one of them gets the
 * fragment (ES 1.1 §3.5.1), which keeps the diagonal of a quad and the inside of a mesh as tight as the rest.
 */
public final class SharedEdges {
    /** How far apart in a draw the triangles of one seam may be. Further than this, each is left in doubt. */
    private static final int LONGEST_GAP = 1024;

    private SharedEdges() {}

    /** The triangles of which exactly one covers the pixel with this centre, in drawing order, or none if that is not so. */
    public static List<TriangleFootprint> at(TriangleFootprint start, double x, double y, List<Footprint> draw) {
        List<TriangleFootprint> members = new ArrayList<>(2);
        members.add(start);
        for (int i = 0; i < members.size(); i++) {
            TriangleFootprint member = members.get(i);
            if (member.isSliver() || !surrounds(member, x, y)) {
                return List.of();
            }
            for (int edge = 0; edge < 3; edge++) {
                Possibility inside = member.inside(edge, x - member.frame.originX(), y - member.frame.originY());
                if (inside == Possibility.MUST_NOT) {
                    return List.of();
                } else if (inside == Possibility.MAY) {
                    TriangleFootprint neighbour = member.neighbours[edge];
                    if (neighbour == null) {
                        return List.of();
                    } else if (!members.contains(neighbour)) {
                        members.add(neighbour);
                    }
                }
            }
        }
        members.sort(Comparator.comparingInt(member -> member.order));
        int first = members.get(0).order;
        int last = members.get(members.size() - 1).order;
        if (last - first > LONGEST_GAP) {
            return List.of();
        }
        // With another triangle drawn in between, it would matter which of them has the fragment.
        for (int between = first + 1; between < last; between++) {
            if (canCover(draw.get(between), x, y) && !members.contains(draw.get(between))) {
                return List.of();
            }
        }
        return members;
    }

    private static boolean canCover(Footprint footprint, double x, double y) {
        return surrounds(footprint, x, y)
                && footprint.covers(x - footprint.frame.originX(), y - footprint.frame.originY())
                        != Possibility.MUST_NOT;
    }

    private static boolean surrounds(Footprint footprint, double x, double y) {
        return x >= footprint.columns.low
                && x <= footprint.columns.high
                && y >= footprint.rows.low
                && y <= footprint.rows.high;
    }
}
