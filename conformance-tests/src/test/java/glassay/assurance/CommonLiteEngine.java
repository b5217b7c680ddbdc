package glassay.assurance;

import static javax.microedition.khronos.opengles.GL10.GL_FLOAT;
import static javax.microedition.khronos.opengles.GL10.GL_POINTS;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.engine.Engine;
import glassay.engine.Reply;
import glassay.engine.Request;
import glassay.engine.Values;
import glassay.model.transform.Transforms;
import glassay.raster.variant.Deviation;
import glassay.raster.variant.Variant;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.image.SurfaceFormat;
import glassay.state.token.MatrixMode;
import glassay.state.value.Matrix;
import glassay.state.value.MatrixStack;
import glassay.state.variable.Variable;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A legal Common-Lite engine. It has no float command and no array of floats, and keeps its matrices in 16.16, with products
 * that round down and quotients by reciprocals. Where eye coordinates are not needed, it transforms by one combined matrix.
 */
public final class CommonLiteEngine implements Engine {
    public static final String VERSION = "OpenGL ES-CL 1.1";

    private static final Variant RASTERIZER = Variant.of(Deviation.FOUR_SUBPIXEL_BITS);

    private final Engine reference;
    private final ContextState state;
    private final int fractionBits;

    /** With 16 bits of fraction it is legal. */
    public CommonLiteEngine(SurfaceFormat surface, String version, int fractionBits) {
        reference = RASTERIZER.engine(
                RASTERIZER.capabilities(Extension.IMPLEMENTED, surface).withVersion(version));
        state = reference.clientState();
        this.fractionBits = fractionBits;
    }

    @Override
    public ContextState clientState() {
        return state;
    }

    @Override
    public Reply execute(Request request) {
        Command command = request.command();
        if (state.capabilities().isCommonLite()
                && (request.entry().format() == NumberFormat.FLOAT
                        || (command.setsPointer() && request.integer(command.indexOf("type")) == GL_FLOAT))) {
            throw new UnsupportedOperationException("Common-Lite has no floats");
        }
        if (command == Command.DRAW_ARRAYS || command == Command.DRAW_ELEMENTS) {
            return draw(request);
        }
        Matrix before = current();
        Reply reply = reference.execute(request);
        if (command.compareTo(Command.MULT_MATRIX) >= 0
                && command.compareTo(Command.ORTHO) <= 0
                && !current().equals(before)) {
            setCurrent(product(before, factor(request)));
        }
        return reply;
    }

    private Reply draw(Request request) {
        MatrixStack modelView = state.get(StateTable.MODELVIEW);
        MatrixStack projection = state.get(StateTable.PROJECTION);
        boolean needsEye = state.get(StateTable.LIGHTING)
                || state.get(StateTable.FOG)
                || state.get(StateTable.MATRIX_PALETTE)
                || !state.enabledClipPlanes().isEmpty()
                || request.integer(0) == GL_POINTS
                || state.units().stream().anyMatch(unit -> unit.get(StateTable.TEX_GEN));
        if (!needsEye) {
            state.set(StateTable.PROJECTION, projection.withTop(product(projection.top(), modelView.top())));
            state.set(StateTable.MODELVIEW, modelView.withTop(Matrix.IDENTITY));
        }
        Reply reply = reference.execute(request);
        state.set(StateTable.MODELVIEW, modelView);
        state.set(StateTable.PROJECTION, projection);
        return reply;
    }

    private Matrix factor(Request request) {
        Values v = request.values(0);
        return switch (request.command()) {
            case TRANSLATE -> Transforms.translation(v.numbers());
            case SCALE -> Transforms.scaling(v.numbers());
            case ROTATE -> {
                double degrees = Math.toDegrees(down(v.number(0) * down(Math.PI / 180)));
                Matrix rotation = Transforms.rotation(degrees, v.number(1), v.number(2), v.number(3));
                yield matrix(i -> down(rotation.get(i)));
            }
            case ORTHO ->
                byReciprocals(
                        Transforms.ortho(v.number(0), v.number(1), v.number(2), v.number(3), v.number(4), v.number(5)),
                        v);
            case FRUSTUM ->
                byReciprocals(
                        Transforms.frustum(
                                v.number(0), v.number(1), v.number(2), v.number(3), v.number(4), v.number(5)),
                        v);
            default -> matrix(v::number);
        };
    }

    private Matrix byReciprocals(Matrix projection, Values planes) {
        return matrix(i -> {
            double extent = i % 4 == 3 ? 1 : planes.number(2 * (i % 4) + 1) - planes.number(2 * (i % 4));
            return down(projection.get(i) * extent * down(1 / extent));
        });
    }

    private Matrix product(Matrix left, Matrix right) {
        return matrix(i -> IntStream.range(0, 4)
                .mapToDouble(k -> down((double) left.get(i % 4, k) * right.get(k, i / 4)))
                .sum());
    }

    private static Matrix matrix(IntToDoubleFunction element) {
        return Matrix.exact(IntStream.range(0, 16).mapToDouble(element).toArray());
    }

    private double down(double value) {
        return Math.scalb(Math.floor(Math.scalb(value, fractionBits)), -fractionBits);
    }

    private Variable<MatrixStack> stack() {
        return switch (state.get(StateTable.MATRIX_MODE)) {
            case PROJECTION -> StateTable.PROJECTION;
            case TEXTURE -> StateTable.TEXTURE_MATRIX;
            default -> StateTable.MODELVIEW;
        };
    }

    private Matrix current() {
        return state.get(StateTable.MATRIX_MODE) == MatrixMode.PALETTE
                ? state.paletteMatrix(state.get(StateTable.CURRENT_PALETTE_MATRIX))
                : state.get(stack()).top();
    }

    private void setCurrent(Matrix matrix) {
        if (state.get(StateTable.MATRIX_MODE) == MatrixMode.PALETTE) {
            state.setPaletteMatrix(state.get(StateTable.CURRENT_PALETTE_MATRIX), matrix);
        } else {
            state.set(stack(), state.get(stack()).withTop(matrix));
        }
    }
}
