package glassay.raster.geometry;

import glassay.state.value.Vec4;

/** A mutable vector of three coordinates. */
final class Direction {
    double x;
    double y;
    double z;

    static Direction of(Vec4 vector) {
        return new Direction().set(vector.x(), vector.y(), vector.z());
    }

    Direction set(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    Direction set(double[] values, int at) {
        return set(values[at], values[at + 1], values[at + 2]);
    }

    Direction scale(double factor) {
        return set(x * factor, y * factor, z * factor);
    }

    double dot(Direction other) {
        return x * other.x + y * other.y + z * other.z;
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    /** Scales to unit length. Zero stays zero. */
    Direction normalize() {
        double length = length();
        return length > 0 ? scale(1 / length) : this;
    }
}
