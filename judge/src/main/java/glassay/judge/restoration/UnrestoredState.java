package glassay.judge.restoration;

import static javax.microedition.khronos.opengles.GL11Ext.GL_MATRIX_INDEX_ARRAY_SIZE_OES;
import static javax.microedition.khronos.opengles.GL11Ext.GL_WEIGHT_ARRAY_SIZE_OES;

import glassay.api.Command;
import glassay.script.Call;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.state.Attribute;
import glassay.state.DeviceCapabilities;
import glassay.state.image.SurfaceFormat;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** No call takes an array's pointer or a default texture's image away again, so an {@link UndoScript} leaves those behind. */
public final class UnrestoredState {
    /** They start at 0, which no call may give. */
    private static final Set<Integer> PALETTE_SIZES = Set.of(GL_MATRIX_INDEX_ARRAY_SIZE_OES, GL_WEIGHT_ARRAY_SIZE_OES);

    private final Selectors selected;

    /** Shows which calls are refused, and so give no pointer or image. */
    private final Replayer reference;

    private final Set<List<Integer>> enabled = new HashSet<>();
    private final Set<List<Integer>> pointers = new HashSet<>();

    /** The unit, target and level of each image that the script has given a default texture. */
    private final Set<List<Integer>> images = new HashSet<>();

    private UnrestoredState(DeviceCapabilities capabilities, SurfaceFormat surface) {
        selected = new Selectors(capabilities);
        reference = new Replayer(UndoScript.reference(capabilities, surface), Script.Errors.POLLED);
    }

    /** The calls of a script about the GL that rely on there being none. */
    public static BitSet stepsRelyingOnIt(DeviceCapabilities capabilities, Script script) {
        UnrestoredState state = new UnrestoredState(capabilities, script.surface());
        BitSet steps = new BitSet();
        for (int step = 0; step < script.calls().size(); step++) {
            steps.set(step, state.isReliedOnBy(script.calls().get(step)));
            state.follow(script.calls().get(step));
        }
        return steps;
    }

    private boolean isReliedOnBy(Call call) {
        return switch (call.command().orElseThrow()) {
            case DRAW_ARRAYS, DRAW_ELEMENTS ->
                enabled.stream().anyMatch(array -> isArray(array.get(0)) && !pointers.contains(array));
            case GET -> PALETTE_SIZES.contains(call.word(0));
            case GET_POINTER ->
                Attribute.ofPointerQuery(call.word(0))
                        .filter(array -> !pointers.contains(
                                selected.array(array.enabled().pname())))
                        .isPresent();
            case TEX_SUB_IMAGE, COPY_TEX_SUB_IMAGE, COMPRESSED_TEX_SUB_IMAGE -> lacksImage(call, call.word(1));
            case GENERATE_MIPMAP -> lacksImage(call, 0);
            default -> false;
        };
    }

    private boolean lacksImage(Call call, int level) {
        return selected.meansDefaultTexture(call) && !images.contains(List.of(selected.unit, call.word(0), level));
    }

    private void follow(Call call) {
        Command command = call.command().orElseThrow();
        if (command.paints() || command.isQuery() || !reference.next(call).succeeded()) {
            return;
        }
        Attribute.setBy(command)
                .ifPresent(array -> pointers.add(selected.array(array.enabled().pname())));
        switch (command) {
            case ENABLE_CLIENT_STATE -> enabled.add(selected.array(call.word(0)));
            case DISABLE_CLIENT_STATE -> enabled.remove(selected.array(call.word(0)));
            case TEX_IMAGE, COPY_TEX_IMAGE, COMPRESSED_TEX_IMAGE -> {
                if (selected.meansDefaultTexture(call)) {
                    images.add(List.of(selected.unit, call.word(0), call.word(1)));
                }
            }
            default -> selected.follow(call);
        }
    }

    private static boolean isArray(int token) {
        return Stream.of(Attribute.values()).anyMatch(array -> array.enabled().pname() == token);
    }
}
