package glassay.catalogue.query;

import static glassay.api.Gles.*;
import static glassay.catalogue.kit.Operand.numbers;
import static glassay.catalogue.kit.Operand.room;

import glassay.api.Command;
import glassay.api.TokenNames;
import glassay.catalogue.kit.Cases;
import glassay.catalogue.kit.ScriptBuilder;
import glassay.catalogue.kit.state.StateQuery;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.image.Image;
import glassay.state.image.PixelFormat;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The limits: against their minimums, and in use at the advertised maximum and one past it. */
public final class LimitCases {
    private LimitCases() {}

    public static void addTo(Cases all) {
        Cases cases = all.under("limit");
        for (Limit limit : Limit.values()) {
            String name = TokenNames.slug(limit.pname()) + ".value";
            cases.about(limit.extension())
                    .add(name, gl -> gl.sendEach(Command.GET, limit.pname(), room(limit.count())));
        }
        cases.addEachGetter("compressed-texture-formats", (gl, getter) -> {
            int count = gl.limit(Limit.NUM_COMPRESSED_TEXTURE_FORMATS);
            gl.send(getter, GL_COMPRESSED_TEXTURE_FORMATS, room(count));
        });
        cases.add("max-viewport-dims.clamps", gl -> {
            int width = (int) gl.capabilities().limit(Limit.MAX_VIEWPORT_DIMS, 0);
            int height = (int) gl.capabilities().limit(Limit.MAX_VIEWPORT_DIMS, 1);
            for (int past : List.of(0, 1)) {
                gl.glViewport(1, 2, (int) Math.min((long) width + past, Integer.MAX_VALUE), 3);
                StateQuery.ask(gl, GL_VIEWPORT);
                gl.glViewport(4, 5, 6, (int) Math.min((long) height + past, Integer.MAX_VALUE));
                StateQuery.ask(gl, GL_VIEWPORT);
            }
        });

        Range lights = new Range(cases.under("max-lights"), GL_LIGHT0, device -> device.limit(Limit.MAX_LIGHTS));
        lights.add(Command.LIGHT, GL_SPOT_EXPONENT, numbers(3));
        lights.add(Command.GET_LIGHT, GL_SPOT_EXPONENT, room(1));
        Range planes = new Range(
                cases.under("max-clip-planes"), GL_CLIP_PLANE0, device -> device.limit(Limit.MAX_CLIP_PLANES));
        planes.add(Command.CLIP_PLANE, numbers(1, 2, 3, 4));
        planes.add(Command.GET_CLIP_PLANE, room(4));
        for (Range range : List.of(lights, planes)) {
            List.of(Command.ENABLE, Command.DISABLE, Command.IS_ENABLED).forEach(range::add);
            range.add(Command.GET, room(1));
        }
        Range units = new Range(cases.under("max-texture-units"), GL_TEXTURE0, DeviceCapabilities::textureUnits);
        List.of(Command.ACTIVE_TEXTURE, Command.CLIENT_ACTIVE_TEXTURE).forEach(units::add);
        addTextureSize(cases.under("max-texture-size"));
    }

    /** Consecutive tokens, of which the implementation has some number. */
    private record Range(Cases cases, int first, ToIntFunction<DeviceCapabilities> count) {
        /** The command takes the last token, and refuses the next. */
        void add(Command command, Object... rest) {
            cases.add("past-last." + command.stem(), gl -> {
                int pastLast = first + count.applyAsInt(gl.capabilities());
                for (int token : List.of(pastLast - 1, pastLast)) {
                    gl.sendEach(
                            command,
                            Stream.concat(Stream.of(token), Stream.of(rest)).toArray());
                    StateQuery.ask(gl, GL_ACTIVE_TEXTURE, GL_CLIENT_ACTIVE_TEXTURE);
                }
            });
        }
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
