package glassay.judge.program;

import static javax.microedition.khronos.opengles.GL10.GL_EXTENSIONS;
import static javax.microedition.khronos.opengles.GL10.GL_LIGHT0;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL11.GL_CLIP_PLANE0;

import glassay.api.Extension;
import glassay.api.Token;
import glassay.api.TokenNames;
import glassay.binding.Contract;
import glassay.engine.Request;
import glassay.model.query.Limits;
import glassay.model.texture.ImageArguments;
import glassay.model.transform.Matrices;
import glassay.outcome.Outcomes;
import glassay.outcome.TokenRules;
import glassay.rule.Rule;
import glassay.script.Call;
import glassay.state.ContextState;
import glassay.state.Limit;
import glassay.state.StateTable;
import glassay.state.image.RenderbufferFormat;
import glassay.state.token.MatrixMode;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Finds the legal calls that need more than every implementation has. A program that has asked is taken to heed the answer. */
final class PortabilityAudit {
    private final ProgramFaults faults;
    private final Set<Limit> asked = EnumSet.noneOf(Limit.class);
    private boolean askedForExtensions;

    PortabilityAudit(ProgramFaults faults) {
        this.faults = faults;
    }

    /** Audits a legal call before it takes effect. */
    void audit(ContextState state, Call call, Request request, Outcomes outcomes) {
        limits(state, call, request);
        if (!askedForExtensions) {
            extensions(call, request, outcomes);
        }
    }

    private void limits(ContextState state, Call call, Request request) {
        switch (request.command()) {
            case GET -> Limit.of(request.integer(0)).ifPresent(asked::add);
            case GET_STRING -> askedForExtensions |= request.integer(0) == GL_EXTENSIONS;
            case TEX_IMAGE, COPY_TEX_IMAGE, COMPRESSED_TEX_IMAGE -> {
                need(
                        request.integer(0) == GL_TEXTURE_2D ? Limit.MAX_TEXTURE_SIZE : Limit.MAX_CUBE_MAP_TEXTURE_SIZE,
                        Math.max(size(request, "width"), size(request, "height")),
                        call);
                if (Integer.bitCount(size(request, "width")) > 1 || Integer.bitCount(size(request, "height")) > 1) {
                    use(Extension.TEXTURE_NPOT.glName(), ImageArguments.POWER_OF_TWO, call);
                }
            }
            case RENDERBUFFER_STORAGE -> {
                need(Limit.MAX_RENDERBUFFER_SIZE, Math.max(size(request, "width"), size(request, "height")), call);
                Token.decode(RenderbufferFormat.class, request.integer(1))
                        .flatMap(RenderbufferFormat::extension)
                        .ifPresent(extension -> use(extension.glName(), TokenRules.ABSENT, call));
            }
            case ACTIVE_TEXTURE, CLIENT_ACTIVE_TEXTURE, MULTI_TEX_COORD ->
                need(Limit.MAX_TEXTURE_UNITS, request.integer(0) - GL_TEXTURE0 + 1, call);
            case LIGHT -> need(Limit.MAX_LIGHTS, request.integer(0) - GL_LIGHT0 + 1, call);
            case CLIP_PLANE -> need(Limit.MAX_CLIP_PLANES, request.integer(0) - GL_CLIP_PLANE0 + 1, call);
            case POINT_SIZE ->
                need(
                        state.get(StateTable.POINT_SMOOTH)
                                ? Limit.SMOOTH_POINT_SIZE_RANGE
                                : Limit.ALIASED_POINT_SIZE_RANGE,
                        width(request),
                        call);
            case LINE_WIDTH ->
                need(
                        state.get(StateTable.LINE_SMOOTH)
                                ? Limit.SMOOTH_LINE_WIDTH_RANGE
                                : Limit.ALIASED_LINE_WIDTH_RANGE,
                        width(request),
                        call);
            case CURRENT_PALETTE_MATRIX -> need(Limit.MAX_PALETTE_MATRICES, request.integer(0) + 1, call);
            case WEIGHT_POINTER, MATRIX_INDEX_POINTER -> need(Limit.MAX_VERTEX_UNITS, request.integer(0), call);
            case PUSH_MATRIX -> {
                MatrixMode mode = state.get(StateTable.MATRIX_MODE);
                need(Matrices.depthLimit(mode), state.get(Matrices.stack(mode)).depth() + 1, call);
            }
            default -> {}
        }
    }

    private static int width(Request request) {
        return Math.round(request.values(0).number(0));
    }

    private static int size(Request request, String side) {
        return request.integer(request.command().indexOf(side));
    }

    private void extensions(Call call, Request request, Outcomes outcomes) {
        Optional<Extension> own = request.command().extension();
        if (own.isPresent()) {
            use(own.get().glName(), Contract.EXTENSION, call);
            return;
        }
        for (Rule rule : outcomes.alsoTested()) {
            if (rule.extension()
                    .filter(extension -> TokenRules.of(extension).equals(Optional.of(rule)))
                    .isPresent()) {
                use(rule.extension().get().glName(), TokenRules.ABSENT, call);
            }
        }
    }

    /** Notes that a call needs an extension, which may be one outside the model. */
    void use(String extension, Rule rule, Call call) {
        if (!askedForExtensions) {
            faults.add(
                    ProgramFault.Kind.EXTENSION,
                    rule,
                    extension,
                    call,
                    () -> "It needs " + extension + ", and the program has not asked for GL_EXTENSIONS.");
        }
    }

    private void need(Limit limit, int amount, Call call) {
        if (amount > limit.minimum() && !asked.contains(limit)) {
            faults.add(
                    ProgramFault.Kind.LIMIT,
                    Limits.ruleOf(limit),
                    limit,
                    call,
                    () -> "It needs " + amount + " of " + TokenNames.name(limit.pname()) + ", which may be as low as "
                            + limit.minimum() + ", and the program has not asked for it.");
        }
    }
}
