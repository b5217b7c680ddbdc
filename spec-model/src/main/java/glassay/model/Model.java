package glassay.model;

import static glassay.rule.Document.ES;

import glassay.api.Command;
import glassay.engine.Request;
import glassay.model.base.Chapter;
import glassay.model.base.Conversions;
import glassay.model.base.ErrorFlags;
import glassay.model.base.SizeRules;
import glassay.model.fragment.Blending;
import glassay.model.fragment.FragmentPictureRules;
import glassay.model.fragment.FragmentTests;
import glassay.model.framebuffer.Completeness;
import glassay.model.framebuffer.FramebufferPictureRules;
import glassay.model.framebuffer.FramebufferQueries;
import glassay.model.framebuffer.Framebuffers;
import glassay.model.framebuffer.Renderbuffers;
import glassay.model.framebuffer.Resolutions;
import glassay.model.lighting.Lighting;
import glassay.model.lighting.LightingPictureRules;
import glassay.model.pixel.PixelStorage;
import glassay.model.pixel.Reads;
import glassay.model.primitive.Drawing;
import glassay.model.primitive.PrimitivePictureRules;
import glassay.model.primitive.Primitives;
import glassay.model.primitive.UnspecifiedDraws;
import glassay.model.query.EnablesAndHints;
import glassay.model.query.Limits;
import glassay.model.query.SimpleQueries;
import glassay.model.query.Strings;
import glassay.model.texture.CubeMapPictureRules;
import glassay.model.texture.ImageArguments;
import glassay.model.texture.MipmapGeneration;
import glassay.model.texture.TextureCoordinates;
import glassay.model.texture.TextureEnvironment;
import glassay.model.texture.TextureImages;
import glassay.model.texture.TextureObjects;
import glassay.model.texture.TexturePictureRules;
import glassay.model.transform.Clipping;
import glassay.model.transform.Matrices;
import glassay.model.transform.TransformPictureRules;
import glassay.model.vertex.Buffers;
import glassay.model.vertex.CurrentValues;
import glassay.model.vertex.VertexArrays;
import glassay.model.vertex.VertexPictureRules;
import glassay.outcome.Decisions;
import glassay.outcome.Outcome;
import glassay.outcome.Outcomes;
import glassay.outcome.TokenRules;
import glassay.outcome.Validation;
import glassay.raster.Rasterizer;
import glassay.raster.Renderer;
import glassay.rule.Rule;
import glassay.state.Attribute;
import glassay.state.ContextState;
import glassay.state.StateTable;
import glassay.state.token.AttachmentPoint;
import glassay.state.token.GlError;
import glassay.state.value.ColorMask;
import java.util.List;
import java.util.Optional;

/** One context of the executable specification. It sends each command to the area that defines it. */
public final class Model {
    static final Rule NOT_FINITE = Rule.undefined(
            "number.not-finite",
            "NaN and infinity give unspecified results, but must not end the program.",
            ES.section("2.1.1"));
    static final Rule SYNCHRONIZE = Rule.required(
            "flush.no-error",
            "glFlush and glFinish give no error and change no state.",
            ES.section("5.1")
                    .inferred(
                            "The section gives these commands no error and no state, and by §2.5 there are no errors but those described."));

    private final ContextState state;
    private final ErrorFlags errors = new ErrorFlags();
    private final CurrentValues current;
    private final VertexArrays arrays;
    private final Buffers buffers;
    private final Matrices matrices;
    private final Clipping clipping;
    private final Lighting lighting;
    private final Primitives primitives;
    private final Drawing drawing;
    private final TextureObjects textures;
    private final TextureEnvironment environment;
    private final TextureCoordinates texGen;
    private final TextureImages images;
    private final MipmapGeneration mipmaps;
    private final PixelStorage pixelStorage;
    private final Reads reads;
    private final FragmentTests tests;
    private final Blending blending;
    private final Renderbuffers renderbuffers;
    private final Framebuffers framebuffers;
    private final Completeness completeness;
    private final EnablesAndHints switches;
    private final SimpleQueries queries;
    private final Strings strings;

    /** The classes of the GL model that declare rules. The rule book has every rule in their static fields. */
    public static List<Class<?>> ruleClasses() {
        return List.of(
                Model.class,
                Chapter.class,
                Conversions.class,
                ErrorFlags.class,
                Blending.class,
                FragmentTests.class,
                Completeness.class,
                FramebufferQueries.class,
                Framebuffers.class,
                Renderbuffers.class,
                Resolutions.class,
                Lighting.class,
                VertexPictureRules.class,
                SizeRules.class,
                TransformPictureRules.class,
                LightingPictureRules.class,
                PrimitivePictureRules.class,
                TexturePictureRules.class,
                CubeMapPictureRules.class,
                FragmentPictureRules.class,
                FramebufferPictureRules.class,
                PixelStorage.class,
                Reads.class,
                Drawing.class,
                UnspecifiedDraws.class,
                Primitives.class,
                Limits.class,
                SimpleQueries.class,
                Strings.class,
                EnablesAndHints.class,
                ImageArguments.class,
                MipmapGeneration.class,
                TextureCoordinates.class,
                TextureEnvironment.class,
                TextureImages.class,
                TextureObjects.class,
                Clipping.class,
                Matrices.class,
                Buffers.class,
                CurrentValues.class,
                VertexArrays.class,
                TokenRules.class,
                Validation.class);
    }

    public Model(ContextState state, Decisions decisions) {
        this(state, decisions, new Rasterizer(state));
    }

    public Model(ContextState state, Decisions decisions, Renderer renderer) {
        this.state = state;
        Resolutions resolutions = new Resolutions(state, decisions, renderer);
        completeness = new Completeness(state, decisions);
        current = new CurrentValues(state, decisions);
        arrays = new VertexArrays(state, decisions);
        buffers = new Buffers(state, decisions);
        matrices = new Matrices(state, decisions);
        clipping = new Clipping(state, decisions);
        lighting = new Lighting(state, decisions, current);
        primitives = new Primitives(state, decisions);
        drawing = new Drawing(state, decisions, completeness, current, renderer);
        pixelStorage = new PixelStorage(state, decisions);
        reads = new Reads(state, decisions, completeness, renderer);
        textures = new TextureObjects(state, decisions);
        environment = new TextureEnvironment(state, decisions);
        texGen = new TextureCoordinates(state, decisions);
        mipmaps = new MipmapGeneration(state, decisions, resolutions, renderer);
        images = new TextureImages(state, decisions, resolutions, reads, mipmaps, renderer);
        tests = new FragmentTests(state, decisions);
        blending = new Blending(state, decisions);
        renderbuffers = new Renderbuffers(state, decisions, resolutions);
        framebuffers = new Framebuffers(state, decisions);
        switches = new EnablesAndHints(state, decisions, current);
        queries = new SimpleQueries(
                state, decisions, switches, new FramebufferQueries(state, decisions, completeness, resolutions), reads);
        strings = new Strings(state, decisions);
    }

    public ContextState state() {
        return state;
    }

    public ErrorFlags errors() {
        return errors;
    }

    /** Everything that a call may do. Nothing changes until one outcome's effect is run. */
    public Outcomes outcomes(Request request) {
        Outcomes outcomes = dispatch(request);
        // A bad token is refused before any number is looked at.
        boolean defined = request.isFinite()
                || outcomes.allowed().stream()
                        .allMatch(outcome -> outcome.error().equals(Optional.of(GlError.INVALID_ENUM)));
        return defined ? outcomes : outcomes.undefined(NOT_FINITE);
    }

    private Outcomes dispatch(Request r) {
        return switch (r.command()) {
            case GET_ERROR -> errors.getError();
            case GET -> queries.get(r.integer(0), r.format());
            case GET_STRING -> strings.get(r.integer(0));
            case ENABLE, DISABLE -> switches.enable(r.integer(0), r.command() == Command.ENABLE);
            case ENABLE_CLIENT_STATE, DISABLE_CLIENT_STATE ->
                switches.enableClient(r.integer(0), r.command() == Command.ENABLE_CLIENT_STATE);
            case IS_ENABLED -> switches.isEnabled(r.integer(0));
            case HINT -> switches.hint(r.integer(0), r.integer(1));
            case FLUSH, FINISH -> Outcomes.of(Outcome.success(SYNCHRONIZE, () -> {}));

            case COLOR -> current.color(r.values(0));
            case NORMAL -> current.normal(r.values(0));
            case MULTI_TEX_COORD -> current.texCoord(r.integer(0), r.values(1));
            case CLIENT_ACTIVE_TEXTURE -> arrays.clientActiveTexture(r.integer(0));
            case VERTEX_POINTER -> arrays.pointer(Attribute.VERTEX, r);
            case NORMAL_POINTER -> arrays.pointer(Attribute.NORMAL, r);
            case COLOR_POINTER -> arrays.pointer(Attribute.COLOR, r);
            case POINT_SIZE_POINTER -> arrays.pointer(Attribute.POINT_SIZE, r);
            case TEX_COORD_POINTER -> arrays.pointer(Attribute.TEXTURE_COORD, r);
            case MATRIX_INDEX_POINTER -> arrays.pointer(Attribute.MATRIX_INDEX, r);
            case WEIGHT_POINTER -> arrays.pointer(Attribute.WEIGHT, r);
            case GET_POINTER -> arrays.getPointer(r.integer(0));
            case DRAW_ARRAYS -> drawing.arrays(r.integer(0), r.integer(1), r.integer(2));
            case DRAW_ELEMENTS ->
                drawing.elements(
                        r.integer(0),
                        r.integer(1),
                        r.integer(2),
                        r.pointer(3, state.get(StateTable.ELEMENT_ARRAY_BUFFER)));
            case DRAW_TEX -> drawing.texture(r.values(0));
            case CLEAR -> drawing.clear(r.integer(0));

            case GEN_BUFFERS -> buffers.names().generate(r.integer(0));
            case DELETE_BUFFERS -> buffers.names().delete(r.integer(0), r.values(1));
            case IS_BUFFER -> buffers.names().exists(r.integer(0));
            case BIND_BUFFER -> buffers.bind(r.integer(0), r.integer(1));
            case BUFFER_DATA -> buffers.data(r.integer(0), r.integer(1), r.memory(2), r.integer(3));
            case BUFFER_SUB_DATA ->
                buffers.subData(
                        r.integer(0), r.integer(1), r.integer(2), r.memory(3).orElseThrow());
            case GET_BUFFER_PARAMETER -> buffers.getParameter(r.integer(0), r.integer(1));

            case VIEWPORT -> clipping.viewport(r.box(0));
            case DEPTH_RANGE -> clipping.depthRange(r.values(0));
            case CLIP_PLANE -> clipping.clipPlane(r.integer(0), r.values(1));
            case GET_CLIP_PLANE -> clipping.getClipPlane(r.integer(0), r.format());
            case MATRIX_MODE -> matrices.mode(r.integer(0));
            case LOAD_IDENTITY -> matrices.loadIdentity();
            case LOAD_MATRIX -> matrices.load(r.values(0));
            case MULT_MATRIX -> matrices.multiply(r.values(0));
            case ROTATE -> matrices.rotate(r.values(0));
            case TRANSLATE -> matrices.translate(r.values(0));
            case SCALE -> matrices.scale(r.values(0));
            case FRUSTUM -> matrices.frustum(r.values(0));
            case ORTHO -> matrices.ortho(r.values(0));
            case PUSH_MATRIX -> matrices.push();
            case POP_MATRIX -> matrices.pop();
            case QUERY_CURRENT_MATRIX -> matrices.query();
            case CURRENT_PALETTE_MATRIX -> matrices.currentPaletteMatrix(r.integer(0));
            case LOAD_PALETTE_FROM_MODEL_VIEW -> matrices.loadPaletteFromModelView();

            case LIGHT -> lighting.light(r.integer(0), r.integer(1), r.values(2));
            case GET_LIGHT -> lighting.getLight(r.integer(0), r.integer(1), r.format());
            case MATERIAL -> lighting.material(r.integer(0), r.integer(1), r.values(2));
            case GET_MATERIAL -> lighting.getMaterial(r.integer(0), r.integer(1), r.format());
            case LIGHT_MODEL -> lighting.lightModel(r.integer(0), r.values(1));
            case SHADE_MODEL -> lighting.shadeModel(r.integer(0));

            case POINT_SIZE -> primitives.pointSize(r.values(0).number(0));
            case POINT_PARAMETER -> primitives.pointParameter(r.integer(0), r.values(1));
            case LINE_WIDTH -> primitives.lineWidth(r.values(0).number(0));
            case FRONT_FACE -> primitives.frontFace(r.integer(0));
            case CULL_FACE -> primitives.cullFace(r.integer(0));
            case POLYGON_OFFSET -> primitives.polygonOffset(r.values(0));
            case FOG -> primitives.fog(r.integer(0), r.values(1));

            case ACTIVE_TEXTURE -> textures.activeTexture(r.integer(0));
            case GEN_TEXTURES -> textures.names().generate(r.integer(0));
            case DELETE_TEXTURES -> textures.names().delete(r.integer(0), r.values(1));
            case IS_TEXTURE -> textures.names().exists(r.integer(0));
            case BIND_TEXTURE -> textures.bind(r.integer(0), r.integer(1));
            case TEX_PARAMETER -> textures.parameter(r.integer(0), r.integer(1), r.values(2));
            case GET_TEX_PARAMETER -> textures.getParameter(r.integer(0), r.integer(1), r.format());
            case TEX_ENV -> environment.set(r.integer(0), r.integer(1), r.values(2));
            case GET_TEX_ENV -> environment.get(r.integer(0), r.integer(1), r.format());
            case TEX_GEN -> texGen.set(r.integer(0), r.integer(1), r.values(2));
            case GET_TEX_GEN -> texGen.get(r.integer(0), r.integer(1), r.format());
            case PIXEL_STORE -> pixelStorage.set(r.integer(0), r.integer(1));
            case TEX_IMAGE ->
                images.image(
                        r.integer(0),
                        r.integer(1),
                        r.integer(2),
                        r.integer(3),
                        r.integer(4),
                        r.integer(5),
                        r.integer(6),
                        r.integer(7),
                        r.memory(8));
            case TEX_SUB_IMAGE ->
                images.subImage(
                        r.integer(0),
                        r.integer(1),
                        r.box(2),
                        r.integer(6),
                        r.integer(7),
                        r.memory(8).orElseThrow());
            case COPY_TEX_IMAGE -> images.copyImage(r.integer(0), r.integer(1), r.integer(2), r.box(3), r.integer(7));
            case COPY_TEX_SUB_IMAGE ->
                images.copySubImage(r.integer(0), r.integer(1), r.integer(2), r.integer(3), r.box(4));
            case COMPRESSED_TEX_IMAGE ->
                images.compressedImage(
                        r.integer(0),
                        r.integer(1),
                        r.integer(2),
                        r.integer(3),
                        r.integer(4),
                        r.integer(5),
                        r.integer(6),
                        r.memory(7).orElseThrow());
            case COMPRESSED_TEX_SUB_IMAGE ->
                images.compressedSubImage(r.integer(0), r.integer(1), r.box(2), r.integer(6), r.integer(7));
            case GENERATE_MIPMAP -> mipmaps.generate(r.integer(0));

            case SCISSOR -> tests.scissor(r.box(0));
            case SAMPLE_COVERAGE -> tests.sampleCoverage(r.values(0).number(0), r.flag(1));
            case ALPHA_FUNC -> tests.alphaFunc(r.integer(0), r.values(1).number(0));
            case STENCIL_FUNC -> tests.stencilFunc(r.integer(0), r.integer(1), r.integer(2));
            case STENCIL_OP -> tests.stencilOp(r.integer(0), r.integer(1), r.integer(2));
            case DEPTH_FUNC -> tests.depthFunc(r.integer(0));
            case LOGIC_OP -> tests.logicOp(r.integer(0));
            case COLOR_MASK -> tests.colorMask(new ColorMask(r.flag(0), r.flag(1), r.flag(2), r.flag(3)));
            case DEPTH_MASK -> tests.depthMask(r.flag(0));
            case STENCIL_MASK -> tests.stencilMask(r.integer(0));
            case CLEAR_COLOR -> tests.clearColor(r.values(0));
            case CLEAR_DEPTH -> tests.clearDepth(r.values(0).number(0));
            case CLEAR_STENCIL -> tests.clearStencil(r.integer(0));
            case BLEND_FUNC -> blending.func(r.integer(0), r.integer(1));
            case BLEND_FUNC_SEPARATE -> blending.funcSeparate(r.integer(0), r.integer(1), r.integer(2), r.integer(3));
            case BLEND_EQUATION -> blending.equation(r.integer(0));
            case BLEND_EQUATION_SEPARATE -> blending.equationSeparate(r.integer(0), r.integer(1));
            case READ_PIXELS ->
                reads.readPixels(
                        r.box(0), r.integer(4), r.integer(5), r.memory(6).orElseThrow());

            case GEN_RENDERBUFFERS -> renderbuffers.names().generate(r.integer(0));
            case DELETE_RENDERBUFFERS -> renderbuffers.names().delete(r.integer(0), r.values(1));
            case IS_RENDERBUFFER -> renderbuffers.names().exists(r.integer(0));
            case BIND_RENDERBUFFER -> renderbuffers.bind(r.integer(0), r.integer(1));
            case RENDERBUFFER_STORAGE -> renderbuffers.storage(r.integer(0), r.integer(1), r.integer(2), r.integer(3));
            case GET_RENDERBUFFER_PARAMETER -> renderbuffers.getParameter(r.integer(0), r.integer(1));
            case GEN_FRAMEBUFFERS -> framebuffers.names().generate(r.integer(0));
            case DELETE_FRAMEBUFFERS -> framebuffers.names().delete(r.integer(0), r.values(1));
            case IS_FRAMEBUFFER -> framebuffers.names().exists(r.integer(0));
            case BIND_FRAMEBUFFER -> framebuffers.bind(r.integer(0), r.integer(1));
            case CHECK_FRAMEBUFFER_STATUS -> completeness.status(r.integer(0));
            case FRAMEBUFFER_TEXTURE ->
                framebuffers.attachTexture(
                        r.integer(0), new AttachmentPoint(r.integer(1)), r.integer(2), r.integer(3), r.integer(4));
            case FRAMEBUFFER_RENDERBUFFER ->
                framebuffers.attachRenderbuffer(
                        r.integer(0), new AttachmentPoint(r.integer(1)), r.integer(2), r.integer(3));
            case GET_ATTACHMENT_PARAMETER ->
                framebuffers.getAttachmentParameter(r.integer(0), new AttachmentPoint(r.integer(1)), r.integer(2));
        };
    }
}
