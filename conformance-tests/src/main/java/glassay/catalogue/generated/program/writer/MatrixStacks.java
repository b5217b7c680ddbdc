package glassay.catalogue.generated.program.writer;

import static javax.microedition.khronos.opengles.GL10.GL_MODELVIEW;
import static javax.microedition.khronos.opengles.GL10.GL_PROJECTION;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE;

import glassay.api.Command;
import glassay.catalogue.kit.Operand;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;

/** The matrices of a program: a camera, and on each stack at most one step beyond it. */
public final class MatrixStacks {
    /** How far the eye is from the cells. At this distance fog cannot tell it from |z|. */
    public static final float DISTANCE = 1024;

    /** Half the side of the view volume, in each direction. */
    private static final int REACH = 32;

    /** Each shows the plane z = 0 with x and y in pixels. */
    public enum Camera {
        DISTANT,
        PERSPECTIVE,
        /** The model-view matrix is the identity. */
        FLAT,
        /** The cells lie at positive eye z. */
        BEHIND,
        DOUBLE_SCALE,
        MIRRORED
    }

    /** A matrix command, and the operands that take it back. */
    public record Move(Command command, Operand forward, Operand back) {
        public static Move translation(double x, double y, double z) {
            return new Move(Command.TRANSLATE, Operand.numbers(x, y, z), Operand.numbers(-x, -y, -z));
        }

        public static Move scale(double x, double y, double z) {
            return new Move(Command.SCALE, Operand.numbers(x, y, z), Operand.numbers(1 / x, 1 / y, 1 / z));
        }

        /** About the z axis. */
        public static Move rotation(double degrees) {
            return new Move(Command.ROTATE, Operand.numbers(degrees, 0, 0, 1), Operand.numbers(degrees, 0, 0, -1));
        }

        /** A translation along y, given as a whole matrix. */
        public static Move product(double y) {
            DoubleFunction<Operand> matrix = by -> Operand.numbers(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, by, 0, 1);
            return new Move(Command.MULT_MATRIX, matrix.apply(y), matrix.apply(-y));
        }

        /** No command is its inverse, so it is taken back in another way. */
        public static Move load(double... columns) {
            return new Move(Command.LOAD_MATRIX, Operand.numbers(columns), Operand.numbers());
        }
    }

    /** One of the stacks. Only those of textures have a unit. */
    public record Stack(int mode, int unit) {}

    /** How a move is taken back. The moves of a program go through these in turn. */
    private enum Undoing {
        POP,
        INVERSE,
        RELOAD
    }

    private record Pending(Move move, Undoing undoing) {}

    private final ProgramWriter program;
    private final Map<Stack, Pending> pending = new LinkedHashMap<>();
    private Camera camera = Camera.DISTANT;
    private int moves;

    MatrixStacks(ProgramWriter program) {
        this.program = program;
    }

    public void camera(Camera next) {
        camera = next;
        for (int mode : new int[] {GL_PROJECTION, GL_MODELVIEW}) {
            Stack stack = new Stack(mode, 0);
            Optional<Move> move = Optional.ofNullable(pending.get(stack)).map(Pending::move);
            move(stack, Optional.empty());
            reload(stack);
            move(stack, move);
        }
        program.raise(Setting.Trigger.CAMERA);
    }

    /** Takes back the last move of a stack, and makes the next. */
    public void move(Stack stack, Optional<Move> next) {
        Pending last = pending.remove(stack);
        if (last != null) {
            select(stack);
            switch (last.undoing) {
                case POP -> program.gl.glPopMatrix();
                case INVERSE -> program.send(last.move.command, last.move.back);
                case RELOAD -> reload(stack);
            }
        }
        next.ifPresent(move -> {
            Undoing undoing = move.command == Command.LOAD_MATRIX
                    ? Undoing.values()[moves++ % 2 * 2]
                    : Undoing.values()[moves++ % Undoing.values().length];
            select(stack);
            if (undoing == Undoing.POP) {
                program.gl.glPushMatrix();
            }
            program.send(move.command, move.forward);
            pending.put(stack, new Pending(move, undoing));
        });
    }

    private void select(Stack stack) {
        if (stack.mode == GL_TEXTURE) {
            program.selectors.unit(stack.unit);
        }
        program.selectors.matrixMode(stack.mode);
    }

    private void reload(Stack stack) {
        select(stack);
        program.gl.glLoadIdentity();
        if (stack.mode == GL_PROJECTION) {
            project();
        } else if (stack.mode == GL_MODELVIEW && camera != Camera.FLAT) {
            float x = camera == Camera.MIRRORED ? -scale() : scale();
            program.send(Command.TRANSLATE, Operand.numbers(-REACH * x, -REACH * scale(), -distance()));
            if (x != 1) {
                program.send(Command.SCALE, Operand.numbers(x, scale(), scale()));
            }
        }
    }

    private void project() {
        float reach = REACH * scale();
        float near = distance() - reach;
        float far = distance() + reach;
        float side = camera == Camera.PERSPECTIVE ? reach * near / DISTANCE : reach;
        float middle = camera == Camera.FLAT ? REACH : 0;
        float right = camera == Camera.MIRRORED ? -side : side;
        program.send(
                camera == Camera.PERSPECTIVE ? Command.FRUSTUM : Command.ORTHO,
                Operand.numbers(middle - right, middle + right, middle - side, middle + side, near, far));
    }

    private float scale() {
        return camera == Camera.DOUBLE_SCALE ? 2 : 1;
    }

    private float distance() {
        return switch (camera) {
            case FLAT -> 0;
            case BEHIND -> -DISTANCE;
            default -> DISTANCE;
        };
    }
}
