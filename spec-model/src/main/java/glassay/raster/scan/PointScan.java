package glassay.raster.scan;

import static glassay.state.StateTable.*;

import glassay.raster.fragment.Gradients;
import glassay.raster.fragment.Sample;
import glassay.raster.geometry.Vertex;
import glassay.raster.pixel.Fraction;
import glassay.raster.table.ActiveUnit;
import glassay.state.ContextState;
import java.util.List;

/** Finds the pixels of points: aliased, smooth, multisampled or sprites (ES 1.1 §3.3). */
final class PointScan {

    private final Gradients frame;
    private final RegionScan regions;
    private final boolean multisampling;
    private final PointShape shape;
    private final boolean[] replaced;
    private final Vertex center;
    private final Vertex right;
    private final Vertex up;
    private final Region.Rectangle square = new Region.Rectangle();
    private final Region.Disc disc = new Region.Disc();

    PointScan(ContextState state, List<ActiveUnit> units, ScanTarget target) {

        frame = target.fragments.frame();
        regions = target.regions;
        multisampling = target.multisampling;
        shape = PointShape.of(state, multisampling);
        replaced = new boolean[units.size()];
        for (int set = 0; set < replaced.length; set++) {
            replaced[set] = units.get(set).state().get(COORD_REPLACE);
        }
        center = new Vertex(units.size());
        right = new Vertex(units.size());
        up = new Vertex(units.size());
    }

    void draw(Vertex vertex, double size) {
        long x = Subpixels.snap(vertex.x());
        long y = Subpixels.snap(vertex.y());
        frame.setOrigin(Subpixels.toPixels(x), Subpixels.toPixels(y));
        frame.setPoint(vertex, vertex, vertex);
        double width = shape.width(size);
        int fade = Fraction.of(shape.fade(size));
        if (shape.sprite()) {
            replaceCoordinates(vertex, width);
            regions.sample(square.set(-width / 2, -width / 2, width / 2, width / 2), fade);
        } else if (multisampling) {
            regions.sample(disc.set(width / 2), fade);
        } else if (shape.round()) {
            regions.smooth(disc.set(width / 2));
        } else {
            int whole = shape.widths().whole(size);
            double left = firstPixel(x, whole) - frame.originX();
            double bottom = firstPixel(y, whole) - frame.originY();
            regions.sample(square.set(left, bottom, left + whole, bottom + whole), Fraction.ONE);
        }
    }

    /** An odd width is centred on the point's pixel, an even one on the nearest corner. */
    private static double firstPixel(long position, int width) {
        return (double) Subpixels.floor(position - (width - 1L) * Sample.CENTER);
    }

    private void replaceCoordinates(Vertex vertex, double width) {
        center.copy(vertex);
        right.copy(vertex);
        up.copy(vertex);
        for (int set = 0; set < replaced.length; set++) {
            if (replaced[set]) {
                center.setTexture(set, 0.5, 0.5);
                right.setTexture(set, 0.5 + 1 / width, 0.5);
                up.setTexture(set, 0.5, 0.5 - 1 / width);
            }
        }
        frame.setPoint(center, right, up);
    }
}
