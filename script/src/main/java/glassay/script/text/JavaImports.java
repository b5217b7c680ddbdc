package glassay.script.text;

import glassay.api.ApiDeclarations;
import glassay.api.EglNames;
import glassay.api.Flavour;
import glassay.api.TokenNames;
import java.lang.reflect.Field;
import java.nio.Buffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.microedition.khronos.egl.EGL;
import javax.microedition.khronos.opengles.GL;

/** The imports and the local constants that the members of a reproducer need. */
final class JavaImports {
    private static final Pattern TOKEN = Pattern.compile("\\bE?GL_\\w+");
    private static final Pattern TYPE = Pattern.compile(
            "\\b(E?GL(1[01]\\w*|Config|Context|Display|Surface)?|(Byte|Short|Int|Float)?Buffer|ByteOrder)\\b");
    private static final Pattern NOT_CODE = Pattern.compile("\"[^\"\n]*+\"|//.*+|/?\\*\\* .*+|(?m)^ *\\* .*+");

    /** Sun's flavour gives these numbers of its own. */
    private static final Pattern CUBE_FACE = Pattern.compile("GL_TEXTURE_CUBE_MAP_(POSITIVE|NEGATIVE)_.");

    private final SortedSet<String> imports = new TreeSet<>();
    /** They stand in for static imports, which Java 1.3 lacks. */
    private final SortedSet<String> shortNames = new TreeSet<>();

    private final SortedSet<String> constants = new TreeSet<>();

    JavaImports(String members) {
        String code = NOT_CODE.matcher(members).replaceAll("");
        TOKEN.matcher(code).results().map(MatchResult::group).distinct().forEach(this::addToken);
        TYPE.matcher(code + paragraph(shortNames))
                .results()
                .map(MatchResult::group)
                .forEach(type -> imports.add("import "
                        + (type.startsWith("GL") ? GL.class : type.startsWith("EGL") ? EGL.class : Buffer.class)
                                .getPackageName()
                        + "." + type + ";\n"));
    }

    private void addToken(String name) {
        Optional<Field> declared = ApiDeclarations.TYPES.stream()
                .flatMap(api -> Arrays.stream(api.getDeclaredFields()))
                .filter(field -> field.getName().equals(name) && Flavour.MIXED.owes(qualified(field)))
                .findFirst();
        if (declared.isPresent() && !CUBE_FACE.matcher(name).matches()) {
            shortNames.add("private static final " + declared.get().getType().getSimpleName() + " " + name + " = "
                    + qualified(declared.get()) + ";\n");
        } else {
            int code = TokenNames.code(name).or(() -> EglNames.code(name)).orElseThrow();
            constants.add("private static final int " + name + " = " + TokenNames.hex(code) + ";\n");
        }
    }

    private static String qualified(Field field) {
        return field.getDeclaringClass().getSimpleName() + "." + field.getName();
    }

    String statements() {
        return paragraph(imports);
    }

    String constants() {
        return paragraph(shortNames)
                + (constants.isEmpty() ? "" : "// Khronos's numbers, which not every copy of the API declares.\n")
                + paragraph(constants);
    }

    private static String paragraph(Collection<String> lines) {
        return String.join("", lines) + (lines.isEmpty() ? "" : "\n");
    }
}
