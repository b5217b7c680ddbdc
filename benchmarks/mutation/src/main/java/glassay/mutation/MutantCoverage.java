package glassay.mutation;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pitest.classinfo.ClassName;
import org.pitest.mutationtest.engine.Location;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.reloc.asm.ClassReader;
import org.pitest.reloc.asm.ClassWriter;
import org.pitest.reloc.asm.Opcodes;
import org.pitest.reloc.asm.Type;
import org.pitest.reloc.asm.tree.AbstractInsnNode;
import org.pitest.reloc.asm.tree.ClassNode;
import org.pitest.reloc.asm.tree.InsnList;
import org.pitest.reloc.asm.tree.LdcInsnNode;
import org.pitest.reloc.asm.tree.MethodInsnNode;
import org.pitest.reloc.asm.tree.MethodNode;

/** Finds which mutants a case or a test reaches, by a copy of the code with a probe before each instruction that mutates. */
final class MutantCoverage {
    private final List<MutationDetails> mutants;
    private final Path file;
    private final ByteBuffer marks;
    private final BitSet byAll = new BitSet();
    private final BitSet ever = new BitSet();

    /** Writes the classes with probes to a folder. */
    MutantCoverage(Population population, List<MutationDetails> mutants, ClassFolder folder) throws IOException {
        this.mutants = mutants;
        file = Files.write(folder.path().resolve("probes"), new byte[mutants.size()]);
        marks = Probes.map(file);
        Map<ClassName, List<Integer>> byClass = IntStream.range(0, mutants.size())
                .boxed()
                .collect(Collectors.groupingBy(index -> mutants.get(index).getClassName()));
        for (Map.Entry<ClassName, List<Integer>> entry : byClass.entrySet()) {
            folder.add(entry.getKey(), withProbes(population.intact(entry.getKey()), entry.getValue()));
        }
    }

    /** Makes the probes that run in this JVM report here. */
    void listenHere() {
        System.setProperty(Probes.FILE_PROPERTY, file.toString());
    }

    String jvmArgument() {
        return "-D" + Probes.FILE_PROPERTY + "=" + file;
    }

    /** The mutants that have been reached since the last time, by their places in the list. */
    BitSet take() {
        BitSet reached = new BitSet();
        for (int mutant = 0; mutant < mutants.size(); mutant++) {
            if (marks.get(mutant) != 0) {
                reached.set(mutant);
                if (marks.get(mutant) == Probes.REACHED_FOR_ALL) {
                    byAll.set(mutant);
                }
                marks.put(mutant, (byte) 0);
            }
        }
        ever.or(reached);
        return reached;
    }

    /** All that {@link #take} has given. */
    BitSet ever() {
        return ever;
    }

    boolean isReachedByAll(int mutant) {
        return byAll.get(mutant);
    }

    private byte[] withProbes(byte[] intact, List<Integer> own) {
        ClassNode type = new ClassNode();
        new ClassReader(intact).accept(type, ClassReader.EXPAND_FRAMES);
        for (MethodNode method : type.methods) {
            AbstractInsnNode[] instructions = method.instructions.toArray();
            for (int index : own) {
                MutationDetails mutant = mutants.get(index);
                Location location = mutant.getId().getLocation();
                if (location.getMethodName().equals(method.name)
                        && location.getMethodDesc().equals(method.desc)) {
                    AbstractInsnNode target = instructions[mutant.getInstructionIndex()];
                    if (target.getOpcode() < 0) {
                        throw new IllegalStateException("PIT's index is no instruction: " + Population.name(mutant));
                    }
                    method.instructions.insertBefore(target, call("reach", index));
                }
            }
            if (method.name.equals("<clinit>")) {
                method.instructions.insert(call("initialize", 1));
                for (AbstractInsnNode instruction : instructions) {
                    if (instruction.getOpcode() == Opcodes.RETURN) {
                        method.instructions.insertBefore(instruction, call("initialize", -1));
                    }
                }
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static InsnList call(String method, int argument) {
        InsnList call = new InsnList();
        call.add(new LdcInsnNode(argument));
        call.add(new MethodInsnNode(Opcodes.INVOKESTATIC, Type.getInternalName(Probes.class), method, "(I)V"));
        return call;
    }
}
