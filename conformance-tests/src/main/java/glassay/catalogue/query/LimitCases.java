package glassay.catalogue.query;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.numbers;
import static glassay.catalogue.kit.Operand.room;

import glassay.api.Command;
import glassay.api.TokenNames;
import glassay.catalogue.kit.CallForm;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.state.Limit;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The limits: against their minimums, and in use at the advertised maximum and one past it. */
public final class LimitCases {
    private LimitCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("limit");
        for (Limit limit : Limit.values()) {
            cases.about(limit.extension())
                    .add(
                            TokenNames.slug(limit.pname()) + ".value",
                            gl -> CallForm.plain(Command.GET)
                                    .forEach(getter -> gl.send(getter, limit.pname(), room(limit.count()))));
        }
        for (CallForm getter : CallForm.plain(Command.GET)) {
            cases.add(
                    "compressed-texture-formats." + getter.entry().name(),
                    gl -> gl.send(
                            getter,
                            GL_COMPRESSED_TEXTURE_FORMATS,
                            room(gl.limit(Limit.NUM_COMPRESSED_TEXTURE_FORMATS))));
        }
        cases.add("max-viewport-dims.clamps", gl -> {
            int width = (int) gl.profile().limit(Limit.MAX_VIEWPORT_DIMS, 0);
            int height = (int) gl.profile().limit(Limit.MAX_VIEWPORT_DIMS, 1);
            for (int past : List.of(0, 1)) {
                gl.glViewport(1, 2, (int) Math.min((long) width + past, Integer.MAX_VALUE), 3);
                StateQuery.ask(gl, GL_VIEWPORT);
                gl.glViewport(4, 5, 6, (int) Math.min((long) height + past, Integer.MAX_VALUE));
                StateQuery.ask(gl, GL_VIEWPORT);
            }
        });
        addPastLast(
                cases.under("max-lights"),
                gl -> GL_LIGHT0 + gl.limit(Limit.MAX_LIGHTS),
                Map.of(
                        Command.LIGHT, List.of(GL_SPOT_EXPONENT, numbers(3)),
                        Command.GET_LIGHT, List.of(GL_SPOT_EXPONENT, room(1)),
                        Command.ENABLE, List.of(),
                        Command.DISABLE, List.of(),
                        Command.IS_ENABLED, List.of(),
                        Command.GET, List.of(room(1))));
        addPastLast(
                cases.under("max-clip-planes"),
                gl -> GL_CLIP_PLANE0 + gl.limit(Limit.MAX_CLIP_PLANES),
                Map.of(
                        Command.CLIP_PLANE, List.of(numbers(1, 2, 3, 4)),
                        Command.GET_CLIP_PLANE, List.of(room(4)),
                        Command.ENABLE, List.of(),
                        Command.DISABLE, List.of(),
                        Command.IS_ENABLED, List.of(),
                        Command.GET, List.of(room(1))));
        addPastLast(
                cases.under("max-texture-units"),
                gl -> GL_TEXTURE0 + gl.profile().textureUnits(),
                Map.of(
                        Command.ACTIVE_TEXTURE, List.of(),
                        Command.CLIENT_ACTIVE_TEXTURE, List.of()));
        addTextureSize(cases.under("max-texture-size"));
    }

    /** Each command takes the token before the given one, and refuses that one. */
    private static void addPastLast(
            Cases limit, ToIntFunction<ScriptBuilder> pastLast, Map<Command, List<?>> commands) {
        commands.forEach((command, rest) -> limit.add("past-last." + command.stem(), gl -> {
            for (int token : List.of(pastLast.applyAsInt(gl) - 1, pastLast.applyAsInt(gl))) {
                Object[] operands =
                        Stream.concat(Stream.of(token), rest.stream()).toArray();
                gl.sendEach(command, operands);
                StateQuery.ask(gl, GL_ACTIVE_TEXTURE, GL_CLIENT_ACTIVE_TEXTURE);
            }
        }));
    }

    private static void addTextureSize(Cases cases) {
        ToIntFunction<ScriptBuilder> most = gl -> gl.limit(Limit.MAX_TEXTURE_SIZE);
        cases.add("widest", gl -> blank(gl, 0, most.applyAsInt(gl), 1));
        cases.add("tallest", gl -> blank(gl, 0, 1, most.applyAsInt(gl)));
        cases.add("too-wide", gl -> blank(gl, 0, 2 * most.applyAsInt(gl), 1));
        cases.add("too-tall", gl -> blank(gl, 0, 1, 2 * most.applyAsInt(gl)));
        cases.add("every-level", gl -> {
            for (int level = 0; most.applyAsInt(gl) >> level > 0; level++) {
                blank(gl, level, most.applyAsInt(gl) >> level, 1);
            }
        });
        cases.add("past-last-level", gl -> blank(gl, Image.log2(most.applyAsInt(gl)) + 1, 1, 1));
        cases.add("widest-at-level-1", gl -> blank(gl, 1, most.applyAsInt(gl), 1));
    }

    private static void blank(ScriptBuilder gl, int level, int width, int height) {
        gl.blankImage(GL_TEXTURE_2D, level, PixelFormat.RGBA_8888, width, height);
    }
}
