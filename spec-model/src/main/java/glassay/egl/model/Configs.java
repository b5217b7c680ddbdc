package glassay.egl.model;

import static glassay.api.EglError.*;
import static glassay.egl.state.ConfigAttribute.*;
import static glassay.rule.Document.EGL;
import static javax.microedition.khronos.egl.EGL10.*;

import glassay.api.EglNames;
import glassay.api.EglRole;
import glassay.api.Token;
import glassay.egl.state.Config;
import glassay.egl.state.ConfigAttribute;
import glassay.egl.state.EglCapabilities;
import glassay.engine.EglRequest;
import glassay.outcome.Legality;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.Validation;
import glassay.rule.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Listing, choosing and querying configs (EGL 1.1 §3.4). */
public final class Configs {
    static final Rule LIST = Rule.required(
            "egl.config.list",
            "eglGetConfigs gives as many distinct configs as fit, or without an array the number of all, of which there are some.",
            EGL.section("3.4 and 3.4.1"));
    static final Rule COUNT = Rule.required(
            "egl.config.count-needed",
            "Without room for the number of configs the call gives EGL_BAD_PARAMETER.",
            EGL.section("3.4.1"));
    static final Rule SELECT = Rule.required(
            "egl.config.select",
            "eglChooseConfig matches each attribute, named or by default, as table 3.3 says; an id overrides all the others.",
            EGL.section("3.4.1"));
    static final Rule SORT = Rule.tolerating(
                    "egl.config.sort",
                    "The matching configs come by caveat, by more bits of the requested colours, by smaller buffers, and last by id; JSR 239 lets an implementation choose otherwise.",
                    EGL.section("3.4.1"))
            .settles("config-order");
    static final Rule ATTRIBUTE = Rule.required(
            "egl.config.bad-attribute",
            "An unknown config attribute, or a value outside its range, gives EGL_BAD_ATTRIBUTE.",
            EGL.section("3.4.1 and 3.4.3"));
    static final Rule ANY_LEVEL = Rule.allowing(
            "egl.config.any-level",
            "EGL_DONT_CARE is not for EGL_LEVEL: it is refused, or stands for level -1.",
            EGL.section("3.4.1")
                    .inferred(
                            "The section excludes EGL_DONT_CARE here without naming an error, and its value is -1, which is also a level."));
    public static final Rule VALUES = Rule.required(
            "egl.config.values",
            "Every attribute of a config can be read, is the same each time, and agrees with the others.",
            EGL.section("3.4")
                    .inferred(
                            "The section defines each attribute and how they relate, and no command changes a config."));

    private Configs() {}

    static Outcomes all(EglValidation call) {
        List<Config> configs = call.state.capabilities().configs();
        call.knownDisplay().require(call.state.isInitialized(), EglValidation.INITIALIZED, NOT_INITIALIZED);
        return counted(call)
                .thenOnly(() -> configs.isEmpty()
                        ? EglOutcomes.writing(LIST, new int[1], unused -> false, "at least one config")
                        : listing(call, LIST, configs, (first, second) -> false));
    }

    static Outcomes choose(EglValidation call) {
        call.initializedDisplay();
        counted(call);
        Map<ConfigAttribute, Integer> wanted = new EnumMap<>(ConfigAttribute.class);
        for (EglRequest.Setting setting : call.request.settings()) {
            known(call, setting.name()).ifPresent(attribute -> {
                call.require(
                                setting.value() == EGL_DONT_CARE || attribute.inRange(setting.value()),
                                ATTRIBUTE,
                                BAD_ATTRIBUTE)
                        .preferRefusal(
                                setting.value() == EGL_DONT_CARE && attribute == LEVEL, ANY_LEVEL, BAD_ATTRIBUTE);
                wanted.put(attribute, setting.value());
            });
        }
        Config request = new Config(wanted);
        Comparator<Config> order = order(request);
        List<Config> matches = call.state.capabilities().configs().stream()
                .filter(config -> matches(call.state.capabilities(), request, config))
                .sorted(order.thenComparingInt(Config::id))
                .toList();
        // The order of native visual types is the platform's own, and comes before that of the ids.
        BiPredicate<Config, Config> precedes = (first, second) -> order.compare(first, second) < 0
                || (order.compare(first, second) == 0
                        && first.get(NATIVE_VISUAL_TYPE) == second.get(NATIVE_VISUAL_TYPE)
                        && first.id() < second.id());
        return call.then(() -> {
            Outcome sorted = listing(call, SELECT, matches, precedes);
            return call.request.capacity() > 0 && matches.size() > 1
                    ? Outcomes.of(
                            sorted,
                            listing(call, LIST, matches, (first, second) -> false)
                                    .under(SORT)
                                    .legality(Legality.TOLERATED))
                    : Outcomes.of(sorted);
        });
    }

    static Outcomes attribute(EglValidation call) {
        Optional<Config> config = call.config();
        Optional<ConfigAttribute> attribute = known(call, call.request.number(EglRole.TOKEN));
        return call.thenOnly(() -> {
            int value = config.orElseThrow().get(attribute.orElseThrow());
            return inconsistency(call.state.capabilities(), config.orElseThrow(), attribute.orElseThrow())
                    .map(due -> EglOutcomes.writing(VALUES, new int[] {value}, unused -> false, due))
                    .orElseGet(() -> EglOutcomes.writing(VALUES, value));
        });
    }

    private static Validation counted(EglValidation call) {
        return call.require(call.request.array(EglRole.COUNT).isPresent(), COUNT, BAD_PARAMETER);
    }

    private static Optional<ConfigAttribute> known(EglValidation call, int code) {
        Optional<ConfigAttribute> attribute =
                Token.decode(ConfigAttribute.class, code).filter(call.state.capabilities()::knows);
        call.require(attribute.isPresent(), ATTRIBUTE, BAD_ATTRIBUTE);
        return attribute;
    }

    private static boolean matches(EglCapabilities capabilities, Config request, Config config) {
        if (request.id() != EGL_DONT_CARE) {
            return request.id() == config.id();
        }
        return Arrays.stream(ConfigAttribute.values())
                .allMatch(attribute -> isIgnored(capabilities, request, attribute)
                        || attribute.matches(request.get(attribute), config.get(attribute)));
    }

    private static boolean isIgnored(EglCapabilities capabilities, Config request, ConfigAttribute attribute) {
        return switch (attribute) {
            case NATIVE_VISUAL_TYPE ->
                !request.supports(EGL_WINDOW_BIT)
                        || capabilities.configs().stream()
                                .allMatch(config -> config.get(NATIVE_VISUAL_TYPE) == EGL_NONE);
            case TRANSPARENT_RED_VALUE, TRANSPARENT_GREEN_VALUE, TRANSPARENT_BLUE_VALUE ->
                request.get(TRANSPARENT_TYPE) == EGL_NONE;
            default -> false;
        };
    }

    private static Comparator<Config> order(Config request) {
        Comparator<Config> order = Comparator.<Config>comparingInt(config -> CAVEATS.indexOf(config.get(CONFIG_CAVEAT)))
                .thenComparingInt(config -> -COLORS.stream()
                        .filter(color -> request.get(color) > 0)
                        .mapToInt(config::get)
                        .sum());
        for (ConfigAttribute smaller :
                List.of(BUFFER_SIZE, SAMPLE_BUFFERS, SAMPLES, DEPTH_SIZE, STENCIL_SIZE, ALPHA_MASK_SIZE)) {
            order = order.thenComparingInt(config -> config.get(smaller));
        }
        return order;
    }

    /** The number of the configs; or as many as fit, none of them before one that precedes it. */
    private static Outcome listing(
            EglValidation call, Rule rule, List<Config> configs, BiPredicate<Config, Config> precedes) {
        if (call.request.array(EglRole.CONFIGS).isEmpty()) {
            return EglOutcomes.writing(rule, configs.size());
        }
        int count = Math.min(configs.size(), call.request.capacity());
        int[] preferred = IntStream.concat(
                        IntStream.of(count), configs.stream().limit(count).mapToInt(Config::id))
                .toArray();
        Predicate<int[]> admits = words -> {
            List<Config> left = new ArrayList<>(configs);
            for (int i = 1; i < words.length; i++) {
                Optional<Config> next = call.state.capabilities().config(words[i]);
                if (next.isEmpty()
                        || !left.remove(next.get())
                        || left.stream().anyMatch(other -> precedes.test(other, next.get()))) {
                    return false;
                }
            }
            return words.length == preferred.length && words[0] == count;
        };
        return EglOutcomes.writing(
                rule,
                preferred,
                admits,
                "the count and the configs' ids, " + (rule.equals(LIST) ? "such as " : "") + EglNames.names(preferred));
    }

    /** What an attribute would have to be, if it does not agree with the text or with the others. */
    private static Optional<String> inconsistency(
            EglCapabilities capabilities, Config config, ConfigAttribute attribute) {
        int value = config.get(attribute);
        boolean windows = config.supports(EGL_WINDOW_BIT);
        if (!attribute.inRange(value)) {
            return Optional.of("a value in the attribute's range");
        }
        return switch (attribute) {
            case BUFFER_SIZE ->
                unless(
                        value == COLORS.stream().mapToInt(config::get).sum()
                                || config.get(COLOR_BUFFER_TYPE) != EGL_RGB_BUFFER,
                        "the sum of the four colour sizes");
            case CONFIG_ID ->
                unless(
                        value > 0
                                && capabilities.configs().stream()
                                                .filter(other -> other.id() == value)
                                                .count()
                                        == 1,
                        "a positive id that no other config has");
            case SAMPLE_BUFFERS -> unless(value <= 1, "0 or 1");
            case SAMPLES ->
                unless(value == 0 || config.get(SAMPLE_BUFFERS) > 0, "0, as there is no multisample buffer");
            case NATIVE_VISUAL_ID -> unless(windows || value == 0, "0, as the config has no windows");
            case NATIVE_VISUAL_TYPE -> unless(windows || value == EGL_NONE, "EGL_NONE, as the config has no windows");
            case TRANSPARENT_RED_VALUE -> transparent(config, value, RED_SIZE);
            case TRANSPARENT_GREEN_VALUE -> transparent(config, value, GREEN_SIZE);
            case TRANSPARENT_BLUE_VALUE -> transparent(config, value, BLUE_SIZE);
            case BIND_TO_TEXTURE_RGB, BIND_TO_TEXTURE_RGBA ->
                unless(value == EGL_FALSE || config.supports(EGL_PBUFFER_BIT), "0, as the config has no pbuffers");
            default -> Optional.empty();
        };
    }

    private static Optional<String> transparent(Config config, int value, ConfigAttribute size) {
        return unless(
                config.get(TRANSPARENT_TYPE) == EGL_NONE || (value >= 0 && value < Math.scalb(1.0, config.get(size))),
                "a value that the component's bits can hold");
    }

    private static Optional<String> unless(boolean consistent, String due) {
        return consistent ? Optional.empty() : Optional.of(due);
    }
}
