package glassay.raster.geometry;

import static glassay.state.StateTable.*;

import glassay.state.value.Vec4;
import glassay.state.variable.StateVector;

/** One enabled light, and how it falls on the vertex that it was last aimed at (ES 1.1 equations 2.2 to 2.5). */
final class Light {
    final double[] ambient;
    final double[] diffuse;
    final double[] specular;

    /** The unit vector from the vertex to the light. */
    final Direction toLight = new Direction();

    /** The unit vector halfway between that and the viewer. */
    final Direction halfway = new Direction();

    private final boolean local;
    private final Direction position;
    private final double constantAttenuation;
    private final double linearAttenuation;
    private final double quadraticAttenuation;
    private final boolean spot;
    private final Direction spotDirection;
    private final double spotExponent;
    private final double cutoffCosine;

    Light(StateVector light) {
        ambient = components(light.get(LIGHT_AMBIENT));
        diffuse = components(light.get(LIGHT_DIFFUSE));
        specular = components(light.get(LIGHT_SPECULAR));
        Vec4 place = light.get(LIGHT_POSITION).value();
        local = place.w() != 0;
        position = Direction.of(place).scale(local ? 1.0 / place.w() : 1);
        constantAttenuation = light.get(CONSTANT_ATTENUATION);
        linearAttenuation = light.get(LINEAR_ATTENUATION);
        quadraticAttenuation = light.get(QUADRATIC_ATTENUATION);
        double cutoff = light.get(SPOT_CUTOFF);
        spot = cutoff != 180;
        spotDirection = Direction.of(light.get(SPOT_DIRECTION).value()).normalize();
        spotExponent = light.get(SPOT_EXPONENT);
        cutoffCosine = cutoff >= 90 ? 0 : StrictMath.cos(cutoff * (Math.PI / 180));
        shineFrom(position.x, position.y, position.z);
    }

    static double[] components(Vec4 color) {
        return new double[] {color.x(), color.y(), color.z(), color.w()};
    }

    /** A power with 0<sup>0</sup> = 1. Whole exponents, the usual ones, are much quicker by repeated squaring. */
    static double power(double base, double exponent) {
        int whole = (int) exponent;
        if (whole != exponent || whole < 0) {
            return StrictMath.pow(base, exponent);
        }
        double result = 1;
        for (double square = base; whole != 0; whole >>= 1, square *= square) {
            result *= (whole & 1) == 0 ? 1 : square;
        }
        return result;
    }

    /** Turns to a vertex in eye coordinates, and returns the product of the attenuation and the spotlight factor. */
    double aimAt(Direction vertex) {
        double strength = 1;
        if (local) {
            double distance = shineFrom(position.x - vertex.x, position.y - vertex.y, position.z - vertex.z);
            strength = 1
                    / (constantAttenuation + linearAttenuation * distance + quadraticAttenuation * distance * distance);
        }
        if (spot) {
            double cosine = Math.max(0, -toLight.dot(spotDirection));
            return cosine >= cutoffCosine ? strength * power(cosine, spotExponent) : 0;
        }
        return strength;
    }

    private double shineFrom(double x, double y, double z) {
        double distance = toLight.set(x, y, z).length();
        toLight.normalize();
        halfway.set(toLight.x, toLight.y, toLight.z + 1).normalize();
        return distance;
    }
}
