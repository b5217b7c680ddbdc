package glassay.judge.picture;

import glassay.api.Command;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.rule.Document;
import glassay.rule.Rule;
import glassay.state.ContextState;
import glassay.state.image.Image;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** For a wrong pixel that no tile or case names a feature for: the rule of the last command that wrote to its image. */
public final class LastWrites {
    public static final Rule DRAWING = Rule.required(
            "picture.drawing",
            "A draw leaves in the framebuffer what transformation, lighting, rasterization and the fragment operations make of its vertices.",
            Document.ES.section("2.4"));

    private final Map<Image, Rule> rules = new WeakHashMap<>();

    /** Whether a rule names only the kind of command, so that a case may know better. */
    public static boolean isGeneral(Rule rule) {
        return List.of(DRAWING, FragmentPictureRules.CLEAR, PrimitivePictureRules.DRAW_TEXTURE)
                .contains(rule);
    }

    /** Follows a call that has been judged. One that was refused must have written nothing, by the rule given. */
    public void follow(ContextState state, Command command, Optional<Rule> refused) {
        Optional<Rule> own = switch (command) {
            case DRAW_ARRAYS, DRAW_ELEMENTS -> Optional.of(DRAWING);
            case DRAW_TEX -> Optional.of(PrimitivePictureRules.DRAW_TEXTURE);
            case CLEAR -> Optional.of(FragmentPictureRules.CLEAR);
            default -> Optional.empty();
        };
        own.ifPresent(rule -> state.drawTarget().color().ifPresent(image -> rules.put(image, refused.orElse(rule))));
    }

    /** An image that nothing was drawn to holds what was uploaded or copied. */
    public Rule ofRead(ContextState state) {
        return state.readTarget().color().map(rules::get).orElse(TexturePictureRules.TEXTURE_IMAGE);
    }
}
