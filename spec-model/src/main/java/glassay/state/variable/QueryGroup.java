package glassay.state.variable;

import java.util.List;

/** How a variable is addressed: by which query, and in which of a context's state vectors. */
public enum QueryGroup {
    CONTEXT(Scope.CONTEXT, ""),
    UNIT(Scope.ACTIVE_UNIT, ""),
    CLIENT_UNIT(Scope.CLIENT_ACTIVE_UNIT, ""),
    ENABLE(Scope.CONTEXT, "enable."),
    UNIT_ENABLE(Scope.ACTIVE_UNIT, "enable."),
    CLIENT_ENABLE(Scope.CONTEXT, "enable."),
    CLIENT_UNIT_ENABLE(Scope.CLIENT_ACTIVE_UNIT, "enable."),
    MATERIAL(Scope.CONTEXT, "material."),
    TEX_ENV(Scope.ACTIVE_UNIT, "tex-env."),
    POINT_SPRITE(Scope.ACTIVE_UNIT, "tex-env."),
    TEX_GEN(Scope.ACTIVE_UNIT, "texgen."),
    LIGHT(Scope.NAMED, "light."),
    LIGHT_ENABLE(Scope.NAMED, "enable."),
    CLIP_PLANE(Scope.NAMED, ""),
    CLIP_PLANE_ENABLE(Scope.NAMED, "enable."),
    TEX_PARAMETER(Scope.NAMED, "texture.");

    /** The groups that {@code glEnable} reaches by a token of their own. */
    public static final List<QueryGroup> SERVER_ENABLES = List.of(ENABLE, UNIT_ENABLE);

    public static final List<QueryGroup> CLIENT_ENABLES = List.of(CLIENT_ENABLE, CLIENT_UNIT_ENABLE);

    /** The groups that the simple getters reach, apart from the enables. */
    public static final List<QueryGroup> SIMPLE = List.of(CONTEXT, UNIT, CLIENT_UNIT);

    /** Which copy of a variable a command means. */
    public enum Scope {
        CONTEXT,
        ACTIVE_UNIT,
        CLIENT_ACTIVE_UNIT,
        /** The command names the light, plane or texture. */
        NAMED
    }

    private final Scope scope;
    private final String idPrefix;

    QueryGroup(Scope scope, String idPrefix) {
        this.scope = scope;
        this.idPrefix = idPrefix;
    }

    public Scope scope() {
        return scope;
    }

    public String idPrefix() {
        return idPrefix;
    }
}
