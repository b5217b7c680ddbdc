package glassay.judge.frames;

import glassay.judge.frames.ReadFrame.Pixel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A line segment in window coordinates, and its ideal fragments (ES 1.1 §3.4.1). */
public record Segment(double fromX, double fromY, double toX, double toY) {
    /** The ε by which the diamond-exit rule moves both ends off any boundary. */
    private static final double NUDGE = 1e-5;

    boolean isXMajor() {
        return Math.abs(toX - fromX) >= Math.abs(toY - fromY);
    }

    /** The distance of a place from the line through the ends, or from both ends if they are one. */
    double distance(double x, double y) {
        return length() == 0
                ? Math.hypot(x - fromX, y - fromY)
                : Math.abs((x - fromX) * (toY - fromY) - (y - fromY) * (toX - fromX)) / length();
    }

    /** Whether a place lies between the ends, with a margin. Every place is beside a segment of no length. */
    boolean isBeside(double x, double y, double margin) {
        double along = ((x - fromX) * (toX - fromX) + (y - fromY) * (toY - fromY)) / length();
        return length() == 0 || Math.min(along, length() - along) >= margin;
    }

    private double length() {
        return Math.hypot(toX - fromX, toY - fromY);
    }

    /** The segment itself, and with each coordinate moved as far as it may be in either direction. */
    List<Segment> moved(double by) {
        List<Segment> all = new ArrayList<>(List.of(this));
        for (int signs = 0; signs < 16; signs++) {
            all.add(new Segment(
                    fromX + step(signs, 0, by),
                    fromY + step(signs, 1, by),
                    toX + step(signs, 2, by),
                    toY + step(signs, 3, by)));
        }
        return all;
    }

    /** The pixels whose diamonds the segment meets, but for the one that it ends in. */
    Set<Pixel> diamondExit() {
        Set<Pixel> pixels = new HashSet<>();
        double dx = toX - fromX;
        double dy = toY - fromY;
        for (int y = (int) Math.floor(Math.min(fromY, toY)) - 1; y <= Math.max(fromY, toY); y++) {
            for (int x = (int) Math.floor(Math.min(fromX, toX)) - 1; x <= Math.max(fromX, toX); x++) {
                double startX = fromX - NUDGE - (x + 0.5);
                double startY = fromY - NUDGE * NUDGE - (y + 0.5);
                // The distance that defines a diamond is least at an end, or where the segment crosses a diagonal of
                // it.
                boolean meets = inDiamond(startX, startY, 0)
                        || inDiamond(startX, startY, -startX / dx)
                        || inDiamond(startX, startY, -startY / dy);
                if (meets && !inDiamond(startX, startY, 1)) {
                    pixels.add(new Pixel(x, y));
                }
            }
        }
        return pixels;
    }

    private boolean inDiamond(double startX, double startY, double t) {
        return t >= 0 && t <= 1 && Math.abs(startX + t * (toX - fromX)) + Math.abs(startY + t * (toY - fromY)) < 0.5;
    }

    private static double step(int signs, int bit, double by) {
        return (signs >> bit & 1) == 0 ? -by : by;
    }
}
