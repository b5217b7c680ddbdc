package glassay.raster.scan;

/** A convex shape, described one horizontal line at a time, in pixels from the origin of the primitive's frame. */
abstract sealed class Region {
    /** The shape lies from this height up to but excluding {@link #top}. */
    double bottom;

    double top;

    /** After {@link #cut}, the line is inside from here up to but excluding {@link #right}, if that is further right. */
    double left;

    double right;

    /** Intersects the shape with a line from {@link #bottom} to {@link #top}. */
    abstract void cut(double y);

    /** A rectangle along the axes. */
    static final class Rectangle extends Region {
        Rectangle set(double newLeft, double newBottom, double newRight, double newTop) {
            left = newLeft;
            bottom = newBottom;
            right = newRight;
            top = newTop;
            return this;
        }

        @Override
        void cut(double y) {
            // Every line gives the same answer.
        }
    }

    /** A circle around the origin. */
    static final class Disc extends Region {
        Disc set(double radius) {
            bottom = -radius;
            top = radius;
            return this;
        }

        @Override
        void cut(double y) {
            right = Math.sqrt(top * top - y * y);
            left = -right;
        }
    }

    /** The rectangle of some width around a segment from the origin (ES 1.1 figure 3.6). */
    static final class Stroke extends Region {
        private double dx;
        private double dy;
        private double squaredLength;
        private double reach;

        Stroke set(double toX, double toY, double width) {
            dx = toX;
            dy = toY;
            squaredLength = dx * dx + dy * dy;
            double length = Math.sqrt(squaredLength);
            reach = width / 2 * length;
            double overhang = width / 2 * Math.abs(dx) / length;
            bottom = Math.min(0, dy) - overhang;
            top = Math.max(0, dy) + overhang;
            return this;
        }

        @Override
        void cut(double y) {
            left = Double.NEGATIVE_INFINITY;
            right = Double.POSITIVE_INFINITY;
            between(dx, -y * dy, squaredLength - y * dy);
            between(dy, y * dx - reach, y * dx + reach);
        }

        /** Keeps the x for which {@code slope * x} is between two values. Without a slope, the heights see to that. */
        private void between(double slope, double low, double high) {
            if (slope != 0) {
                left = Math.max(left, (slope > 0 ? low : high) / slope);
                right = Math.min(right, (slope > 0 ? high : low) / slope);
            }
        }
    }
}
