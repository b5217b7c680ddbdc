package glassay.state;

import static glassay.api.Gles.*;
import static glassay.rule.Document.*;

import glassay.api.Extension;
import glassay.api.Version;
import glassay.rule.Citation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The implementation-dependent values, with the least that each may be and the reference's own. */
public enum Limit {
    MAX_LIGHTS(GL_MAX_LIGHTS, ES.section("table 6.20"), 8, 8),
    MAX_CLIP_PLANES(GL_MAX_CLIP_PLANES, ES.section("table 6.20"), 1, 6),
    MAX_MODELVIEW_STACK_DEPTH(GL_MAX_MODELVIEW_STACK_DEPTH, ES.section("table 6.20"), 16, 32),
    MAX_PROJECTION_STACK_DEPTH(GL_MAX_PROJECTION_STACK_DEPTH, ES.section("table 6.20"), 2, 4),
    MAX_TEXTURE_STACK_DEPTH(GL_MAX_TEXTURE_STACK_DEPTH, ES.section("table 6.20"), 2, 3),
    SUBPIXEL_BITS(GL_SUBPIXEL_BITS, ES.section("table 6.20"), 4, 8),
    MAX_TEXTURE_SIZE(GL_MAX_TEXTURE_SIZE, ES.section("table 6.20"), 64, 4096),
    MAX_VIEWPORT_DIMS(
            GL_MAX_VIEWPORT_DIMS,
            ES.section("2.10.1")
                    .inferred(
                            "The section asks that the viewport can cover the display being rendered to, and the surface stands for that display."),
            1,
            4096,
            4096),
    ALIASED_POINT_SIZE_RANGE(GL_ALIASED_POINT_SIZE_RANGE, ES.section("table 6.21"), 1, 1, 256),
    SMOOTH_POINT_SIZE_RANGE(GL_SMOOTH_POINT_SIZE_RANGE, ES.section("table 6.21"), 1, 1, 128),
    ALIASED_LINE_WIDTH_RANGE(GL_ALIASED_LINE_WIDTH_RANGE, ES.section("table 6.21"), 1, 1, 64),
    SMOOTH_LINE_WIDTH_RANGE(GL_SMOOTH_LINE_WIDTH_RANGE, ES.section("table 6.21"), 1, 1, 32),
    MAX_TEXTURE_UNITS(GL_MAX_TEXTURE_UNITS, ES.section("table 6.22"), 2, 4),
    NUM_COMPRESSED_TEXTURE_FORMATS(GL_NUM_COMPRESSED_TEXTURE_FORMATS, ES.section("table 6.22"), 10, 10),
    MAX_CUBE_MAP_TEXTURE_SIZE(
            GL_MAX_CUBE_MAP_TEXTURE_SIZE, OES_CUBE_MAP.section("New Implementation Dependent State"), 16, 2048),
    MAX_RENDERBUFFER_SIZE(GL_MAX_RENDERBUFFER_SIZE_OES, EXT_FBO.section("New Implementation Dependent State"), 1, 4096),
    MAX_COLOR_ATTACHMENTS(GL_MAX_COLOR_ATTACHMENTS_OES, EXT_FBO.section("table 9.nnn"), 1, 1),
    MAX_PALETTE_MATRICES(
            GL_MAX_PALETTE_MATRICES_OES, OES_PALETTE.section("Additions to Chapter 2 and New State"), 9, 32),
    MAX_VERTEX_UNITS(
            GL_MAX_VERTEX_UNITS_OES,
            OES_PALETTE
                    .section("New State")
                    .inferred(
                            "The table gives 3 as an initial value, and OES_extended_matrix_palette calls it a minimum."),
            3,
            4);

    private final int pname;
    private final Citation source;
    private final int minimum;
    private final List<Float> reference;

    Limit(int pname, Citation source, int minimum, int... reference) {
        this.pname = pname;
        this.source = source;
        this.minimum = minimum;
        this.reference =
                Arrays.stream(reference).mapToObj(value -> (float) value).toList();
    }

    public static Optional<Limit> of(int pname) {
        return Arrays.stream(values()).filter(limit -> limit.pname == pname).findFirst();
    }

    public int pname() {
        return pname;
    }

    public Citation source() {
        return source;
    }

    public Optional<Extension> extension() {
        return source.document().extension();
    }

    /** The least legal value; of a range, the least legal upper end. */
    public int minimum() {
        return minimum;
    }

    /** The same for a version. ES 1.0 needs only one texture unit (its §2.7). */
    public int minimum(Version version) {
        return this == MAX_TEXTURE_UNITS && version == Version.ES10 ? 1 : minimum;
    }

    /** The same for an implementation that has, or lacks, the extended matrix palette (Extension Pack chapter 7). */
    public int minimum(boolean extendedPalette) {
        return !extendedPalette
                ? minimum
                : switch (this) {
                    case MAX_PALETTE_MATRICES -> 32;
                    case MAX_VERTEX_UNITS -> 4;
                    default -> minimum;
                };
    }

    public List<Float> reference() {
        return reference;
    }

    public int count() {
        return reference.size();
    }

    /** Whether this is a pair of real numbers, low then high. */
    public boolean isRange() {
        return name().endsWith("_RANGE");
    }
}
