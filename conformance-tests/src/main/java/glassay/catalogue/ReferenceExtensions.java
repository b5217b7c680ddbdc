package glassay.catalogue;

import glassay.api.Extension;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;

/** The sets of extensions with which the reference, between them, meets every rule. */
public final class ReferenceExtensions {
    public static final Set<Extension> ALL = Collections.unmodifiableSet(EnumSet.allOf(Extension.class));

    public static final Set<Extension> NONE = Set.of();

    /** Some rules apply only where an extension stands without the others that widen it. */
    public static final Set<Extension> SOME = Extension.PACK.stream()
            .filter(extension -> extension != Extension.BLEND_EQUATION_SEPARATE)
            .collect(Collectors.toUnmodifiableSet());

    /** The only picture that meets its rule with fewer extensions and not with all: OES_required_internalformat overrules it. */
    public static final String OVERRULED_PICTURE = "picture.texture.mixed-types";

    private ReferenceExtensions() {}
}
