package glassay.binding;

import static glassay.api.Gles.*;

import glassay.api.Command;
import glassay.api.Token;
import glassay.state.DeviceCapabilities;
import glassay.state.Limit;
import glassay.state.StateTable;
import glassay.state.image.Channel;
import glassay.state.token.AttachmentParameter;
import glassay.state.token.FramebufferValue;
import glassay.state.token.RenderbufferParameter;
import glassay.state.variable.QueryGroup;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** How many values go with a {@code pname}. */
public final class ValueCounts {
    private static final List<QueryGroup> SIMPLE_GETTERS = Stream.of(
                    QueryGroup.SIMPLE, QueryGroup.SERVER_ENABLES, QueryGroup.CLIENT_ENABLES)
            .flatMap(List::stream)
            .toList();

    private ValueCounts() {}

    /** Empty if the command has no such parameter on this implementation. */
    public static OptionalInt of(Command command, int pname, DeviceCapabilities capabilities) {
        return switch (command) {
            case GET -> simple(pname, capabilities);
            case LIGHT, GET_LIGHT -> stored(List.of(QueryGroup.LIGHT), pname, capabilities);
            case MATERIAL ->
                stored(
                        List.of(QueryGroup.MATERIAL),
                        pname == GL_AMBIENT_AND_DIFFUSE ? GL_AMBIENT : pname,
                        capabilities);
            case GET_MATERIAL -> stored(List.of(QueryGroup.MATERIAL), pname, capabilities);
            case TEX_PARAMETER, GET_TEX_PARAMETER -> stored(List.of(QueryGroup.TEX_PARAMETER), pname, capabilities);
            case TEX_ENV, GET_TEX_ENV ->
                stored(List.of(QueryGroup.TEX_ENV, QueryGroup.POINT_SPRITE), pname, capabilities);
            case TEX_GEN, GET_TEX_GEN -> one(pname == GL_TEXTURE_GEN_MODE);
            case LIGHT_MODEL -> among(pname, capabilities, GL_LIGHT_MODEL_AMBIENT, GL_LIGHT_MODEL_TWO_SIDE);
            case FOG -> among(pname, capabilities, GL_FOG_MODE, GL_FOG_DENSITY, GL_FOG_START, GL_FOG_END, GL_FOG_COLOR);
            case POINT_PARAMETER ->
                among(
                        pname,
                        capabilities,
                        GL_POINT_SIZE_MIN,
                        GL_POINT_SIZE_MAX,
                        GL_POINT_FADE_THRESHOLD_SIZE,
                        GL_POINT_DISTANCE_ATTENUATION);
            case GET_BUFFER_PARAMETER -> one(pname == GL_BUFFER_SIZE || pname == GL_BUFFER_USAGE);
            case GET_RENDERBUFFER_PARAMETER ->
                one(Token.decode(RenderbufferParameter.class, pname).isPresent()
                        || Channel.ofRenderbufferQuery(pname).isPresent());
            case GET_ATTACHMENT_PARAMETER ->
                one(Token.decode(AttachmentParameter.class, pname).isPresent());
            default -> throw new IllegalArgumentException(command + " has no values that depend on a pname");
        };
    }

    private static OptionalInt simple(int pname, DeviceCapabilities capabilities) {
        OptionalInt stored = stored(SIMPLE_GETTERS, pname, capabilities);
        if (stored.isPresent()) {
            return stored;
        }
        if (pname == GL_COMPRESSED_TEXTURE_FORMATS) {
            return OptionalInt.of(capabilities.limit(Limit.NUM_COMPRESSED_TEXTURE_FORMATS));
        }
        return Limit.of(pname)
                .filter(capabilities.limits()::containsKey)
                .map(limit -> OptionalInt.of(limit.count()))
                .orElseGet(() -> one(capabilities.light(pname).isPresent()
                        || capabilities.clipPlane(pname).isPresent()
                        || Channel.ofFramebufferQuery(pname).isPresent()
                        || Token.decode(FramebufferValue.class, pname).isPresent()));
    }

    private static OptionalInt among(int pname, DeviceCapabilities capabilities, int... accepted) {
        return Arrays.stream(accepted).anyMatch(each -> each == pname)
                ? stored(QueryGroup.SIMPLE, pname, capabilities)
                : OptionalInt.empty();
    }

    private static OptionalInt stored(List<QueryGroup> groups, int pname, DeviceCapabilities capabilities) {
        return StateTable.find(groups, pname)
                .filter(variable -> capabilities.meets(StateTable.need(variable, capabilities)))
                .map(variable -> OptionalInt.of(variable.count()))
                .orElse(OptionalInt.empty());
    }

    private static OptionalInt one(boolean known) {
        return known ? OptionalInt.of(1) : OptionalInt.empty();
    }
}
