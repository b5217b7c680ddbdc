package glassay.catalogue.generated.program.writer;

import static javax.microedition.khronos.opengles.GL10.GL_TEXTURE_2D;
import static javax.microedition.khronos.opengles.GL10.GL_UNPACK_ALIGNMENT;
import static javax.microedition.khronos.opengles.GL11ExtensionPack.GL_TEXTURE_CUBE_MAP;

import glassay.api.Extension;
import glassay.catalogue.kit.ClientImages;
import glassay.catalogue.kit.Colors;
import glassay.catalogue.kit.CubeMaps;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.state.image.PixelFormat;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** The textures of a program, and which is bound to each unit. Each is made when it is first bound. */
public final class TextureUnits {
    /** Two textures have generated names, one has a name of the program's choosing, and the last is the default texture. */
    public static final int TEXTURES = 4;

    private static final int CHOSEN = 2;
    private static final int DEFAULT = 3;

    /** Beyond the names that a program is given. */
    private static final int CHOSEN_NAME = 1000;

    private static final int REUSED_BYTES = 64;

    /** Whether the program binds texture 0 whenever it disables texturing. */
    public boolean unbinds;

    private final ProgramWriter program;
    private final Set<Integer> unbound = new HashSet<>();
    private final ScriptBuilder gl;
    private final Map<Integer, TextureObject> objects = new HashMap<>();
    private final Map<Integer, Integer> bound = new HashMap<>();
    private final Map<Integer, Integer> cubeMaps = new HashMap<>();
    private final Set<List<Integer>> enabled = new HashSet<>();
    private final ByteBuffer reused;
    private int alignment = 4;
    private int made;

    TextureUnits(ProgramWriter program) {
        this.program = program;
        this.gl = program.gl;
        reused = gl.live(ByteBuffer.allocateDirect(REUSED_BYTES).order(ByteOrder.nativeOrder()));
    }

    /** Makes a unit active, and gives the texture that is bound to it. At first that is one of the unit's own. */
    public TextureObject on(int unit) {
        int index = bound.getOrDefault(unit, unit);
        if (!bound.containsKey(unit) || unbound.contains(unit) || !objects.containsKey(index)) {
            bind(unit, index);
        }
        program.selectors.unit(unit);
        return Objects.requireNonNull(objects.get(index));
    }

    public void bind(int unit, int index) {
        program.selectors.unit(unit);
        bound.put(unit, index);
        unbound.remove(unit);
        TextureObject known = objects.get(index);
        if (known != null) {
            gl.glBindTexture(GL_TEXTURE_2D, known.name);
            return;
        }
        int name = index == DEFAULT ? 0 : index == CHOSEN ? CHOSEN_NAME : gl.genTexture();
        TextureObject created = new TextureObject(program, name, 3 * index + made++ / TEXTURES);
        objects.put(index, created);
        gl.glBindTexture(GL_TEXTURE_2D, name);
        if (index != CHOSEN) {
            gl.filterNearest(GL_TEXTURE_2D);
        }
        created.upload(PixelFormat.RGBA_8888, 2, 2, TextureObject.Levels.LARGEST_FIRST);
        if (gl.has(Extension.DRAW_TEXTURE) && program.hasEs11()) {
            gl.cropRectangle(0, 0, 2, 2);
        }
    }

    /** Binds a new texture to the first unit for some work, binds the one from before again, and deletes the new one. */
    public void withSpare(Consumer<TextureObject> work) {
        TextureObject before = unbound.contains(0) ? null : objects.get(bound.getOrDefault(0, DEFAULT));
        TextureObject spare = new TextureObject(program, gl.genTexture(), 0);
        program.selectors.unit(0);
        gl.glBindTexture(GL_TEXTURE_2D, spare.name);
        work.accept(spare);
        gl.glBindTexture(GL_TEXTURE_2D, before == null ? 0 : before.name);
        gl.glDeleteTextures(1, new int[] {spare.name}, 0);
    }

    /** Deletes a texture if it exists. The units that had it are left with the default texture. */
    public void delete(int index) {
        TextureObject deleted = index == DEFAULT ? null : objects.remove(index);
        if (deleted != null) {
            gl.glDeleteTextures(1, new int[] {deleted.name}, 0);
            bound.replaceAll((unit, other) -> other == index ? DEFAULT : other);
        }
    }

    /** Deletes the texture of a unit, and binds a new one, which may get the same name. */
    public void replace(int unit) {
        int index = bound.getOrDefault(unit, unit);
        delete(index);
        bind(unit, index);
    }

    /** Sets a capability of a unit, unless it is as wanted. */
    public void enable(int unit, int capability, boolean on) {
        if (on && capability == GL_TEXTURE_2D && (!bound.containsKey(unit) || unbound.contains(unit))) {
            bind(unit, bound.getOrDefault(unit, unit));
        } else if (on && capability == GL_TEXTURE_CUBE_MAP && !cubeMaps.containsKey(unit)) {
            newCubeMap(unit);
        }
        if (on ? enabled.add(List.of(unit, capability)) : enabled.remove(List.of(unit, capability))) {
            program.selectors.unit(unit);
            program.enable(capability, on);
            if (unbinds && !on && capability == GL_TEXTURE_2D) {
                gl.glBindTexture(GL_TEXTURE_2D, 0);
                unbound.add(unit);
            }
        }
    }

    /** Replaces the cube map of a unit by one whose faces have other colours. */
    public void newCubeMap(int unit) {
        program.selectors.unit(unit);
        if (cubeMaps.containsKey(unit)) {
            gl.glDeleteTextures(1, new int[] {cubeMaps.get(unit)}, 0);
        }
        cubeMaps.put(unit, gl.newTexture(GL_TEXTURE_CUBE_MAP));
        paintCubeMap(unit);
    }

    public void paintCubeMap(int unit) {
        if (!cubeMaps.containsKey(unit)) {
            newCubeMap(unit);
            return;
        }
        program.selectors.unit(unit);
        made += TEXTURES;
        CubeMaps.paint(gl, 0, 1, face -> Colors.tint(made / TEXTURES + face.index()));
    }

    public void alignRows(int bytes) {
        alignment = bytes;
        gl.glPixelStorei(GL_UNPACK_ALIGNMENT, bytes);
    }

    /** Whether the 2D texture of a unit has a format for which every texture function is defined. */
    public boolean hasColor(int unit) {
        TextureObject texture = objects.get(bound.getOrDefault(unit, DEFAULT));
        return texture == null || texture.hasColor();
    }

    /** Hands pixels to an upload. Small ones lie in memory that is wiped afterwards, because the GL must have copied them by then. */
    void withPixels(PixelFormat format, int width, int[] colors, Consumer<Buffer> upload) {
        byte[] bytes = ClientImages.rows(format, width, alignment, colors);
        if (bytes.length > REUSED_BYTES) {
            upload.accept(ScriptBuilder.direct(bytes));
        } else {
            upload.accept(reused.put(0, bytes));
            reused.put(0, new byte[REUSED_BYTES]);
        }
    }
}
