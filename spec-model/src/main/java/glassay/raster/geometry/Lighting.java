package glassay.raster.geometry;

import static glassay.state.StateTable.*;

import glassay.state.ContextState;

/** The lighting equation (ES 1.1 §2.12.1) with colour material (§2.12.3) and the final clamp (§2.12.5). */
final class Lighting {
    private final Light[] lights;
    private final boolean twoSided;
    private final boolean colorMaterial;
    private final double[] emission;
    private final double[] sceneAmbient;
    private final double[] materialAmbient;
    private final double[] materialDiffuse;
    private final double[] materialSpecular;
    private final double shininess;
    private final Direction place = new Direction();

    Lighting(ContextState state) {
        lights = state.enabledLights().stream().map(Light::new).toArray(Light[]::new);
        twoSided = state.get(LIGHT_MODEL_TWO_SIDE);
        colorMaterial = state.get(COLOR_MATERIAL);
        emission = Light.components(state.get(MATERIAL_EMISSION));
        sceneAmbient = Light.components(state.get(LIGHT_MODEL_AMBIENT));
        materialAmbient = Light.components(state.get(MATERIAL_AMBIENT));
        materialDiffuse = Light.components(state.get(MATERIAL_DIFFUSE));
        materialSpecular = Light.components(state.get(MATERIAL_SPECULAR));
        shininess = state.get(MATERIAL_SHININESS);
    }

    /** Sets the front colour of a vertex and, with two sides, its back colour. */
    void light(Vertex vertex, Direction normal, double[] color) {
        double[] ambient = colorMaterial ? color : materialAmbient;
        double[] diffuse = colorMaterial ? color : materialDiffuse;
        double w = vertex.eye(3);
        place.set(vertex.data, Vertex.EYE).scale(w == 0 ? 1 : 1 / w);
        side(1, normal, ambient, diffuse, vertex.front);
        if (twoSided) {
            side(-1, normal, ambient, diffuse, vertex.back);
        }
    }

    private void side(double sign, Direction normal, double[] ambient, double[] diffuse, double[] out) {
        for (int c = 0; c < 3; c++) {
            out[c] = emission[c] + ambient[c] * sceneAmbient[c];
        }
        for (Light light : lights) {
            double strength = light.aimAt(place);
            double facing = Math.max(0, sign * normal.dot(light.toLight));
            double highlight = facing > 0 ? Light.power(Math.max(0, sign * normal.dot(light.halfway)), shininess) : 0;
            for (int c = 0; c < 3; c++) {
                out[c] += strength
                        * (ambient[c] * light.ambient[c]
                                + facing * diffuse[c] * light.diffuse[c]
                                + highlight * materialSpecular[c] * light.specular[c]);
            }
        }
        for (int c = 0; c < 3; c++) {
            out[c] = Vertex.unit(out[c]);
        }
        out[3] = Vertex.unit(diffuse[3]);
    }
}
