package glassay.catalogue.generated.program.setting;

import static javax.microedition.khronos.opengles.GL10.GL_CLAMP_TO_EDGE;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR;
import static javax.microedition.khronos.opengles.GL10.GL_LINEAR_MIPMAP_LINEAR;
import static javax.microedition.khronos.opengles.GL10.GL_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_NEAREST_MIPMAP_NEAREST;
import static javax.microedition.khronos.opengles.GL10.GL_REPEAT;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE0;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MAG_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_MIN_FILTER;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_WRAP_S;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_WRAP_T;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_MIRRORED_REPEAT;

import glassay.api.Command;
import glassay.catalogue.generated.program.writer.DrawCalls;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.generated.program.writer.TextureObject;
import glassay.catalogue.generated.program.writer.TextureUnits;
import glassay.catalogue.kit.OffscreenTarget;
import glassay.catalogue.kit.Operand;
import glassay.model.framebuffer.FramebufferPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.rule.Rule;
import glassay.state.image.PalettedFormat;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The textures of one unit, and the coordinates at which they are sampled.
 *
 * @param enabled 2D texturing
 * @param array the array of coordinates
 */
record TextureSettings(int unit, Setting enabled, Setting array) {
    static final List<TextureSettings> UNITS = IntStream.range(0, ProgramWriter.UNITS)
            .mapToObj(TextureSettings::of)
            .toList();

    static final Setting UNBINDING = Setting.flag(
            "unbinding", TexturePictureRules.TEXTURE_OBJECT, (program, on) -> program.textures.unbinds = on);

    /** Work on a texture that is bound only meanwhile, as when a game loads one in the midst of a frame. */
    static final Setting SPARE = Setting.action("spare texture")
            .value(TexturePictureRules.TEXTURE_OBJECT, onSpare(TextureObject::allocateAndFill))
            .value(TexturePictureRules.TEXTURE_UPDATE, onSpare(TextureObject::copy))
            .value(FramebufferPictureRules.RENDER_TO_TEXTURE, onSpare(TextureObject::renderTo))
            .onlyIf(TextureSettings::canRenderToTextures)
            .value(TexturePictureRules.GENERATED_LEVELS, onSpare(texture -> texture.generateLevels(false)));

    static final List<List<Setting>> LASTING =
            UNITS.stream().map(TextureSettings::lastingActions).toList();

    static final Topic TOPIC = Topic.of(
            "textures",
            Stream.concat(
                    UNITS.stream().flatMap(TextureSettings::settings),
                    Stream.of(
                            UNBINDING,
                            SPARE,
                            Setting.state("unpack alignment")
                                    .values(
                                            TexturePictureRules.TEXTURE_IMAGE,
                                            List.of(4, 1, 8),
                                            (program, bytes) -> program.textures.alignRows(bytes)))));

    private static TextureSettings of(int unit) {
        Rule rule = unit == 0 ? TexturePictureRules.TEXTURE_IMAGE : TexturePictureRules.MULTITEXTURE;
        Setting enabled = Setting.flag(
                        "unit " + unit + " texture",
                        rule,
                        (program, on) -> program.textures.enable(unit, GL_TEXTURE_2D, on))
                .onUnit(unit);
        return new TextureSettings(
                unit,
                enabled,
                Setting.flag(
                                "unit " + unit + " coordinate array",
                                rule,
                                (program, on) ->
                                        program.arrays.coordinates.get(unit).enable(on))
                        .onlyIf(program -> unit < program.gl.capabilities().textureUnits())
                        .seenWith(enabled.on()));
    }

    /** A new setting of this unit that shows on its 2D texture. */
    Setting state(String name) {
        return Setting.state("unit " + unit + " " + name).onUnit(unit).seenWith(array.on());
    }

    private Setting action(String name) {
        return Setting.action("unit " + unit + " " + name).onUnit(unit).seenWith(array.on());
    }

    private Stream<Setting> settings() {
        Stream<Setting> others = Stream.of(
                enabled,
                array,
                Setting.state("unit " + unit + " current coordinates")
                        .parameter(
                                TexturePictureRules.MULTITEXTURE,
                                Command.MULTI_TEX_COORD,
                                List.of(GL_TEXTURE0 + unit),
                                Operand.numbers(0.25, 0.25, 1, 1),
                                Operand.numbers(0.75, 0.25, 0, 1),
                                Operand.numbers(0.5, 1.5, 0, 2))
                        .onlyIf(program -> unit < program.gl.capabilities().textureUnits())
                        .seenWith(enabled.on())
                        .resentAfter(Setting.Trigger.START, Setting.Trigger.COORDINATE_ARRAY),
                state("binding")
                        .values(
                                TexturePictureRules.TEXTURE_OBJECT,
                                IntStream.range(0, TextureUnits.TEXTURES)
                                        .boxed()
                                        .toList(),
                                (program, index) ->
                                        program.textures.bind(unit, (unit + index) % TextureUnits.TEXTURES)),
                updates(),
                action("deletion")
                        .value(TexturePictureRules.TEXTURE_OBJECT, program -> program.textures.replace(unit))
                        .values(
                                TexturePictureRules.TEXTURE_OBJECT,
                                List.of(0, 1, 2),
                                (program, index) -> program.textures.delete(index)),
                action("crop rectangle")
                        .values(
                                PrimitivePictureRules.DRAW_TEXTURE,
                                List.of(new int[] {0, 0, 2, 2}, new int[] {0, 2, 2, -2}, new int[] {1, 0, 1, 2}),
                                (program, box) -> {
                                    program.textures.on(unit);
                                    program.gl.cropRectangle(box);
                                })
                        .onlyInEs11()
                        .under(DrawSettings.KIND.with(DrawCalls.Kind.RECTANGLE)));
        return Stream.concat(others, LASTING.get(unit).stream());
    }

    private List<Setting> lastingActions() {
        Setting uploads = uploads();
        return List.of(
                uploads,
                action("magnification")
                        .values(
                                TexturePictureRules.MAGNIFICATION,
                                List.of(GL_NEAREST, GL_LINEAR),
                                parameter(GL_TEXTURE_MAG_FILTER)),
                action("minification")
                        .values(
                                TexturePictureRules.MINIFICATION,
                                List.of(GL_NEAREST, GL_NEAREST_MIPMAP_NEAREST, GL_LINEAR, GL_LINEAR_MIPMAP_LINEAR),
                                parameter(GL_TEXTURE_MIN_FILTER))
                        .seenWith(uploads.at(PixelFormat.values().length)),
                wrap("wrap of s", GL_TEXTURE_WRAP_S),
                wrap("wrap of t", GL_TEXTURE_WRAP_T));
    }

    /** After the formats comes a texture that is larger than a cell. Level 0 alone leaves levels that no longer fit it. */
    private Setting uploads() {
        Rule rule = TexturePictureRules.TEXTURE_IMAGE;
        return action("upload")
                .values(
                        rule,
                        List.of(PixelFormat.values()),
                        (program, format) ->
                                program.textures.on(unit).upload(format, 2, 2, TextureObject.Levels.LARGEST_FIRST))
                .value(
                        rule,
                        onTexture(texture ->
                                texture.upload(PixelFormat.RGB_888, 32, 16, TextureObject.Levels.SMALLEST_FIRST)))
                .value(
                        rule,
                        onTexture(texture -> texture.upload(PixelFormat.RGBA_8888, 1, 1, TextureObject.Levels.BASE)))
                .value(
                        rule,
                        onTexture(texture -> texture.upload(PixelFormat.RGBA_8888, 4, 2, TextureObject.Levels.BASE)))
                .values(
                        TexturePictureRules.PALETTED_TEXTURE,
                        List.of(PalettedFormat.PALETTE4_RGB8, PalettedFormat.PALETTE8_RGBA8),
                        (program, format) -> program.textures.on(unit).uploadPaletted(format))
                .value(TexturePictureRules.AUTOMATIC_LEVELS, onTexture(texture -> texture.generateLevels(true)))
                .onlyInEs11()
                .value(TexturePictureRules.GENERATED_LEVELS, onTexture(texture -> texture.generateLevels(false)));
    }

    private Setting updates() {
        Rule rule = TexturePictureRules.TEXTURE_UPDATE;
        return action("update")
                .values(
                        rule,
                        List.of(true, false),
                        (program, whole) -> program.textures.on(unit).update(whole))
                .value(TexturePictureRules.TEXTURE_IMAGE, onTexture(TextureObject::uploadAgain))
                .value(rule, onTexture(TextureObject::allocateAndFill))
                .value(rule, onTexture(TextureObject::copy))
                .value(rule, onTexture(TextureObject::copyPart))
                .value(FramebufferPictureRules.RENDER_TO_TEXTURE, onTexture(TextureObject::renderTo))
                .onlyIf(TextureSettings::canRenderToTextures);
    }

    private Setting wrap(String name, int pname) {
        return action(name)
                .values(TexturePictureRules.WRAP, List.of(GL_REPEAT, GL_CLAMP_TO_EDGE), parameter(pname))
                .values(TexturePictureRules.MIRRORED_REPEAT, List.of(GL_MIRRORED_REPEAT), parameter(pname));
    }

    private BiConsumer<ProgramWriter, Integer> parameter(int pname) {
        return (program, value) -> {
            program.textures.on(unit);
            program.send(Command.TEX_PARAMETER, GL_TEXTURE_2D, pname, Operand.token(value));
        };
    }

    private static boolean canRenderToTextures(ProgramWriter program) {
        return program.accepts(new OffscreenTarget(PixelFormat.RGBA_8888));
    }

    private static Consumer<ProgramWriter> onSpare(Consumer<TextureObject> change) {
        return program -> program.textures.withSpare(change);
    }

    private Consumer<ProgramWriter> onTexture(Consumer<TextureObject> change) {
        return program -> change.accept(program.textures.on(unit));
    }
}
