package glassay.model.base;

import static glassay.rule.Document.ES;
import static glassay.rule.Document.EXT_FBO;

import glassay.rule.Rule;

/** What holds for small numbers holds for large ones, up to the advertised limits. Only pictures can show that. */
public final class SizeRules {
    public static final Rule LONG_DRAW = Rule.required(
            "picture.long-draw",
            "A draw makes every primitive of its vertices, however many there are.",
            ES.section("2.6"));
    public static final Rule FAR_ELEMENTS = Rule.required(
            "picture.far-elements",
            "A draw finds an element however large the first vertex, the unsigned index, the offset or the stride is.",
            ES.section("2.8 and 2.9").inferred("The sections bound these numbers only by their types."));
    public static final Rule MANY_DRAWS = Rule.required(
            "picture.many-draws",
            "Every draw takes effect, however many come before the next read.",
            ES.section("2.1").inferred("Commands are processed in order, and no section limits their number."));
    public static final Rule MANY_OBJECTS = Rule.required(
            "picture.many-objects",
            "Each name stands for an object of its own, however large it is and however many objects there are or were.",
            ES.section("2.9 and 3.7.11")
                    .inferred("The names are all the unsigned integers, and only memory limits the objects."));
    public static final Rule LARGE_TEXTURE = Rule.required(
            "picture.large-texture",
            "Every texel of every level can be given, changed and sampled, up to the largest size.",
            ES.section("3.7.1"));
    public static final Rule LARGE_TARGET = Rule.required(
            "picture.large-target",
            "Every pixel of a surface can be cleared, drawn and read, through a viewport up to the largest.",
            ES.section("2.10.1 and 4").inferred("The sections limit only the size of the viewport."));
    public static final Rule LARGE_ATTACHMENT = Rule.required(
            "picture.framebuffer.large",
            "A framebuffer object owns all its pixels, up to the largest size and whatever the size of the surface.",
            EXT_FBO.section("4.1.1"));

    private SizeRules() {}
}
