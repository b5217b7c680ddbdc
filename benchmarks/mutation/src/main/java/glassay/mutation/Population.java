package glassay.mutation;

import glassay.judge.Judge;
import glassay.model.Model;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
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

/** Every mutant that PIT's default operators make of the reference or of the judge. */
final class Population {
    private static final Pattern REFERENCE = Pattern.compile("glassay/(binding|model|raster|state)/.*\\.class");

    private static final Pattern JUDGE = Pattern.compile("glassay/judge/.*\\.class");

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
    private final Mutater mutater;
    private final List<MutationDetails> mutants;

    /** The binding, the state, the semantics and the rasterizer. */
    static Population ofReference() throws IOException, URISyntaxException {
        return new Population(Model.class, REFERENCE, Population::isOfReference);
    }

    /** The whole module. A lambda of a static initializer goes with it, because it has run before any mutant is loaded. */
    static Population ofJudge() throws IOException, URISyntaxException {
        return new Population(
                Judge.class, JUDGE, method -> !method.getName().startsWith("lambda$static$") && !isAccessor(method));
    }

    /** The compiler writes the accessors of the judge's records. */
    private static boolean isAccessor(MethodInfo method) {
        try {
            Class<?> owner = Class.forName(
                    method.getOwningClass().getName().replace('/', '.'), false, Judge.class.getClassLoader());
            return owner.isRecord()
                    && method.getMethodDescriptor().startsWith("()")
                    && Stream.of(owner.getRecordComponents())
                            .anyMatch(component -> component.getName().equals(method.getName()));
        } catch (ClassNotFoundException e) {
            throw new LinkageError("cannot load the class of " + method.getName(), e);
        }
    }

    private Population(Class<?> member, Pattern scope, Predicate<MethodInfo> wanted)
            throws IOException, URISyntaxException {
        mutater = new GregorMutater(
                classes,
                wanted.and(method -> !GENERATED.matcher(method.getName()).matches()),
                Mutator.byName("DEFAULTS"));
        Path home = Path.of(
                member.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (FileSystem jar = Files.isDirectory(home) ? null : FileSystems.newFileSystem(home)) {
            Path root = jar == null ? home : jar.getPath("/");
            try (Stream<Path> files = Files.walk(root)) {
                mutants = files.map(file -> root.relativize(file).toString().replace('\\', '/'))
                        .filter(scope.asMatchPredicate())
                        .sorted()
                        .map(file -> ClassName.fromString(file.substring(0, file.lastIndexOf('.'))))
                        .flatMap(name -> mutater.findMutations(name).stream())
                        .toList();
            }
        }
    }

    private static boolean isOfReference(MethodInfo method) {
        return !NOT_THE_REFERENCE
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
