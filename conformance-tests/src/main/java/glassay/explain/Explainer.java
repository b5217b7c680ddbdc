package glassay.explain;

import glassay.api.Extension;
import glassay.harness.UsageException;
import glassay.judge.rules.RuleBook;
import glassay.rule.dispute.Dispute;
import glassay.rule.dispute.Disputes;
import glassay.script.parser.Suggestions;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what a topic names, and writes its page. */
public final class Explainer {
    private static final String INDEX = "index.txt";
    private static final int SUGGESTIONS = 5;

    /** What may stand around a name that was pasted from Java: qualifiers, and arguments. */
    private static final Pattern PASTED = Pattern.compile("^(\\w++\\.)*(?=e?gl[A-Z]|E?GL_)|\\(.*$");

    private static final Pattern NUMBER = Pattern.compile("0[xX]\\p{XDigit}{1,7}|-?[1-9]\\d{0,8}|0");

    /** The longest text that is taken for a name. */
    private static final int LONGEST = 200;

    private final Map<String, UnaryOperator<TextPage>> topics = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** The index is asked for once, and only by a page that needs it. */
    Explainer(Supplier<Index> index) {
        topics.put("disputes", RulePages::disputes);
        Disputes.all()
                .forEach(dispute -> topics.put(dispute.id(), page -> RulePages.dispute(dispute, index.get(), page)));
        RuleBook.all().forEach(rule -> topics.put(rule.id(), page -> RulePages.rule(rule, index.get(), page)));
        ApiNames.METHODS
                .keySet()
                .forEach(name -> topics.put(name, page -> MethodPage.write(name, List.of(name), index.get(), page)));
        ApiNames.FAMILIES.forEach(
                (stem, names) -> topics.putIfAbsent(stem, page -> MethodPage.write(stem, names, index.get(), page)));
        ApiNames.CONSTANTS
                .keySet()
                .forEach(name -> topics.put(name, page -> ConstantPage.write(name, index.get(), page)));
        RuleBook.all().stream()
                .collect(Collectors.groupingBy(
                        rule -> rule.id().substring(0, rule.id().indexOf('.'))))
                .forEach((area, rules) -> topics.putIfAbsent(area, page -> RulePages.area(area, rules, page)));
        for (Extension extension : Extension.values()) {
            topics.put(extension.glName(), page -> RulePages.extension(extension, index.get(), page));
        }
    }

    /** With the index in the jar. Classes run from elsewhere have none, and make it after telling {@code slow}. */
    public static Explainer withBuiltIndex(Runnable slow) {
        return new Explainer(() -> {
            try (InputStream in = Explainer.class.getResourceAsStream(INDEX)) {
                if (in != null) {
                    return Index.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            slow.run();
            return Indexer.ofCatalogue();
        });
    }

    /**
     * The page of a topic, with long lists cut short unless {@code whole}.
     *
     * @throws UsageException if there is no such topic
     */
    public String explain(String topic, boolean whole) {
        return Objects.requireNonNull(topics.get(resolve(topic)))
                .apply(new TextPage(whole))
                .toString();
    }

    /**
     * The script of the dispute that a topic names.
     *
     * @throws UsageException if there is none
     */
    public String script(String topic) {
        String name = resolve(topic);
        Dispute dispute = Disputes.named(name.toLowerCase(Locale.ROOT))
                .orElseThrow(() -> new UsageException(
                        "Only a dispute has a script, and '" + name + "' is none. 'explain disputes' lists them."));
        return dispute.script()
                .orElseThrow(() -> new UsageException(dispute.id() + " has no script. "
                        + dispute.whyNoScript().orElseThrow()));
    }

    private String resolve(String topic) {
        if (topic.isBlank() || topic.length() > LONGEST) {
            throw new UsageException("A topic has 1 to " + LONGEST
                    + " characters, and names a method, a constant, a rule, an extension or a dispute.");
        }
        String name = PASTED.matcher(topic.strip()).replaceAll("");
        if (NUMBER.matcher(name).matches()) {
            return constantOf(name);
        }
        String bare = name.replaceFirst("_?OES$", "");
        return Stream.of("", "GL_")
                .flatMap(prefix ->
                        Stream.of(name, bare, name + "OES", name + "_OES").map(prefix::concat))
                .filter(topics::containsKey)
                .findFirst()
                .orElseThrow(() -> {
                    List<String> near = Suggestions.near(name, topics.keySet(), SUGGESTIONS);
                    return new UsageException("There is no method, constant, rule, extension or dispute '" + topic
                            + "'." + (near.isEmpty() ? "" : " The nearest are " + String.join(", ", near) + "."));
                });
    }

    private static String constantOf(String number) {
        Optional<Integer> value = Optional.of(Integer.decode(number));
        List<String> names = ApiNames.CONSTANTS.keySet().stream()
                .filter(name -> ApiNames.value(name).equals(value))
                .toList();
        if (names.size() != 1) {
            throw new UsageException(
                    names.isEmpty()
                            ? "No constant has the value " + number + "."
                            : "Several constants have the value " + number + ". Name one of " + String.join(", ", names)
                                    + ".");
        }
        return names.get(0);
    }
}
