package glassay.egl.state;

import static glassay.egl.state.ConfigAttribute.*;

import glassay.state.image.BitDepths;
import glassay.state.image.SurfaceFormat;
import java.util.Map;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGL11;

/** One config, with the attributes that the implementation reports for it. Its handle in the model is its id. */
public record Config(Map<ConfigAttribute, Integer> attributes) {
    /** Where the implementation reports nothing, the attribute's default stands in. */
    public int get(ConfigAttribute attribute) {
        return attributes.getOrDefault(attribute, attribute.byDefault());
    }

    public int id() {
        return get(CONFIG_ID);
    }

    /** Whether it supports a kind of surface, given by its bit. */
    public boolean supports(int surfaceBit) {
        return (get(SURFACE_TYPE) & surfaceBit) != 0;
    }

    /** Whether a pbuffer of it can be a texture of an EGL format. */
    public boolean bindsTo(int format) {
        return get(format == EGL11.EGL_TEXTURE_RGB ? BIND_TO_TEXTURE_RGB : BIND_TO_TEXTURE_RGBA) == EGL10.EGL_TRUE;
    }

    public BitDepths bits() {
        return new BitDepths(
                get(RED_SIZE), get(GREEN_SIZE), get(BLUE_SIZE), get(ALPHA_SIZE), get(DEPTH_SIZE), get(STENCIL_SIZE));
    }

    public SurfaceFormat format(int width, int height) {
        return new SurfaceFormat(width, height, bits(), get(SAMPLES));
    }

    /** Whether the colour and ancillary buffers are as deep as another's (EGL 1.1 §2.2). */
    public boolean isCompatibleWith(Config other) {
        return format(0, 0).equals(other.format(0, 0));
    }
}
