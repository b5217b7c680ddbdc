package glassay.state.value;

import java.util.Optional;

/** A stack of matrices, never empty (ES 1.1 §2.10.2). */
public record MatrixStack(Matrix top, int depth, Optional<MatrixStack> below) {
    public static final MatrixStack INITIAL = new MatrixStack(Matrix.IDENTITY, 1, Optional.empty());

    public MatrixStack withTop(Matrix matrix) {
        return new MatrixStack(matrix, depth, below);
    }

    public MatrixStack pushed() {
        return new MatrixStack(top, depth + 1, Optional.of(this));
    }
}
