package glassay.catalogue;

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
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.TransformPictureRules;
import glassay.model.vertex.VertexPictureRules;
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
        cases.addPicture("arrays.positions", VertexPictureRules.ARRAYS, ArrayPictures::positions);
        cases.addPicture("arrays.colors", VertexPictureRules.ARRAYS, ArrayPictures::colors);
        cases.addPicture("arrays.normals", VertexPictureRules.ARRAYS, ArrayPictures::normals);
        cases.addPicture("arrays.texture-coordinates", VertexPictureRules.ARRAYS, ArrayPictures::textureCoordinates);
        cases.addPicture(
                "texture.projective", TexturePictureRules.PROJECTIVE_TEXTURE, ArrayPictures::projectiveCoordinates);
        cases.addPicture("arrays.draws", VertexPictureRules.ARRAYS, ArrayPictures::draws);
        cases.addPicture("transform.model-view", TransformPictureRules.TRANSFORM, TransformPictures::modelView);
        cases.addPicture("transform.projection", TransformPictureRules.TRANSFORM, TransformPictures::projection);
        cases.addPicture("transform.viewport", TransformPictureRules.VIEWPORT, TransformPictures::viewport);
        cases.addPicture("transform.normals", TransformPictureRules.NORMALS, LightingPictures::normals);
        cases.addPicture("lighting.terms", LightingPictureRules.LIGHTING, LightingPictures::terms);
        cases.addPicture("lighting.alpha", LightingPictureRules.LIT_ALPHA, LightingPictures::alpha);
        cases.addPicture("lighting.each-light", LightingPictureRules.LIGHTING, LightingPictures::eachLight);
        cases.addPicture("lighting.attenuation", LightingPictureRules.LIGHTING, LightingPictures::attenuation);
        cases.addPicture("lighting.spots", LightingPictureRules.LIGHTING, LightingPictures::spots);
        cases.addPicture("lighting.two-sides", LightingPictureRules.TWO_SIDES, LightingPictures::twoSides);
        cases.addPicture(
                "lighting.color-material", LightingPictureRules.COLOR_MATERIAL, LightingPictures::colorMaterial);
        cases.addPicture("lighting.clamping", LightingPictureRules.COLOR_CLAMP, LightingPictures::clamping);
        cases.addPicture("clipping.view-volume", TransformPictureRules.CLIPPING, TransformPictures::viewVolume);
        cases.addPicture("clipping.planes", TransformPictureRules.CLIPPING, TransformPictures::clipPlanes);
        cases.addPicture("clipping.lines", TransformPictureRules.CLIPPING, ClippingPictures::lines);
        cases.addPicture("clipping.points", TransformPictureRules.CLIPPING, ClippingPictures::points);
    }

    private static void addPrimitives(Cases cases) {
        cases.addPicture("shading.flat", LightingPictureRules.FLAT_SHADING, TrianglePictures::flatShading);
        cases.addPicture("shading.smooth", PrimitivePictureRules.SMOOTH_SHADING, TrianglePictures::smoothShading);
        cases.addPicture("triangles.culling", PrimitivePictureRules.CULLING, TrianglePictures::culling);
        cases.addPicture(
                "triangles.polygon-offset", PrimitivePictureRules.POLYGON_OFFSET, TrianglePictures::polygonOffset);
        cases.addPicture("points.sizes", PrimitivePictureRules.POINT_SIZE, PointPictures::sizes);
        cases.addPicture("points.placement", PrimitivePictureRules.POINT_PLACE, PointPictures::placement);
        cases.addPicture("points.size-rounding", PrimitivePictureRules.POINT_SIZE, PointPictures::rounding);
        cases.addPicture("points.size-arrays", PrimitivePictureRules.POINT_SIZE, PointPictures::sizeArrays);
        cases.addPicture("points.attenuation", PrimitivePictureRules.POINT_ATTENUATION, PointPictures::attenuation);
        cases.addPicture("points.eye-distance", PrimitivePictureRules.POINT_ATTENUATION, PointPictures::eyeDistance);
        cases.addPicture("points.sprites", PrimitivePictureRules.POINT_SPRITE, PointPictures::sprites);
        cases.addPicture(
                "points.mipmapped-sprites", PrimitivePictureRules.POINT_SPRITE, PointPictures::mipmappedSprites);
        cases.addPicture(
                "points.triangles-among-sprites",
                PrimitivePictureRules.POINT_SPRITE,
                PointPictures::trianglesAmongSprites);
        cases.addPicture("points.smooth", PrimitivePictureRules.SMOOTH_POINT, PointPictures::smooth);
        cases.addPicture(
                "points.translucent-smooth", PrimitivePictureRules.SMOOTH_POINT, PointPictures::translucentSmooth);
        cases.addPicture("lines.thin", PrimitivePictureRules.LINES, LinePictures::thin);
        cases.addPicture("lines.wide", PrimitivePictureRules.LINE_WIDTH, LinePictures::wide);
        cases.addPicture("lines.fewest-vertices", PrimitivePictureRules.LINES, LinePictures::fewestVertices);
        cases.addPicture("lines.smooth-thin", PrimitivePictureRules.LINES, LinePictures::smoothThin);
        cases.addPicture("lines.smooth-wide", PrimitivePictureRules.LINE_WIDTH, LinePictures::smoothWide);
        Cases multisampled = cases.on(MULTISAMPLED).under("multisample");
        multisampled.addPicture("triangles", PrimitivePictureRules.MULTISAMPLING, MultisamplePictures::triangles);
        multisampled.addPicture("disabled", PrimitivePictureRules.MULTISAMPLING, MultisamplePictures::disabled);
        multisampled.addPicture("points", PrimitivePictureRules.MULTISAMPLE_POINT, PointPictures::multisampled);
        multisampled.addPicture("point-fade", PrimitivePictureRules.POINT_FADE, MultisamplePictures::pointFade);
        multisampled.addPicture("lines", PrimitivePictureRules.MULTISAMPLE_LINE, LinePictures::multisampled);
        multisampled.addPicture("coverage", FragmentPictureRules.SAMPLE_COVERAGE, MultisamplePictures::coverage);
        multisampled.addPicture("alpha-to-one", FragmentPictureRules.SAMPLE_COVERAGE, MultisamplePictures::alphaToOne);
        Cases rectangles = cases.about(Extension.DRAW_TEXTURE).under("draw-texture");
        rectangles.addPicture("rectangles", PrimitivePictureRules.DRAW_TEXTURE, DrawTexturePictures::rectangles);
        rectangles.addPicture("viewport", PrimitivePictureRules.DRAW_TEXTURE_PLACE, DrawTexturePictures::viewport);
        rectangles.addPicture("depth", PrimitivePictureRules.DRAW_TEXTURE_DEPTH, DrawTexturePictures::depth);
        rectangles.addPicture("depth-range", PrimitivePictureRules.DRAW_TEXTURE_DEPTH, DrawTexturePictures::depthRange);
        rectangles.addPicture("color", PrimitivePictureRules.DRAW_TEXTURE_COLOR, DrawTexturePictures::color);
    }

    private static void addTexturing(Cases cases) {
        cases.addPicture("texture.formats", TexturePictureRules.TEXTURE_IMAGE, ImagePictures::formats);
        cases.addPicture("texture.paletted", TexturePictureRules.PALETTED_TEXTURE, ImagePictures::paletted);
        cases.addPicture(
                "texture.paletted-levels", TexturePictureRules.PALETTED_TEXTURE, ImagePictures::palettedLevels);
        cases.addPicture("texture.sub-images", TexturePictureRules.TEXTURE_UPDATE, ImagePictures::subImages);
        cases.addPicture("texture.copies", TexturePictureRules.TEXTURE_UPDATE, ImagePictures::copies);
        cases.addPicture("texture.magnification", TexturePictureRules.MAGNIFICATION, SamplingPictures::magnification);
        cases.addPicture("texture.switch-over", TexturePictureRules.MAGNIFICATION, SamplingPictures::switchOver);
        cases.addPicture("texture.minification", TexturePictureRules.MINIFICATION, SamplingPictures::minification);
        cases.addPicture("texture.level-selection", TexturePictureRules.MINIFICATION, SamplingPictures::levelSelection);
        cases.addPicture("texture.receding", TexturePictureRules.MINIFICATION, SamplingPictures::receding);
        cases.addPicture("texture.incomplete", TexturePictureRules.INCOMPLETE_TEXTURE, SamplingPictures::incomplete);
        cases.addPicture("texture.null", TexturePictureRules.NULL_TEXTURE, SamplingPictures::nullTexture);
        cases.addPicture("environment.functions", TexturePictureRules.TEXTURE_FUNCTION, EnvironmentPictures::functions);
        cases.addPicture("environment.units", TexturePictureRules.MULTITEXTURE, EnvironmentPictures::units);
        cases.addPicture("environment.order", TexturePictureRules.MULTITEXTURE, EnvironmentPictures::order);
        cases.addPicture("combiner.functions", TexturePictureRules.COMBINER, CombinerPictures::functions);
        cases.addPicture("combiner.sources", TexturePictureRules.COMBINER, CombinerPictures::sources);
        cases.addPicture("combiner.operands", TexturePictureRules.COMBINER, CombinerPictures::operands);
        cases.addPicture("combiner.scales", TexturePictureRules.COMBINER, CombinerPictures::scales);
    }

    private static void addFragments(Cases cases) {
        cases.addPicture("fog.modes", FragmentPictureRules.FOG, FogPictures::modes);
        cases.addPicture("tests.scissor", FragmentPictureRules.SCISSOR, FragmentTestPictures::scissor);
        cases.addPicture("tests.alpha", FragmentPictureRules.ALPHA_TEST, FragmentTestPictures::alpha);
        cases.addPicture(
                "tests.alpha-reference", FragmentPictureRules.ALPHA_TEST, FragmentTestPictures::alphaReference);
        cases.addPicture("tests.stencil", FragmentPictureRules.STENCIL_TEST, FragmentTestPictures::stencil);
        cases.addPicture("tests.depth", FragmentPictureRules.DEPTH_TEST, FragmentTestPictures::depth);
        cases.addPicture("tests.depth-range", TransformPictureRules.DEPTH_RANGE, FragmentTestPictures::depthRange);
        cases.addPicture("tests.depth-of-primitives", FragmentPictureRules.DEPTH_TEST, OverlapPictures::depths);
        cases.addPicture("write.large-draws", VertexPictureRules.ORDER, OverlapPictures::large);
        cases.addPicture("write.order", VertexPictureRules.ORDER, OverlapPictures::order);
        cases.addPicture("write.logic-ops", FragmentPictureRules.LOGIC_OP, WritePictures::logicOps);
        cases.addPicture(
                "write.logic-op-over-blending", FragmentPictureRules.LOGIC_OP, WritePictures::logicOpOverBlending);
        cases.addPicture("write.dither", FragmentPictureRules.DITHER, WritePictures::dither);
        cases.addPicture("write.color-masks", FragmentPictureRules.WRITE_MASK, WritePictures::colorMasks);
        cases.addPicture("write.depth-mask", FragmentPictureRules.WRITE_MASK, WritePictures::depthMask);
        cases.addPicture("write.stencil-mask", FragmentPictureRules.WRITE_MASK, WritePictures::stencilMask);
        cases.addPicture("clear.color", FragmentPictureRules.CLEAR, WritePictures::colorClears);
        cases.addPicture("clear.depth", FragmentPictureRules.CLEAR, WritePictures::depthClears);
        cases.addPicture("clear.stencil", FragmentPictureRules.CLEAR, WritePictures::stencilClears);
    }
}
