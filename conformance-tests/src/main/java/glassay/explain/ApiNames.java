package glassay.explain;

import glassay.api.Command;
import glassay.api.EglNames;
import glassay.api.EntryPoint;
import glassay.api.OtherTokens;
import glassay.api.Signature;
import glassay.api.TokenNames;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.microedition.khronos.egl.EGL10;
import javax.microedition.khronos.egl.EGL11;
import javax.microedition.khronos.opengles.GL10;
import javax.microedition.khronos.opengles.GL10Ext;
import javax.microedition.khronos.opengles.GL11;
import javax.microedition.khronos.opengles.GL11Ext;
import javax.microedition.khronos.opengles.GL11ExtensionPack;

/** The methods and constants of JSR 239 by name, as its interfaces declare them. */
final class ApiNames {
    private static final List<Class<?>> INTERFACES = List.of(
            GL10.class, GL10Ext.class, GL11.class, GL11Ext.class, GL11ExtensionPack.class, EGL10.class, EGL11.class);

    /** Every declaration of each method's name. */
    static final Map<String, List<Method>> METHODS = INTERFACES.stream()
            .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
            .collect(Collectors.groupingBy(Method::getName, TreeMap::new, Collectors.toList()));

    /** The same for the constants, with the Khronos tokens that the JSR lacks. */
    static final Map<String, List<Field>> CONSTANTS = Stream.concat(INTERFACES.stream(), Stream.of(OtherTokens.class))
            .flatMap(type -> Arrays.stream(type.getDeclaredFields()))
            .collect(Collectors.groupingBy(Field::getName, TreeMap::new, Collectors.toList()));

    /** For each GL command its methods' names, under their common stem or the only one. */
    static final Map<String, List<String>> FAMILIES =
            Arrays.stream(Command.values()).collect(Collectors.toMap(ApiNames::familyName, ApiNames::names));

    private ApiNames() {}

    /** Empty for those of EGL's constants that are objects. */
    static Optional<Integer> value(String constant) {
        return TokenNames.code(constant).or(() -> EglNames.code(constant));
    }

    static Optional<EntryPoint> entryPoint(Method method) {
        return EntryPoint.find(Signature.of(method));
    }

    /** The names of some methods' families, in order. */
    static List<String> families(Collection<String> methods) {
        return methods.stream()
                .distinct()
                .map(name -> METHODS.getOrDefault(name, List.of()).stream()
                        .findFirst()
                        .flatMap(ApiNames::entryPoint)
                        .map(entry -> familyName(entry.command()))
                        .orElse(name))
                .distinct()
                .sorted()
                .toList();
    }

    private static String familyName(Command command) {
        List<String> names = names(command);
        return names.size() == 1 ? names.get(0) : command.stem();
    }

    static List<String> names(Command command) {
        return EntryPoint.of(command).stream().map(EntryPoint::name).distinct().toList();
    }
}
