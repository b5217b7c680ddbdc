package glassay.catalogue.generated.program.setting;

import static javax.microedition.khronos.opengles.GL10.GL_ADD;
import static javax.microedition.khronos.opengles.GL10.GL_BLEND;
import static javax.microedition.khronos.opengles.GL10.GL_DECAL;
import static javax.microedition.khronos.opengles.GL10.GL_MODULATE;
import static javax.microedition.khronos.opengles.GL10.GL_ONE_MINUS_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_ONE_MINUS_SRC_COLOR;
import static javax.microedition.khronos.opengles.GL10.GL_REPLACE;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_ALPHA;
import static javax.microedition.khronos.opengles.GL10.GL_SRC_COLOR;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV_COLOR;
import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_ENV_MODE;
import static javax.microedition.khronos.opengles.GL11.GL_ADD_SIGNED;
import static javax.microedition.khronos.opengles.GL11.GL_ALPHA_SCALE;
import static javax.microedition.khronos.opengles.GL11.GL_COMBINE;
import static javax.microedition.khronos.opengles.GL11.GL_COMBINE_ALPHA;
import static javax.microedition.khronos.opengles.GL11.GL_COMBINE_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_CONSTANT;
import static javax.microedition.khronos.opengles.GL11.GL_DOT3_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_DOT3_RGBA;
import static javax.microedition.khronos.opengles.GL11.GL_INTERPOLATE;
import static javax.microedition.khronos.opengles.GL11.GL_OPERAND0_ALPHA;
import static javax.microedition.khronos.opengles.GL11.GL_OPERAND0_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_OPERAND1_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_PREVIOUS;
import static javax.microedition.khronos.opengles.GL11.GL_PRIMARY_COLOR;
import static javax.microedition.khronos.opengles.GL11.GL_RGB_SCALE;
import static javax.microedition.khronos.opengles.GL11.GL_SRC0_ALPHA;
import static javax.microedition.khronos.opengles.GL11.GL_SRC0_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_SRC1_RGB;
import static javax.microedition.khronos.opengles.GL11.GL_SUBTRACT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_NORMAL_MAP;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_REFLECTION_MAP;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_STR;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_GEN_MODE;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_GEN_STR;

import glassay.api.Command;
import glassay.catalogue.generated.program.writer.MatrixStacks;
import glassay.catalogue.generated.program.writer.ProgramWriter;
import glassay.catalogue.generated.program.writer.Setting;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.Operand;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.rule.Rule;
import java.util.List;
import java.util.stream.Stream;

/** How each unit applies its texture: the function, the combiner, the matrix and the cube map. */
final class EnvironmentSettings {
    static final Topic TOPIC = Topic.of(
            "environments",
            TextureSettings.UNITS.stream().flatMap(unit -> Stream.concat(functions(unit), mappings(unit))));

    private static final int DECAL = 4;

    private EnvironmentSettings() {}

    private static Stream<Setting> functions(TextureSettings unit) {
        Rule rule = TexturePictureRules.TEXTURE_FUNCTION;
        Setting mode = parameter(unit, rule, "function", GL_TEXTURE_ENV_MODE, GL_MODULATE, GL_BLEND, GL_REPLACE, GL_ADD)
                .hiding(GL_REPLACE);
        mode.value(rule, program -> {
                    program.send(Command.TEX_ENV, GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE, Operand.token(GL_DECAL));
                    program.keepWhile(mode.at(DECAL), same -> same.textures.hasColor(unit.unit()));
                })
                .parameter(
                        TexturePictureRules.COMBINER,
                        Command.TEX_ENV,
                        List.of(GL_TEXTURE_ENV, GL_TEXTURE_ENV_MODE),
                        GL_COMBINE)
                .onlyInEs11();
        Setting color = parameter(
                        unit,
                        rule,
                        "constant colour",
                        GL_TEXTURE_ENV_COLOR,
                        Colors.operand(0x0033FF66),
                        Colors.operand(0xCCFF00FF))
                .seenWith(mode.at(1))
                .resentAfter(Setting.Trigger.START);
        return Stream.concat(Stream.of(mode, color), combiner(unit).map(each -> each.under(mode.with(GL_COMBINE))));
    }

    /** The second unit has only the part of the combiner that tells it from the first. */
    private static Stream<Setting> combiner(TextureSettings unit) {
        Rule rule = TexturePictureRules.COMBINER;
        Stream<Setting> common = Stream.of(
                parameter(
                                unit,
                                rule,
                                "combiner",
                                GL_COMBINE_RGB,
                                GL_MODULATE,
                                GL_INTERPOLATE,
                                GL_REPLACE,
                                GL_ADD_SIGNED,
                                GL_SUBTRACT,
                                GL_DOT3_RGB,
                                GL_DOT3_RGBA)
                        .hiding(GL_REPLACE),
                parameter(unit, rule, "source 0", GL_SRC0_RGB, GL_TEXTURE, GL_CONSTANT, GL_PRIMARY_COLOR),
                parameter(unit, rule, "scale", GL_RGB_SCALE, 1.0, 2.0, 4.0));
        return unit.unit() > 0
                ? common
                : Stream.concat(
                        common,
                        Stream.of(
                                parameter(unit, rule, "source 1", GL_SRC1_RGB, GL_PREVIOUS, GL_CONSTANT, GL_TEXTURE),
                                parameter(
                                        unit,
                                        rule,
                                        "operand 0",
                                        GL_OPERAND0_RGB,
                                        GL_SRC_COLOR,
                                        GL_ONE_MINUS_SRC_COLOR,
                                        GL_SRC_ALPHA),
                                parameter(
                                        unit, rule, "operand 1", GL_OPERAND1_RGB, GL_SRC_COLOR, GL_ONE_MINUS_SRC_ALPHA),
                                parameter(
                                        unit,
                                        rule,
                                        "alpha combiner",
                                        GL_COMBINE_ALPHA,
                                        GL_MODULATE,
                                        GL_ADD,
                                        GL_REPLACE),
                                parameter(unit, rule, "alpha source 0", GL_SRC0_ALPHA, GL_TEXTURE, GL_CONSTANT),
                                parameter(
                                        unit,
                                        rule,
                                        "alpha operand 0",
                                        GL_OPERAND0_ALPHA,
                                        GL_SRC_ALPHA,
                                        GL_ONE_MINUS_SRC_ALPHA),
                                parameter(unit, rule, "alpha scale", GL_ALPHA_SCALE, 1.0, 2.0)));
    }

    private static Setting parameter(TextureSettings unit, Rule rule, String name, int pname, Object... values) {
        return unit.state(name).parameter(rule, Command.TEX_ENV, List.of(GL_TEXTURE_ENV, pname), values);
    }

    /** The texts leave open the q of generated coordinates, and whether a reflection takes the normal as it was given. */
    private static Stream<Setting> mappings(TextureSettings unit) {
        int index = unit.unit();
        Setting matrix = TransformSettings.moves(
                unit.state("matrix"),
                TransformPictureRules.TEXTURE_MATRIX,
                new MatrixStacks.Stack(GL_TEXTURE, index),
                MatrixStacks.Move.translation(0.5, 0, 0),
                MatrixStacks.Move.scale(-1, 2, 1),
                MatrixStacks.Move.rotation(90),
                MatrixStacks.Move.load(0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0.5));
        Setting cube = Setting.state("unit " + index + " cube map")
                .onUnit(index)
                .values(CubeMapPictureRules.CUBE_FORMULA, List.of(false, true), (program, on) -> {
                    program.textures.enable(index, GL_TEXTURE_CUBE_MAP, on);
                    program.textures.enable(index, GL_TEXTURE_GEN_STR, false);
                })
                .value(CubeMapPictureRules.NORMAL_MAP, program -> generate(program, index, GL_NORMAL_MAP))
                .excluding(matrix.at(1))
                .value(CubeMapPictureRules.REFLECTION_MAP, program -> generate(program, index, GL_REFLECTION_MAP))
                .excluding(matrix.at(1), LightingSettings.NORMALIZE.on(), LightingSettings.RESCALE.on())
                .seenWith(unit.array().on())
                .seenWith(LightingSettings.NORMAL_ARRAY.on());
        return Stream.of(
                matrix,
                cube,
                Setting.action("unit " + index + " cube faces")
                        .onUnit(index)
                        .value(CubeMapPictureRules.CUBE_IMAGE, program -> program.textures.paintCubeMap(index))
                        .value(CubeMapPictureRules.CUBE_IMAGE, program -> program.textures.newCubeMap(index))
                        .under(cube.on()));
    }

    private static void generate(ProgramWriter program, int unit, int mode) {
        program.textures.enable(unit, GL_TEXTURE_CUBE_MAP, true);
        program.gl.glTexGeni(GL_STR, GL_TEXTURE_GEN_MODE, mode);
        program.textures.enable(unit, GL_TEXTURE_GEN_STR, true);
    }
}
