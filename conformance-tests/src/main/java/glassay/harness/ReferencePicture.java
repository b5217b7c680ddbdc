package glassay.harness;

import glassay.api.ElementType;
import glassay.binding.Binding;
import glassay.model.ReferenceEngine;
import glassay.raster.pixel.ClientPixels;
import glassay.script.Observation;
import glassay.script.Replayer;
import glassay.script.Script;
import glassay.state.DeviceCapabilities;
import glassay.state.image.PixelFormat;
import java.util.List;

/** Lets the reference draw a script, with the limits and the surface of the implementation under test. */
public final class ReferencePicture {
    private ReferencePicture() {}

    /** The {@link Rgba} colours that the script's last call reads, which must be as RGBA bytes. */
    public static int[] of(DeviceCapabilities capabilities, Script script) {
        return of(observe(capabilities, new Script(script.surface(), Script.Errors.HELD, script.calls())));
    }

    public static List<Observation> observe(DeviceCapabilities capabilities, Script script) {
        Replayer replayer = new Replayer(Binding.over(new ReferenceEngine(capabilities)), script.errors());
        return script.calls().stream().map(replayer::next).toList();
    }

    /** The colours that the last of some calls read. */
    public static int[] of(List<Observation> seen) {
        byte[] bytes =
                seen.get(seen.size() - 1).memories().values().iterator().next().content();
        int[] colors = new int[bytes.length / PixelFormat.RGBA_8888.bytesPerPixel()];
        ClientPixels.read(ElementType.memory(bytes), 0, PixelFormat.RGBA_8888, colors, colors.length);
        return colors;
    }
}
