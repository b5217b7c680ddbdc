package glassay.catalogue;

import static glassay.model.pixel.CorePictureRules.*;

import glassay.api.Extension;
import glassay.catalogue.base.InvarianceChecks;
import glassay.catalogue.fragment.FogPictures;
import glassay.catalogue.fragment.FragmentTestPictures;
import glassay.catalogue.fragment.OverlapPictures;
import glassay.catalogue.fragment.WritePictures;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.PixelChecks;
import glassay.catalogue.lighting.LightingPictures;
import glassay.catalogue.primitive.DrawTexturePictures;
import glassay.catalogue.primitive.LineChecks;
import glassay.catalogue.primitive.LinePictures;
import glassay.catalogue.primitive.MultisamplePictures;
import glassay.catalogue.primitive.PointPictures;
import glassay.catalogue.primitive.SeamChecks;
import glassay.catalogue.primitive.TrianglePictures;
import glassay.catalogue.texture.CombinerPictures;
import glassay.catalogue.texture.EnvironmentPictures;
import glassay.catalogue.texture.ImagePictures;
import glassay.catalogue.texture.SamplingPictures;
import glassay.catalogue.transform.ClippingPictures;
import glassay.catalogue.transform.TransformPictures;
import glassay.catalogue.vertex.ArrayPictures;
import glassay.judge.frames.Invariance;
import glassay.judge.frames.LineRules;
import glassay.judge.frames.Seams;
import glassay.model.pixel.CorePictureRules;
import glassay.state.image.SurfaceFormat;
import java.util.List;

/** The picture cases for the stages of OpenGL ES 1.1, in the order of the pipeline. */
final class CorePictures {
    private static final SurfaceFormat MULTISAMPLED = new SurfaceFormat(64, 64, SurfaceFormat.DEFAULT.bits(), 4);

    private CorePictures() {}

    static void addTo(Cases cases) {
        addVertices(cases);
        addPrimitives(cases);
        addTexturing(cases);
        addFragments(cases);
        addChecks(cases);
    }

    private static void addChecks(Cases cases) {
        PixelChecks.addCase(cases, "seams.shared-edges", List.of(Seams.SHARED_EDGE), SeamChecks::sharedEdges);
        PixelChecks.addCase(cases, "seams.clip-planes", List.of(Seams.COMPLEMENTARY), SeamChecks::clipPlanes);
        PixelChecks.addCase(
                cases,
                "lines.segments",
                List.of(LineRules.DEVIATION, LineRules.COUNT, LineRules.THINNESS),
                LineChecks::segments);
        PixelChecks.addCase(cases, "lines.joints", List.of(LineRules.JOINT), LineChecks::joints);
        PixelChecks.addCase(cases, "invariance.repeats", List.of(Invariance.REPEATABLE), InvarianceChecks::repeats);
        PixelChecks.addCase(cases, "invariance.shifts", List.of(Invariance.SHIFT), InvarianceChecks::shifts);
        PixelChecks.addCase(
                cases, "invariance.side-effects", List.of(Invariance.NO_SIDE_EFFECT), InvarianceChecks::sideEffects);
    }

    private static void addVertices(Cases cases) {
        cases.addPicture("arrays.positions", ARRAYS, ArrayPictures::positions);
        cases.addPicture("arrays.colors", ARRAYS, ArrayPictures::colors);
        cases.addPicture("arrays.normals", ARRAYS, ArrayPictures::normals);
        cases.addPicture("arrays.texture-coordinates", ARRAYS, ArrayPictures::textureCoordinates);
        cases.addPicture("texture.projective", PROJECTIVE_TEXTURE, ArrayPictures::projectiveCoordinates);
        cases.addPicture("arrays.draws", ARRAYS, ArrayPictures::draws);
        cases.addPicture("transform.model-view", TRANSFORM, TransformPictures::modelView);
        cases.addPicture("transform.projection", TRANSFORM, TransformPictures::projection);
        cases.addPicture("transform.viewport", VIEWPORT, TransformPictures::viewport);
        cases.addPicture("transform.normals", NORMALS, LightingPictures::normals);
        cases.addPicture("lighting.terms", LIGHTING, LightingPictures::terms);
        cases.addPicture("lighting.alpha", LIT_ALPHA, LightingPictures::alpha);
        cases.addPicture("lighting.each-light", LIGHTING, LightingPictures::eachLight);
        cases.addPicture("lighting.attenuation", LIGHTING, LightingPictures::attenuation);
        cases.addPicture("lighting.spots", LIGHTING, LightingPictures::spots);
        cases.addPicture("lighting.two-sides", TWO_SIDES, LightingPictures::twoSides);
        cases.addPicture("lighting.color-material", COLOR_MATERIAL, LightingPictures::colorMaterial);
        cases.addPicture("lighting.clamping", COLOR_CLAMP, LightingPictures::clamping);
        cases.addPicture("clipping.view-volume", CLIPPING, TransformPictures::viewVolume);
        cases.addPicture("clipping.planes", CLIPPING, TransformPictures::clipPlanes);
        cases.addPicture("clipping.lines", CLIPPING, ClippingPictures::lines);
        cases.addPicture("clipping.points", CLIPPING, ClippingPictures::points);
    }

    private static void addPrimitives(Cases cases) {
        cases.addPicture("shading.flat", FLAT_SHADING, TrianglePictures::flatShading);
        cases.addPicture("shading.smooth", SMOOTH_SHADING, TrianglePictures::smoothShading);
        cases.addPicture("triangles.culling", CULLING, TrianglePictures::culling);
        cases.addPicture("triangles.polygon-offset", POLYGON_OFFSET, TrianglePictures::polygonOffset);
        cases.addPicture("points.sizes", POINT_SIZE, PointPictures::sizes);
        cases.addPicture("points.placement", POINT_PLACE, PointPictures::placement);
        cases.addPicture("points.size-rounding", POINT_SIZE, PointPictures::rounding);
        cases.addPicture("points.size-arrays", POINT_SIZE, PointPictures::sizeArrays);
        cases.addPicture("points.attenuation", POINT_ATTENUATION, PointPictures::attenuation);
        cases.addPicture("points.eye-distance", POINT_ATTENUATION, PointPictures::eyeDistance);
        cases.addPicture("points.sprites", POINT_SPRITE, PointPictures::sprites);
        cases.addPicture("points.mipmapped-sprites", POINT_SPRITE, PointPictures::mipmappedSprites);
        cases.addPicture("points.triangles-among-sprites", POINT_SPRITE, PointPictures::trianglesAmongSprites);
        cases.addPicture("points.smooth", SMOOTH_POINT, PointPictures::smooth);
        cases.addPicture("points.translucent-smooth", SMOOTH_POINT, PointPictures::translucentSmooth);
        cases.addPicture("lines.thin", LINES, LinePictures::thin);
        cases.addPicture("lines.wide", LINE_WIDTH, LinePictures::wide);
        cases.addPicture("lines.fewest-vertices", LINES, LinePictures::fewestVertices);
        cases.addPicture("lines.smooth-thin", LINES, LinePictures::smoothThin);
        cases.addPicture("lines.smooth-wide", LINE_WIDTH, LinePictures::smoothWide);
        Cases multisampled = cases.on(MULTISAMPLED).under("multisample");
        multisampled.addPicture("triangles", MULTISAMPLING, MultisamplePictures::triangles);
        multisampled.addPicture("disabled", MULTISAMPLING, MultisamplePictures::disabled);
        multisampled.addPicture("points", MULTISAMPLE_POINT, PointPictures::multisampled);
        multisampled.addPicture("point-fade", CorePictureRules.POINT_FADE, MultisamplePictures::pointFade);
        multisampled.addPicture("lines", MULTISAMPLE_LINE, LinePictures::multisampled);
        multisampled.addPicture("coverage", SAMPLE_COVERAGE, MultisamplePictures::coverage);
        multisampled.addPicture("alpha-to-one", SAMPLE_COVERAGE, MultisamplePictures::alphaToOne);
        Cases rectangles = cases.about(Extension.DRAW_TEXTURE).under("draw-texture");
        rectangles.addPicture("rectangles", DRAW_TEXTURE, DrawTexturePictures::rectangles);
        rectangles.addPicture("viewport", CorePictureRules.DRAW_TEXTURE_PLACE, DrawTexturePictures::viewport);
        rectangles.addPicture("depth", DRAW_TEXTURE_DEPTH, DrawTexturePictures::depth);
        rectangles.addPicture("depth-range", DRAW_TEXTURE_DEPTH, DrawTexturePictures::depthRange);
        rectangles.addPicture("color", DRAW_TEXTURE_COLOR, DrawTexturePictures::color);
    }

    private static void addTexturing(Cases cases) {
        cases.addPicture("texture.formats", TEXTURE_IMAGE, ImagePictures::formats);
        cases.addPicture("texture.paletted", PALETTED_TEXTURE, ImagePictures::paletted);
        cases.addPicture("texture.paletted-levels", PALETTED_TEXTURE, ImagePictures::palettedLevels);
        cases.addPicture("texture.sub-images", TEXTURE_UPDATE, ImagePictures::subImages);
        cases.addPicture("texture.copies", TEXTURE_UPDATE, ImagePictures::copies);
        cases.addPicture("texture.magnification", MAGNIFICATION, SamplingPictures::magnification);
        cases.addPicture("texture.switch-over", MAGNIFICATION, SamplingPictures::switchOver);
        cases.addPicture("texture.minification", MINIFICATION, SamplingPictures::minification);
        cases.addPicture("texture.level-selection", MINIFICATION, SamplingPictures::levelSelection);
        cases.addPicture("texture.receding", MINIFICATION, SamplingPictures::receding);
        cases.addPicture("texture.incomplete", INCOMPLETE_TEXTURE, SamplingPictures::incomplete);
        cases.addPicture("texture.null", NULL_TEXTURE, SamplingPictures::nullTexture);
        cases.addPicture("environment.functions", TEXTURE_FUNCTION, EnvironmentPictures::functions);
        cases.addPicture("environment.units", MULTITEXTURE, EnvironmentPictures::units);
        cases.addPicture("environment.order", MULTITEXTURE, EnvironmentPictures::order);
        cases.addPicture("combiner.functions", COMBINER, CombinerPictures::functions);
        cases.addPicture("combiner.sources", COMBINER, CombinerPictures::sources);
        cases.addPicture("combiner.operands", COMBINER, CombinerPictures::operands);
        cases.addPicture("combiner.scales", COMBINER, CombinerPictures::scales);
    }

    private static void addFragments(Cases cases) {
        cases.addPicture("fog.modes", FOG, FogPictures::modes);
        cases.addPicture("tests.scissor", SCISSOR, FragmentTestPictures::scissor);
        cases.addPicture("tests.alpha", ALPHA_TEST, FragmentTestPictures::alpha);
        cases.addPicture("tests.alpha-reference", ALPHA_TEST, FragmentTestPictures::alphaReference);
        cases.addPicture("tests.stencil", STENCIL_TEST, FragmentTestPictures::stencil);
        cases.addPicture("tests.depth", DEPTH_TEST, FragmentTestPictures::depth);
        cases.addPicture("tests.depth-range", DEPTH_RANGE, FragmentTestPictures::depthRange);
        cases.addPicture("tests.depth-of-primitives", DEPTH_TEST, OverlapPictures::depths);
        cases.addPicture("write.large-draws", CorePictureRules.ORDER, OverlapPictures::large);
        cases.addPicture("write.order", CorePictureRules.ORDER, OverlapPictures::order);
        cases.addPicture("write.logic-ops", LOGIC_OP, WritePictures::logicOps);
        cases.addPicture("write.logic-op-over-blending", LOGIC_OP, WritePictures::logicOpOverBlending);
        cases.addPicture("write.dither", DITHER, WritePictures::dither);
        cases.addPicture("write.color-masks", WRITE_MASK, WritePictures::colorMasks);
        cases.addPicture("write.depth-mask", WRITE_MASK, WritePictures::depthMask);
        cases.addPicture("write.stencil-mask", WRITE_MASK, WritePictures::stencilMask);
        cases.addPicture("clear.color", CLEAR, WritePictures::colorClears);
        cases.addPicture("clear.depth", CLEAR, WritePictures::depthClears);
        cases.addPicture("clear.stencil", CLEAR, WritePictures::stencilClears);
    }
}
