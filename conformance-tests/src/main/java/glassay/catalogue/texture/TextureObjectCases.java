package glassay.catalogue.texture;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateSetter;
import glassay.model.texture.TexturePictureRules;
import java.util.List;
import java.util.stream.Stream;

/** What belongs to a texture object and what to a unit (ES 1.1 §3.7.11). */
public final class TextureObjectCases {
    private TextureObjectCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("texture");
        Cases objects = cases.under("object").showing(TexturePictureRules.TEXTURE_IMAGE);
        objects.add("keeps-its-parameters", gl -> {
            List<Integer> textures = List.of(gl.genTexture(), 0, gl.genTexture());
            for (int i = 0; i < textures.size(); i++) {
                gl.glBindTexture(GL_TEXTURE_2D, textures.get(i));
                askParameters(gl);
                setParameters(gl, i);
            }
            gl.glActiveTexture(GL_TEXTURE1);
            for (int texture : textures) {
                gl.glBindTexture(GL_TEXTURE_2D, texture);
                askParameters(gl);
            }
        });
        objects.add("fresh-after-deletion", gl -> {
            gl.glBindTexture(GL_TEXTURE_2D, 5);
            setParameters(gl, 0);
            gl.glDeleteTextures(1, new int[] {5}, 0);
            askParameters(gl);
            gl.glBindTexture(GL_TEXTURE_2D, 5);
            askParameters(gl);
        });
        objects.add("keeps-its-image", gl -> {
            gl.beginTexturedScene();
            List<Integer> textures = List.of(gl.genTexture(), 0, gl.genTexture());
            for (int i = 0; i < textures.size(); i++) {
                gl.glBindTexture(GL_TEXTURE_2D, textures.get(i));
                gl.filterNearest(GL_TEXTURE_2D);
                gl.patternImage(i);
            }
            for (int i = 0; i < textures.size(); i++) {
                gl.glBindTexture(GL_TEXTURE_2D, textures.get(i));
                gl.drawSquare(i);
            }
            gl.readScene();
        });
        cases.add("binding.each-unit", gl -> {
            gl.onEachUnit(unit -> gl.glBindTexture(GL_TEXTURE_2D, gl.genTexture()));
            gl.onEachUnit(unit -> gl.getIntegers(GL_TEXTURE_BINDING_2D));
        });
        cases.add("binding.deleted-on-every-unit", gl -> {
            int texture = gl.genTexture();
            gl.onEachUnit(unit -> gl.glBindTexture(GL_TEXTURE_2D, texture));
            gl.glDeleteTextures(1, new int[] {texture}, 0);
            gl.onEachUnit(unit -> gl.getIntegers(GL_TEXTURE_BINDING_2D));
        });
        cases.add("flag.other-number", gl -> {
            gl.glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, 2);
            gl.glTexEnvi(GL_POINT_SPRITE_OES, GL_COORD_REPLACE_OES, 2);
        });
    }

    private static Stream<StateSetter> parameters() {
        return TextureSetters.parameters().stream().filter(setter -> setter.command() == Command.TEX_PARAMETER);
    }

    private static void setParameters(ScriptBuilder gl, int call) {
        parameters().forEach(setter -> setter.set(gl, call));
    }

    private static void askParameters(ScriptBuilder gl) {
        parameters().forEach(setter -> setter.ask(gl));
    }
}
