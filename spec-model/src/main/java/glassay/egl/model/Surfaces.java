package glassay.egl.model;

import static glassay.api.EglError.*;
import static glassay.rule.Document.EGL;
import static glassay.rule.Document.EGL15;
import static javax.microedition.khronos.egl.EGL11.*;

import glassay.api.EglError;
import glassay.api.EglRole;
import glassay.egl.state.Config;
import glassay.egl.state.ConfigAttribute;
import glassay.egl.state.DrawingSurface;
import glassay.egl.state.EglThread;
import glassay.engine.EglRequest;
import glassay.engine.Reply;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.rule.Rule;
import glassay.state.image.Image;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Creating, destroying and querying surfaces (EGL 1.1 §3.5). */
final class Surfaces {
    static final Rule NATIVE = Rule.required(
            "egl.surface.native",
            "A config that does not support windows, or pixmaps, gives EGL_BAD_MATCH for such a surface.",
            EGL.section("3.5.1 and 3.5.3"));
    static final Rule NATIVE_OBJECT = Rule.tolerating(
                    "egl.surface.native-object",
                    "Something that is no native window or pixmap should give the error of its kind; an implementation may be unable to tell.",
                    EGL.section("3.1"))
            .settles("invalid-native-object");
    static final Rule CREATE = Rule.required(
            "egl.pbuffer.create",
            "A config that supports pbuffers, and no other, gives a new one.",
            EGL.section("3.5.2"));
    static final Rule ATTRIBUTE = Rule.required(
            "egl.surface.bad-attribute",
            "An unknown surface attribute, or an unknown value of one, gives EGL_BAD_ATTRIBUTE; from eglSurfaceAttrib, that or EGL_BAD_PARAMETER.",
            EGL.section("3.1 and 3.5.5")
                    .inferred(
                            "The text names the error for attribute lists and for queries, and none for an attribute that cannot be set."));
    static final Rule NEGATIVE = Rule.required(
            "egl.pbuffer.negative-size",
            "A negative size gives EGL_BAD_PARAMETER, or EGL_BAD_ATTRIBUTE as a value out of range.",
            EGL15.section("3.5.2")
                    .inferred(
                            "EGL 1.5 names the first error; EGL 1.1 names none, and its §3.1 has the second for a value that is not recognised."));
    static final Rule TOO_LARGE = Rule.allowing(
            "egl.pbuffer.too-large",
            "No error is named for a pbuffer beyond the config's limits: it is refused or made.",
            EGL.section("3.4").inferred("The section gives the limits, and §3.5.2 has no error for passing them."));
    static final Rule LARGEST = Rule.required(
            "egl.pbuffer.largest",
            "With EGL_LARGEST_PBUFFER a pbuffer that is too large is made smaller, and never larger.",
            EGL.section("3.5.2"));
    static final Rule TEXTURE = Rule.required(
            "egl.pbuffer.texture",
            "A texture format and a texture target come together, with a size that a texture can have.",
            EGL.section("3.5.2"));
    static final Rule UNBINDABLE = Rule.allowing(
            "egl.pbuffer.unbindable",
            "A texture pbuffer that GL or the config may be unable to bind is refused at once, or when it is bound.",
            EGL.section("3.6.1")
                    .inferred(
                            "The section has an error for binding such a pbuffer, and §3.5.2 does not say whether it can be made."));
    static final Rule QUERY = Rule.required(
            "egl.surface.query",
            "A surface reports its config, its size and the attributes that it was given.",
            EGL.section("3.5.5"));
    static final Rule LEVEL = Rule.required(
            "egl.surface.mipmap-level",
            "Any mipmap level can be set on any pbuffer, and the nearest that exists is drawn to.",
            EGL.section("3.5.5"));
    static final Rule DESTROY = Rule.required(
            "egl.surface.destroy",
            "A surface is destroyed at once, or when it stops being current.",
            EGL.section("3.5.4"));

    /** EGL 1.1 names an EGL_BAD_VALUE that does not exist. Later versions say EGL_BAD_MATCH here. */
    private static final EglError[] BAD_VALUE = {BAD_MATCH, BAD_PARAMETER, BAD_ATTRIBUTE};

    private Surfaces() {}

    /** For an object that is no native window or pixmap. */
    static Outcomes createNative(EglValidation call, int surfaceBit, EglError noSuchObject) {
        call.config().ifPresent(config -> call.require(config.supports(surfaceBit), NATIVE, BAD_MATCH));
        call.require(call.request.settings().isEmpty(), ATTRIBUTE, BAD_ATTRIBUTE);
        return call.refuseNativeObject(NATIVE_OBJECT, noSuchObject);
    }

    static Outcomes createPbuffer(EglValidation call) {
        call.allocates();
        Optional<Config> found = call.config();
        Map<Integer, Integer> attributes = new HashMap<>(DrawingSurface.DEFAULTS);
        for (EglRequest.Setting setting : call.request.settings()) {
            call.require(
                    attributes.replace(setting.name(), setting.value()) != null && inRange(setting),
                    ATTRIBUTE,
                    BAD_ATTRIBUTE);
        }
        int width = attributes.getOrDefault(EGL_WIDTH, 0);
        int height = attributes.getOrDefault(EGL_HEIGHT, 0);
        int format = attributes.getOrDefault(EGL_TEXTURE_FORMAT, 0);
        boolean texture = format != EGL_NO_TEXTURE;
        boolean largest = attributes.getOrDefault(EGL_LARGEST_PBUFFER, 0) != EGL_FALSE;
        boolean oddSize = texture && (Integer.bitCount(width) > 1 || Integer.bitCount(height) > 1);
        boolean anySize = call.state.gl().advertised().stream()
                .anyMatch(name -> name.contains("npot") || name.contains("non_power_of_two"));
        boolean tooLarge = found.filter(config -> !fits(config, width, height)).isPresent();
        found.ifPresent(config -> call.require(config.supports(EGL_PBUFFER_BIT), CREATE, BAD_MATCH)
                .permitRefusal(texture && (oddSize || !config.bindsTo(format)), UNBINDABLE, BAD_VALUE));
        return call.require(width >= 0 && height >= 0, NEGATIVE, BAD_PARAMETER, BAD_ATTRIBUTE)
                .require(
                        texture == (attributes.getOrDefault(EGL_TEXTURE_TARGET, 0) != EGL_NO_TEXTURE),
                        TEXTURE,
                        BAD_VALUE)
                .require(!oddSize || anySize, TEXTURE, BAD_VALUE)
                .preferRefusal(tooLarge && !largest, TOO_LARGE, BAD_ALLOC, BAD_MATCH, BAD_PARAMETER, BAD_ATTRIBUTE)
                .thenOnly(() -> {
                    Config config = found.orElseThrow();
                    boolean shrinks = tooLarge && largest;
                    if (shrinks) {
                        attributes.putAll(largestSize(config, width, height, texture));
                    }
                    Map<Integer, Integer> open = shrinks ? Map.of(EGL_WIDTH, width, EGL_HEIGHT, height) : Map.of();
                    return EglOutcomes.answer(
                            shrinks ? LARGEST : CREATE,
                            Reply.ofValue(call.state.nextHandle()),
                            reply -> reply.value() > 0
                                    && call.state.surface(reply.value()).isEmpty(),
                            "a new surface",
                            reply -> call.state.add(new DrawingSurface(reply.value(), config, attributes, open)));
                });
    }

    static Outcomes destroy(EglValidation call) {
        Optional<DrawingSurface> surface = call.surface();
        return call.then(DESTROY, () -> call.state.destroy(surface.orElseThrow()));
    }

    static Outcomes query(EglValidation call) {
        int attribute = call.request.number(EglRole.TOKEN);
        Optional<DrawingSurface> found = call.surface();
        return call.require(found.stream().allMatch(surface -> surface.has(attribute)), ATTRIBUTE, BAD_ATTRIBUTE)
                .then(() -> Outcomes.of(Stream.concat(
                                Stream.of(
                                        found.orElseThrow().isWindow()
                                                ? Windows.value(
                                                        found.orElseThrow(),
                                                        attribute,
                                                        call.request.array(EglRole.VALUE)
                                                                .orElseThrow()[0])
                                                : value(found.orElseThrow(), attribute)),
                                smallerSide(found.orElseThrow(), attribute).stream())
                        .toList()));
    }

    static Outcomes set(EglValidation call, ImageEffects effects) {
        Optional<DrawingSurface> found = call.surface();
        return call.require(
                        call.request.number(EglRole.TOKEN) == EGL_MIPMAP_LEVEL, ATTRIBUTE, BAD_ATTRIBUTE, BAD_PARAMETER)
                .then(LEVEL, () -> {
                    DrawingSurface surface = found.orElseThrow();
                    int before = surface.level();
                    surface.set(EGL_MIPMAP_LEVEL, call.request.number(EglRole.NUMBER));
                    if (surface.level() != before) {
                        // Depth and stencil need not survive a change of level (EGL 1.1 §3.5.2).
                        surface.targets().forEach(level -> {
                            level.depth().ifPresent(effects::markUndefined);
                            level.stencil().ifPresent(effects::markUndefined);
                        });
                    }
                    call.state
                            .user(surface)
                            .flatMap(EglThread::current)
                            .ifPresent(current ->
                                    current.context().attach(call.state.gl(), current.draw(), current.read()));
                });
    }

    private static Outcome value(DrawingSurface surface, int attribute) {
        int value = surface.get(attribute);
        if (attribute == EGL_MIPMAP_LEVEL && value != surface.level()) {
            return EglOutcomes.writing(
                    LEVEL,
                    new int[] {value},
                    words -> words[0] == value || words[0] == surface.level(),
                    "{" + value + "} or {" + surface.level() + "}");
        }
        return surface.openSide(attribute)
                .map(most -> EglOutcomes.writing(
                        LARGEST,
                        new int[] {value},
                        words -> words[0] >= Math.min(1, most) && words[0] <= most,
                        "a size up to " + most,
                        reply -> surface.set(attribute, reply.words()[0])))
                .orElseGet(() -> EglOutcomes.writing(QUERY, value));
    }

    /** Memory may run short within the config's limits too, and a largest pbuffer then shrinks (EGL 1.1 §3.4, §3.5.5). */
    private static Optional<Outcome> smallerSide(DrawingSurface surface, int attribute) {
        int asked = surface.get(attribute);
        return (attribute == EGL_WIDTH || attribute == EGL_HEIGHT) && surface.get(EGL_LARGEST_PBUFFER) != EGL_FALSE
                ? Optional.of(EglOutcomes.writing(
                                LARGEST, new int[] {asked}, words -> words[0] > 0 && words[0] < asked, "a smaller size")
                        .under(EglValidation.RESOURCES)
                        .legality(Legality.DECLINED))
                : Optional.empty();
    }

    private static boolean inRange(EglRequest.Setting setting) {
        return switch (setting.name()) {
            case EGL_TEXTURE_FORMAT ->
                List.of(EGL_NO_TEXTURE, EGL_TEXTURE_RGB, EGL_TEXTURE_RGBA).contains(setting.value());
            case EGL_TEXTURE_TARGET -> setting.value() == EGL_NO_TEXTURE || setting.value() == EGL_TEXTURE_2D;
            default -> true;
        };
    }

    private static boolean fits(Config config, int width, int height) {
        return width <= config.get(ConfigAttribute.MAX_PBUFFER_WIDTH)
                && height <= config.get(ConfigAttribute.MAX_PBUFFER_HEIGHT)
                && (long) width * height <= config.get(ConfigAttribute.MAX_PBUFFER_PIXELS);
    }

    /** The reference's choice. A texture keeps its shape by halving both sides. */
    private static Map<Integer, Integer> largestSize(Config config, int width, int height, boolean texture) {
        int across = texture ? width : Math.min(width, config.get(ConfigAttribute.MAX_PBUFFER_WIDTH));
        int up = texture ? height : Math.min(height, config.get(ConfigAttribute.MAX_PBUFFER_HEIGHT));
        while (!fits(config, across, up) && Math.max(across, up) > 1) {
            across = Image.levelSize(across, 1);
            up = Image.levelSize(up, 1);
        }
        return Map.of(EGL_WIDTH, across, EGL_HEIGHT, up);
    }
}
