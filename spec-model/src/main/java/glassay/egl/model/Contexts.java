package glassay.egl.model;

import static glassay.api.EglError.*;
import static glassay.rule.Document.EGL;
import static javax.microedition.khronos.egl.EGL10.*;

import glassay.api.EglRole;
import glassay.egl.state.Config;
import glassay.egl.state.RenderingContext;
import glassay.egl.state.Resource;
import glassay.engine.EglRequest;
import glassay.engine.Reply;
import glassay.outcome.Legality;
import glassay.outcome.Outcomes;
import glassay.rule.Document;
import glassay.rule.Layer;
import glassay.rule.Rule;
import glassay.state.object.Namespace;
import glassay.state.object.SharedObjects;
import java.util.Optional;

/** Creating, destroying and querying contexts (EGL 1.1 §3.7). */
public final class Contexts {
    public static final Rule FRAMEBUFFERS = Rule.allowing(
                    "egl.share.framebuffers",
                    "Contexts that share objects share their framebuffer objects, or each has its own.",
                    Document.EXT_FBO
                            .section("issue 76")
                            .inferred(
                                    "The issue has framebuffer objects shared, but OES_framebuffer_object does not name them as shared, and ES 2.0 leaves it undefined."))
            .in(Layer.EGL)
            .settles("framebuffer-sharing");
    static final Rule CREATE = Rule.required(
            "egl.context.create",
            "A config gives a new context, which shares with a given context or with none.",
            EGL.section("3.7.1"));
    static final Rule ATTRIBUTE = Rule.required(
            "egl.context.bad-attribute",
            "A context is created without attributes and has only EGL_CONFIG_ID; any other gives EGL_BAD_ATTRIBUTE.",
            EGL.section("3.1, 3.7.1 and 3.7.3"));
    static final Rule UNLIKE = Rule.allowing(
            "egl.share.unlike-configs",
            "Contexts of different configs may be unable to share.",
            EGL.section("3.7.1")
                    .inferred(
                            "Contexts that are otherwise incompatible cannot share, and the text leaves open which those are."));
    static final Rule QUERY =
            Rule.required("egl.context.query", "A context reports the id of its config.", EGL.section("3.7.3"));
    static final Rule DESTROY = Rule.required(
            "egl.context.destroy",
            "A context is destroyed at once, or when it stops being current.",
            EGL.section("3.7.2"));

    /** EGL_CONTEXT_CLIENT_VERSION of EGL 1.3, with its default (EGL 1.5 §3.7.1.1). */
    private static final EglRequest.Setting ES_1 = new EglRequest.Setting(0x3098, 1);

    private Contexts() {}

    static Outcomes create(EglValidation call, boolean sharesFramebuffers) {
        call.allocates();
        Optional<Config> config = call.config();
        Optional<RenderingContext> partner =
                call.request.number(EglRole.CONTEXT) == EglRequest.NONE ? Optional.empty() : call.context();
        SharedObjects objects = partner.map(RenderingContext::objects)
                .map(all -> sharesFramebuffers
                        ? all
                        : new SharedObjects(all.buffers(), all.textures(), all.renderbuffers(), new Namespace<>()))
                .orElseGet(SharedObjects::new);
        return call.require(
                        call.request.settings().stream().allMatch(setting -> namesEs1(call, setting)),
                        ATTRIBUTE,
                        BAD_ATTRIBUTE)
                .mayRefuse(
                        partner.isPresent() && !partner.map(Resource::config).equals(config),
                        UNLIKE,
                        Legality.DECLINED,
                        BAD_MATCH)
                .thenOnly(() -> EglOutcomes.answer(
                        CREATE,
                        Reply.ofValue(call.state.nextHandle()),
                        reply -> reply.value() > 0
                                && call.state.context(reply.value()).isEmpty(),
                        "a new context",
                        reply -> call.state.add(new RenderingContext(reply.value(), config.orElseThrow(), objects))));
    }

    static Outcomes destroy(EglValidation call) {
        call.initializedDisplay();
        Optional<RenderingContext> context = call.context();
        return call.then(DESTROY, () -> call.state.destroy(context.orElseThrow()));
    }

    static Outcomes query(EglValidation call) {
        call.initializedDisplay();
        Optional<RenderingContext> context = call.context();
        return call.require(call.request.number(EglRole.TOKEN) == EGL_CONFIG_ID, ATTRIBUTE, BAD_ATTRIBUTE)
                .thenOnly(() -> EglOutcomes.writing(
                        QUERY, context.orElseThrow().config().id()));
    }

    private static boolean namesEs1(EglValidation call, EglRequest.Setting setting) {
        return setting.equals(ES_1) && call.state.capabilities().minor() >= 3;
    }
}
