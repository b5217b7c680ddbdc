package glassay.catalogue.generated.program.setting;

import glassay.catalogue.generated.program.writer.Choice;
import glassay.catalogue.generated.program.writer.DrawCalls;
import glassay.catalogue.generated.program.writer.Setting;
import java.util.List;
import java.util.stream.Stream;

/** All that programs change. */
public final class Topics {
    public static final List<Topic> ALL = List.of(
            DrawSettings.TOPIC,
            ColorSettings.TOPIC,
            DepthStencilSettings.TOPIC,
            BlendSettings.TOPIC,
            FogSettings.TOPIC,
            LightingSettings.TOPIC,
            TextureSettings.TOPIC,
            EnvironmentSettings.TOPIC,
            TransformSettings.TOPIC,
            PrimitiveSettings.TOPIC,
            ArraySettings.TOPIC,
            InterruptionSettings.TOPIC);

    /** Every setting, each after those that it needs. */
    public static final List<Setting> SETTINGS = ALL.stream()
            .flatMap(topic -> topic.settings().stream())
            .flatMap(setting -> setting.at(0).withPrerequisites().stream())
            .map(Choice::setting)
            .distinct()
            .toList();

    /** What most games switch on and off all the time. A fault may need several of them at once. */
    public static final List<Choice> COMMON = List.of(
            ColorSettings.ARRAY.on(),
            TextureSettings.UNITS.get(0).array().on(),
            BlendSettings.BLEND.on(),
            DepthStencilSettings.DEPTH_TEST.on(),
            LightingSettings.NORMAL_ARRAY.on(),
            TextureSettings.UNITS.get(1).array().on(),
            FogSettings.FOG.on(),
            PrimitiveSettings.CULLING.on(),
            DrawSettings.SCISSOR.on(),
            ColorSettings.ALPHA_TEST.on());

    /** The ways of a program, which no picture may show: how it places and feeds its objects, and what it leaves selected. */
    public static final List<Setting> HABITS = List.of(
            DrawSettings.PLACEMENT,
            DrawSettings.CAMERA,
            DrawSettings.SELECTORS,
            ArraySettings.STORAGE,
            ArraySettings.INDICES,
            TextureSettings.UNBINDING);

    /** What a port may carry out by a draw of its own, or with other state than the program's. With a draw after each they fill a quarter of a frame. */
    public static final List<Choice> INTERLUDES = Stream.concat(
                    Stream.of(
                            DrawSettings.KIND.with(DrawCalls.Kind.CLEAR),
                            DrawSettings.KIND.with(DrawCalls.Kind.RECTANGLE),
                            DrawSettings.KIND.with(DrawCalls.Kind.POINTS),
                            DrawSettings.TARGET.on(),
                            InterruptionSettings.READ.on()),
                    Stream.of(1, 2, 3, 0).map(TextureSettings.SPARE::at))
            .toList();

    /** Actions that leave the first unit's texture with another format, filter or wrap mode. */
    public static final List<Setting> LASTING_ACTIONS = TextureSettings.LASTING.get(0);

    /** Nothing; the features that depend on a vertex's place; and those that a fragment's colour goes through. */
    public static final List<List<Choice>> BACKGROUNDS = List.of(
            List.of(),
            List.of(LightingSettings.NORMAL_ARRAY.on(), FogSettings.FOG.on(), DepthStencilSettings.DEPTH_TEST.on()),
            List.of(TextureSettings.UNITS.get(0).array().on(), ColorSettings.ARRAY.on(), BlendSettings.BLEND.on()));

    /** Settings that hardware keeps in the same registers, or a port in the same piece of a shader. */
    public static final List<List<Setting>> NEIGHBOURS = Stream.of(
                    Stream.concat(ColorSettings.TOPIC.settings().stream(), LightingSettings.TOPIC.settings().stream()),
                    Stream.of(
                                    DepthStencilSettings.TOPIC.settings(),
                                    BlendSettings.TOPIC.settings(),
                                    List.of(
                                            ColorSettings.ALPHA_TEST,
                                            DrawSettings.SCISSOR,
                                            PrimitiveSettings.CULLING,
                                            FogSettings.FOG))
                            .flatMap(List::stream),
                    Stream.concat(
                            LASTING_ACTIONS.stream(),
                            EnvironmentSettings.TOPIC.settings().stream().filter(setting -> setting.isOnUnit(0))))
            .map(Stream::toList)
            .toList();

    private Topics() {}
}
