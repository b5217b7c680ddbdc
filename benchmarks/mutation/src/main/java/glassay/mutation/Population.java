package glassay.mutation;

import glassay.model.Model;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.Mutater;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.MethodInfo;
import org.pitest.mutationtest.engine.gregor.config.Mutator;

/** Every mutant that PIT's default operators make of the reference's binding, state, semantics and rasterizer. */
final class Population {
    private static final Pattern SCOPE = Pattern.compile("glassay/(binding|model|raster|state)/.*\\.class");

    /** Code beside the reference's that only words a rule or serves the judge. */
    private static final Pattern NOT_THE_REFERENCE =
            Pattern.compile(".*/((Readout|OtherExtensions|\\w*PictureRules|PixelLimits)[.$].*"
                    + "|Picture(\\$Read)?\\.(?!<init>|preferred).*"
                    + "|Converted\\.(?!preferred).*"
                    + "|model/.*\\.(lambda\\$)?(admits|describe|show|shortfall|isLastChance).*"
                    + "|Combination\\.(lambda\\$)?all.*"
                    + "|Conversions\\.(lambda\\$)?(tolerance|halfStep|interval|whole|stencilMaxima).*"
                    + "|Resolutions\\.lambda\\$between.*)");

    /** What the compiler writes for records and enums. */
    private static final Pattern GENERATED = Pattern.compile("toString|hashCode|equals|\\$?values|valueOf|<clinit>");

    private final ClassByteArraySource classes = ClassloaderByteArraySource.fromContext();
    private final Mutater mutater = new GregorMutater(classes, Population::isMutable, Mutator.byName("DEFAULTS"));
    private final List<MutationDetails> mutants;

    Population() throws IOException, URISyntaxException {
        Path home = Path.of(
                Model.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (FileSystem jar = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home)) {
            Path root = jar == null ? home : jar.getPath("/");
            try (Stream<Path> files = Files.walk(root)) {
                mutants = files.map(file -> root.relativize(file).toString().replace('\\', '/'))
                        .filter(SCOPE.asMatchPredicate())
                        .sorted()
                        .map(file -> ClassName.fromString(file.substring(0, file.lastIndexOf('.'))))
                        .flatMap(name -> mutater.findMutations(name).stream())
                        .toList();
            }
        }
    }

    private static boolean isMutable(MethodInfo method) {
        return !GENERATED.matcher(method.getName()).matches()
                && !NOT_THE_REFERENCE
                        .matcher(method.getOwningClass().getName() + "." + method.getName())
                        .matches();
    }

    /** In an order that depends on the code alone. */
    List<MutationDetails> mutants() {
        return mutants;
    }

    byte[] intact(ClassName name) {
        return classes.getBytes(name.asJavaName()).orElseThrow();
    }

    byte[] mutated(MutationDetails mutant) {
        return mutater.getMutation(mutant.getId()).getBytes();
    }

    /** Such as {@code raster/scan/LineScan.java:57 step@31 Math}: the line, method, instruction and operator. */
    static String name(MutationDetails mutant) {
        String folder = mutant.getClassName().getPackage().asInternalName().substring("glassay/".length());
        return folder + "/" + mutant.getFilename() + ":" + mutant.getLineNumber() + " " + mutant.getMethod() + "@"
                + mutant.getInstructionIndex() + " " + operator(mutant);
    }

    static String operator(MutationDetails mutant) {
        return mutant.getMutator().replaceAll(".*\\.|Mutator", "");
    }
}
