package glassay.raster.scan;

import static glassay.state.StateTable.*;

import glassay.raster.fragment.Gradients;
import glassay.raster.fragment.Scratch;
import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Fraction;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import glassay.state.value.Box;
import glassay.state.value.Vec4;
import java.util.List;

/** A rectangle in window coordinates that shows the crop rectangle of each unit's texture (OES_draw_texture). */
public record TextureRectangle(double x, double y, double z, double width, double height) {
    /** Beyond any target. A corner further out than this is no use as the origin of interpolation. */
    private static final double FAR = 1 << 15;

    /** Draws the pixels whose samples lie inside. */
    public void draw(ContextState state, ScanStages stages, Scratch scratch) {
        if (!Double.isFinite(x + y + width + height)) {
            return;
        }

        List<ActiveUnit> units = ActiveUnit.all(state);
        ScanTarget target = new ScanTarget(state, stages, units, false, scratch);
        double left = Math.abs(x) < FAR ? Math.floor(x) : 0;
        double bottom = Math.abs(y) < FAR ? Math.floor(y) : 0;
        Gradients frame = target.fragments.frame();
        frame.setOrigin(left, bottom);
        frame.setRectangle(
                vertexAt(left, bottom, state, units),
                vertexAt(left + 1, bottom, state, units),
                vertexAt(left, bottom + 1, state, units));
        Region region = new Region.Rectangle().set(x - left, y - bottom, x - left + width, y - bottom + height);
        target.regions.sample(region, Fraction.ONE);
        target.fragments.flush();
    }

    /** The data at a place in the window. */
    public Vertex vertexAt(double windowX, double windowY, ContextState state, List<ActiveUnit> units) {
        Vertex vertex = new Vertex(units.size());
        double near = state.get(DEPTH_RANGE).x();
        double far = state.get(DEPTH_RANGE).y();
        vertex.setShade(state.get(CURRENT_COLOR).clamped(), near + (far - near) * Vec4.clamp((float) z));
        for (int set = 0; set < units.size(); set++) {
            ActiveUnit unit = units.get(set);
            Box crop = unit.texture().parameters().get(CROP_RECT);
            vertex.setTexture(
                    set,
                    (crop.x() + (windowX - x) * (crop.width() / width))
                            / unit.base().width(),
                    (crop.y() + (windowY - y) * (crop.height() / height))
                            / unit.base().height());
        }
        return vertex;
    }
}
