package glassay.judge.envelope.primitive;

import glassay.judge.envelope.range.Possibility;
import glassay.judge.envelope.range.Ranges;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the triangles that meet at a doubtful pixel. Where every doubtful edge is shared, exactly one of them gets the
 * fragment (ES 1.1 §3.5.1), which keeps the diagonal of a quad and the inside of a mesh as tight as the rest.
 */
public final class SharedEdges {
    /** How far apart in a draw the triangles of one seam may be. Further than this, each is left in doubt. */
    private static final int LONGEST_GAP = 1024;

    /** How many triangles in a row have a box in common, which lets a search pass them at once. */
    private static final int BLOCK = 8;

    private static final int NONE = -1;

    private final List<TriangleFootprint> triangles;

    /** For the three edges of each triangle: the one beyond, if the draw has one with the same two ends. */
    private final int[] neighbours;

    private final Ranges blockColumns;
    private final Ranges blockRows;
    private int[] members = new int[BLOCK];

    /** Welded coordinates have few bits set, which the usual hash code would leave in the same places. */
    private record Ends(long from, long to) {
        private static final long SCRAMBLER = 0x9E3779B97F4A7C15L;

        @Override
        public int hashCode() {
            return (int) (((from * SCRAMBLER + to) * SCRAMBLER) >>> Integer.SIZE);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Ends ends && from == ends.from && to == ends.to;
        }
    }

    /** For a draw of triangles. */
    public SharedEdges(List<Footprint> draw) {
        triangles = draw.stream().map(TriangleFootprint.class::cast).toList();
        neighbours = new int[3 * draw.size()];
        Arrays.fill(neighbours, NONE);
        int blocks = draw.size() / BLOCK + 1;
        blockColumns = new Ranges(blocks).empty(blocks);
        blockRows = new Ranges(blocks).empty(blocks);
        Map<Ends, Integer> unshared = new HashMap<>(draw.size());
        for (TriangleFootprint triangle : triangles) {
            blockColumns.include(triangle.order / BLOCK, triangle.columns.low, triangle.columns.high);
            blockRows.include(triangle.order / BLOCK, triangle.rows.low, triangle.rows.high);
            if (triangle.uncut.isEmpty() || !triangle.hasNoWidth()) {
                join(triangle, unshared);
            }
        }
    }

    /** How many triangles there are of which exactly one covers the pixel with this centre, or 0 if that is not so. */
    public int find(TriangleFootprint start, double x, double y) {
        members[0] = start.order;
        int count = 1;
        for (int i = 0; i < count; i++) {
            TriangleFootprint member = triangles.get(members[i]);
            if (member.isSliver() || !surrounds(member, x, y)) {
                return 0;
            }
            for (int edge = 0; edge < 3; edge++) {
                Possibility inside = member.inside(edge, x - member.frame.originX(), y - member.frame.originY());
                int neighbour = neighbours[3 * member.order + edge];
                boolean crosses = inside == Possibility.MAY && member.isBeside(edge, x, y);
                if (inside == Possibility.MUST_NOT || (crosses && neighbour == NONE)) {
                    return 0;
                } else if (crosses && !isMember(neighbour, count)) {
                    members = count < members.length ? members : Arrays.copyOf(members, 2 * count);
                    members[count++] = neighbour;
                }
            }
        }
        Arrays.sort(members, 0, count);
        return members[count - 1] - members[0] > LONGEST_GAP || isInterrupted(count, x, y) ? 0 : count;
    }

    /** The position in the draw of one of the triangles that were last found. They are in drawing order. */
    public int member(int number) {
        return members[number];
    }

    private void join(TriangleFootprint triangle, Map<Ends, Integer> unshared) {
        for (int edge = 0; edge < 3; edge++) {
            TriangleFootprint.Edge own = triangle.edge(edge);
            long from = own.weldedFrom();
            long to = own.weldedTo();
            int side = 3 * triangle.order + edge;
            Integer otherSide = unshared.remove(new Ends(to, from));
            if (otherSide == null) {
                unshared.put(new Ends(from, to), side);
                continue;
            }
            TriangleFootprint other = triangles.get(otherSide / 3);
            if (!triangle.uncut.isEmpty()
                    || !other.uncut.isEmpty()
                    || other.edge(otherSide % 3).equals(own.reversed())) {
                neighbours[side] = other.order;
                neighbours[otherSide] = triangle.order;
            }
        }
    }

    private boolean isMember(int order, int count) {
        for (int i = 0; i < count; i++) {
            if (members[i] == order) {
                return true;
            }
        }
        return false;
    }

    /** With another triangle drawn between the members, it would matter which of them has the fragment. */
    private boolean isInterrupted(int count, double x, double y) {
        for (int between = members[0] + 1; between < members[count - 1]; between++) {
            int block = between / BLOCK;
            if (!blockColumns.get(block).holds(x) || !blockRows.get(block).holds(y)) {
                between = (block + 1) * BLOCK - 1;
            } else if (canCover(triangles.get(between), x, y) && !isMember(between, count)) {
                return true;
            }
        }
        return false;
    }

    private static boolean canCover(Footprint footprint, double x, double y) {
        return surrounds(footprint, x, y)
                && footprint.covers(x - footprint.frame.originX(), y - footprint.frame.originY())
                        != Possibility.MUST_NOT;
    }

    private static boolean surrounds(Footprint footprint, double x, double y) {
        return footprint.columns.holds(x) && footprint.rows.holds(y);
    }
}
