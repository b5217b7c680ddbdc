package glassay.assurance.history;

/** Arithmetic on four-component vectors and column-major matrices. */
final class Vectors {
    private Vectors() {}

    static float[] identity() {
        return new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    }

    static float[] transform(float[] matrix, float[] vector) {
        float[] result = new float[4];
        for (int i = 0; i < 16; i++) {
            result[i % 4] += matrix[i] * vector[i / 4];
        }
        return result;
    }

    static float[] product(float[] a, float[] b) {
        return new float[] {a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]};
    }

    static float[] sum(float[] a, float[] b) {
        return new float[] {a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]};
    }
}
