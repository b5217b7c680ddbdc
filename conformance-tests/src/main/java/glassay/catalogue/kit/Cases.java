package glassay.catalogue.kit;

import static glassay.api.TokenNames.slug;
import static glassay.catalogue.kit.SceneSteps.SCENE_SIZE;

import glassay.api.Command;
import glassay.api.Extension;
import glassay.harness.Capabilities;
import glassay.harness.Case;
import glassay.harness.Procedure;
import glassay.report.result.Subject;
import glassay.rule.Rule;
import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A growing set of cases, or the part of one that lies under an id. */
public final class Cases {
    public static final SurfaceFormat RGB565 =
            new SurfaceFormat(SCENE_SIZE, SCENE_SIZE, new BitDepths(5, 6, 5, 0, 16, 0), 0);
    public static final SurfaceFormat MULTISAMPLED =
            new SurfaceFormat(SCENE_SIZE, SCENE_SIZE, SurfaceFormat.DEFAULT.bits(), 4);

    /** Ids name files, on file systems that may ignore case too. */
    private static final Pattern ID = Pattern.compile("[a-z][a-z0-9-]*(\\.[A-Za-z0-9][A-Za-z0-9-]*)+");

    private final Map<String, Case> all;
    private final String prefix;
    private final Subject subject;
    private final Function<Capabilities, SurfaceFormat> surface;
    private final List<Rule> rules;

    /** Puts the steps that these cases share around a script. */
    private final UnaryOperator<Consumer<ScriptBuilder>> fixture;

    public Cases() {
        this(
                new TreeMap<>(String.CASE_INSENSITIVE_ORDER),
                "",
                Subject.CORE,
                Capabilities::surface,
                List.of(),
                script -> script);
    }

    private Cases(
            Map<String, Case> all,
            String prefix,
            Subject subject,
            Function<Capabilities, SurfaceFormat> surface,
            List<Rule> rules,
            UnaryOperator<Consumer<ScriptBuilder>> fixture) {
        this.all = all;
        this.prefix = prefix;
        this.subject = subject;
        this.surface = surface;
        this.rules = rules;
        this.fixture = fixture;
    }

    public Cases under(String part) {
        return new Cases(all, prefix + part + ".", subject, surface, rules, fixture);
    }

    public Cases about(Subject other) {
        return new Cases(all, prefix, other, surface, rules, fixture);
    }

    /** Cases about an extension, which are unsupported without it. */
    public Cases about(Extension extension) {
        return about(Subject.of(extension));
    }

    /** Cases about the extension that something needs, if it needs one. */
    public Cases about(Optional<Extension> extension) {
        return extension.map(this::about).orElse(this);
    }

    /** Cases on a surface of their own, whatever the default surface of the run. */
    public Cases on(SurfaceFormat other) {
        return new Cases(all, prefix, subject, device -> other, rules, fixture);
    }

    /** Cases on a square surface of some side, which is otherwise the same. */
    public Cases enlarged(int side) {
        return new Cases(
                all,
                prefix,
                subject,
                surface.andThen(usual -> new SurfaceFormat(side, side, usual.bits(), usual.samples())),
                rules,
                fixture);
    }

    /** Cases whose picture shows a feature, and so is blamed on its rule if it is wrong. */
    public Cases showing(Rule feature) {
        return new Cases(all, prefix, subject, surface, List.of(feature), fixture);
    }

    /** Cases whose scripts start with some steps, after those that this group starts with. */
    public Cases before(Consumer<ScriptBuilder> steps) {
        return new Cases(all, prefix, subject, surface, rules, script -> fixture.apply(steps.andThen(script)));
    }

    /** Cases whose scripts end with some steps, before those that this group ends with. */
    public Cases after(Consumer<ScriptBuilder> steps) {
        return new Cases(all, prefix, subject, surface, rules, script -> fixture.apply(script.andThen(steps)));
    }

    /** Cases whose scripts stand between the same queries. See {@link ScriptBuilder#between}. */
    public Cases between(Consumer<ScriptBuilder> queries) {
        return before(queries).after(queries);
    }

    /** Adds a case that is one script. */
    public void add(String name, Consumer<ScriptBuilder> script) {
        Consumer<ScriptBuilder> whole = fixture.apply(script);
        addCheck(name, device -> Procedure.record(device, surface.apply(device), ScriptBuilder.class, whole));
    }

    /** Adds a case, and its twin on a 565 surface. */
    public void addAlsoOn565(String name, Consumer<ScriptBuilder> script) {
        add(name, script);
        on(RGB565).add(name + ".on-565", script);
    }

    /** Adds one case for each form of a command. */
    public void addForms(String name, Command command, BiConsumer<ScriptBuilder, CallForm> script) {
        CallForm.of(command).forEach(form -> add(name + "." + form.id(), gl -> script.accept(gl, form)));
    }

    /** Adds one case for each of some tokens, named after it. */
    public void addEach(String name, List<Integer> tokens, ObjIntConsumer<ScriptBuilder> script) {
        tokens.forEach(token -> add(name + "." + slug(token), gl -> script.accept(gl, token)));
    }

    /** Adds one case for each of some constants, named after it. */
    public <T extends Enum<T>> void addEach(String name, T[] values, BiConsumer<ScriptBuilder, T> script) {
        Stream.of(values).forEach(value -> add(name + "." + slug(value.name()), gl -> script.accept(gl, value)));
    }

    /** Adds one case for each method name of the simple getters, named after it. */
    public void addEachGetter(String name, BiConsumer<ScriptBuilder, CallForm> script) {
        CallForm.plain(Command.GET)
                .forEach(form -> add(name + "." + form.entry().name(), gl -> script.accept(gl, form)));
    }

    /** Adds a case that is one picture of tiles about a rule. */
    public void addPicture(String name, Rule rule, Consumer<TileGrid> tiles) {
        addAdaptivePicture(name, rule, (grid, device) -> tiles.accept(grid));
    }

    /** Adds a script that is unsupported if the implementation declines the framebuffer that some steps bind. */
    public void addOffscreen(String name, Consumer<ScriptBuilder> bind, Consumer<ScriptBuilder> script) {
        addCheck(name, device -> {
            OffscreenTarget.require(device, bind);
            return Procedure.record(device, surface.apply(device), ScriptBuilder.class, fixture.apply(script));
        });
    }

    /** Adds a picture that is unsupported if the implementation declines the framebuffer that some steps bind. */
    public void addOffscreenPicture(String name, Rule rule, Consumer<ScriptBuilder> bind, Consumer<TileGrid> tiles) {
        addAdaptivePicture(name, rule, (grid, device) -> {
            OffscreenTarget.require(device, bind);
            tiles.accept(grid);
        });
    }

    /** Adds a picture whose tiles depend on what the implementation answers, such as which framebuffers it takes. */
    public void addAdaptivePicture(String name, Rule rule, BiConsumer<TileGrid, Capabilities> tiles) {
        put(new Case(
                prefix + name,
                subject,
                needs(),
                List.of(rule),
                true,
                device -> TileGrid.procedure(device, surface.apply(device), rule, grid -> tiles.accept(grid, device))));
    }

    /** Adds a case whose figures put a rule to the test. */
    public void addFrames(String name, Rule checked, Consumer<PixelChecks> figures) {
        addFrames(name, List.of(checked), figures);
    }

    /** The same for several rules. */
    public void addFrames(String name, List<Rule> checked, Consumer<PixelChecks> figures) {
        addCheck(name, device -> PixelChecks.procedure(device, surface.apply(device), checked, figures));
    }

    /** Adds a case with a procedure of its own. */
    public void addCheck(String name, Function<Capabilities, Procedure> procedure) {
        put(new Case(prefix + name, subject, needs(), rules, false, procedure));
    }

    private List<Extension> needs() {
        return subject.extension().stream().toList();
    }

    /** Adds a case that has its whole id. */
    public void put(Case added) {
        String id = added.id();
        if (!ID.matcher(id).matches() || all.putIfAbsent(id, added) != null) {
            throw new IllegalArgumentException("the case id " + id + " is malformed or taken");
        }
    }

    public List<Case> toList() {
        return List.copyOf(all.values());
    }
}
