package glassay.judge.rules;

import glassay.model.base.Names;
import glassay.rule.Rule;
import glassay.state.StateTable;
import glassay.state.variable.Variable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Every rule, gathered from the classes that declare and enforce them. */
public final class RuleBook {
    /** A test holds this list to the classes that have rules. */
    public static final List<String> DECLARERS = List.of(
            "binding.Contract",
            "egl.binding.EglContract",
            "egl.model.Configs",
            "egl.model.Contexts",
            "egl.model.CurrentContexts",
            "egl.model.Displays",
            "egl.model.EglModel",
            "egl.model.EglValidation",
            "egl.model.GlEffects",
            "egl.model.WaitAndSwap",
            "egl.model.SharedObjectRaces",
            "egl.model.RenderToTexture",
            "egl.model.Surfaces",
            "judge.declaration.Declarations",
            "judge.declaration.EglDeclarations",
            "judge.EglJudge",
            "judge.Es10Programs",
            "judge.experiment.FreshContexts",
            "judge.picture.LastWrites",
            "judge.experiment.ClearReadback",
            "judge.Judge",
            "judge.QueryHistory",
            "judge.frames.Invariance",
            "judge.frames.ColorLevels",
            "judge.frames.LineRules",
            "judge.frames.Seams",
            "model.Model",
            "model.base.Chapter",
            "model.base.Conversions",
            "model.base.ErrorFlags",
            "model.fragment.Blending",
            "model.fragment.FragmentTests",
            "model.framebuffer.Completeness",
            "model.framebuffer.FramebufferQueries",
            "model.framebuffer.Framebuffers",
            "model.framebuffer.Renderbuffers",
            "model.framebuffer.Resolutions",
            "model.lighting.Lighting",
            "model.vertex.VertexPictureRules",
            "model.transform.TransformPictureRules",
            "model.lighting.LightingPictureRules",
            "model.primitive.PrimitivePictureRules",
            "model.texture.TexturePictureRules",
            "model.texture.CubeMapPictureRules",
            "model.fragment.FragmentPictureRules",
            "model.framebuffer.FramebufferPictureRules",
            "model.pixel.PixelStorage",
            "model.pixel.Reads",
            "model.primitive.Drawing",
            "model.primitive.UnspecifiedDraws",
            "model.primitive.Primitives",
            "model.query.Limits",
            "model.query.SimpleQueries",
            "model.query.Strings",
            "model.query.EnablesAndHints",
            "model.texture.ImageArguments",
            "model.texture.MipmapGeneration",
            "model.texture.TextureCoordinates",
            "model.texture.TextureEnvironment",
            "model.texture.TextureImages",
            "model.texture.TextureObjects",
            "model.transform.Clipping",
            "model.transform.Matrices",
            "model.vertex.Buffers",
            "model.vertex.CurrentValues",
            "model.vertex.VertexArrays",
            "outcome.TokenRules",
            "outcome.Validation");

    private static final List<Rule> ALL = Stream.concat(
                    DECLARERS.stream().flatMap(RuleBook::declaredBy),
                    StateTable.all().stream().map(Variable::rule))
            .sorted(Comparator.comparing(Rule::id))
            .toList();

    private RuleBook() {}

    /** In the order of their ids. */
    public static List<Rule> all() {
        return ALL;
    }

    private static Stream<Rule> declaredBy(String declarer) {
        List<Object> values = new ArrayList<>();
        try {
            for (Field field : Class.forName("glassay." + declarer).getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    values.add(field.get(null));
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot read the rules of " + declarer, e);
        }
        return values.stream().flatMap(RuleBook::rulesIn);
    }

    private static Stream<Rule> rulesIn(Object value) {
        if (value instanceof Names.Rules rules) {
            return Stream.of(rules.generate(), rules.exists(), rules.delete());
        } else if (value instanceof Map<?, ?> table) {
            return table.values().stream().flatMap(RuleBook::rulesIn);
        }
        return value instanceof Rule rule ? Stream.of(rule) : Stream.empty();
    }
}
