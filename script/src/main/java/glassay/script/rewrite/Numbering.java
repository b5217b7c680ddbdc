package glassay.script.rewrite;

import glassay.api.ApiDeclarations;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** How the numbers of one package's constants differ from Khronos's in an implementation's copy of the API. */
final class Numbering {
    private final Function<String, Optional<Integer>> codes;
    private final Collection<String> bits;

    /** The implementation's number by the constant's name. */
    private final Map<String, Integer> theirs = new HashMap<>();

    private final Map<Integer, Integer> khronos = new HashMap<>();

    /**
     * @param codes Khronos's number for each name of the package
     * @param bits the names of the bits of the package's one mask
     * @param isToken whether a name is a token's. The number of a bit or a flag may be a token's too
     */
    Numbering(
            ApiDeclarations api,
            Function<String, Optional<Integer>> codes,
            Collection<String> bits,
            Predicate<String> isToken) {
        this.codes = codes;
        this.bits = bits;
        Set<Integer> rightlyDeclared = new HashSet<>();
        api.constants().forEach((field, declared) -> {
            String name = field.substring(field.indexOf('.') + 1);
            codes.apply(name).ifPresent(code -> {
                if (!code.equals(declared)) {
                    theirs.put(name, declared);
                }
                if (isToken.test(name) && code.equals(declared)) {
                    rightlyDeclared.add(code);
                } else if (isToken.test(name)) {
                    khronos.put(declared, code);
                }
            });
        });
        // Where two constants share a number, it stands for the one that has it by right.
        khronos.keySet().removeAll(rightlyDeclared);
    }

    boolean isKhronos() {
        return theirs.isEmpty();
    }

    int toDeclared(String name, int code) {
        return theirs.getOrDefault(name, code);
    }

    int toKhronos(int token) {
        return khronos.getOrDefault(token, token);
    }

    /** A mask with a bit that has no name still has one. */
    int maskToDeclared(int mask) {
        return mask(mask, this::code, name -> toDeclared(name, code(name)));
    }

    int maskToKhronos(int mask) {
        return mask(mask, name -> toDeclared(name, code(name)), this::code);
    }

    private int mask(int mask, ToIntFunction<String> from, ToIntFunction<String> to) {
        int result = 0;
        int legal = 0;
        int stray = mask;
        for (String name : bits) {
            result |= (mask & from.applyAsInt(name)) == 0 ? 0 : to.applyAsInt(name);
            legal |= to.applyAsInt(name);
            stray &= ~from.applyAsInt(name);
        }
        return result | (stray != 0 && (stray & ~legal) == 0 ? Integer.lowestOneBit(~legal) : stray & ~legal);
    }

    private int code(String name) {
        return codes.apply(name).orElseThrow();
    }
}
