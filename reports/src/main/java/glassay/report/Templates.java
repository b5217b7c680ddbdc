package glassay.report;

import freemarker.template.Configuration;
import freemarker.template.DefaultObjectWrapper;
import freemarker.template.SimpleScalar;
import freemarker.template.Template;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import freemarker.template.TemplateMethodModelEx;
import freemarker.template.TemplateModel;
import freemarker.template.TemplateModelException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Fills the templates. Their file extensions turn on escaping, and every string is made printable first. */
public final class Templates {
    private static final Configuration TEMPLATES = new Configuration(Configuration.VERSION_2_3_34);

    static {
        TEMPLATES.setClassForTemplateLoading(Templates.class, "");
        TEMPLATES.setDefaultEncoding(StandardCharsets.UTF_8.name());
        TEMPLATES.setOutputEncoding(StandardCharsets.UTF_8.name());
        TEMPLATES.setLocale(Locale.ROOT);
        TEMPLATES.setNumberFormat("c");
        TEMPLATES.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
        TEMPLATES.setObjectWrapper(new DefaultObjectWrapper(Configuration.VERSION_2_3_34) {
            @Override
            public TemplateModel wrap(@Nullable Object value) throws TemplateModelException {
                return value instanceof String text ? new SimpleScalar(Printable.of(text)) : super.wrap(value);
            }
        });
        TEMPLATES.setSharedVariable("suiteVersion", new SimpleScalar(SuiteVersion.CURRENT));
        TEMPLATES.setSharedVariable("markdownText", (TemplateMethodModelEx)
                texts -> Markdown.text(texts.get(0).toString()));
        TEMPLATES.setSharedVariable("markdownCode", (TemplateMethodModelEx)
                texts -> Markdown.code(texts.get(0).toString()));
        TEMPLATES.setSharedVariable("moduleUrl", (TemplateMethodModelEx)
                names -> moduleUrl(names.get(0).toString()));
    }

    private Templates() {}

    /** Whether a file begins as one of ours does. */
    public static boolean startsWith(Path file, String mark) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        byte[] expected = mark.getBytes(StandardCharsets.UTF_8);
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(expected.length), expected);
        }
    }

    public static void write(String template, Map<String, ?> model, Path file) throws IOException {
        AtomicFile.write(file, bytes -> {
            try (Writer out = new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8))) {
                template(template).process(model, out);
            } catch (TemplateException e) {
                throw new IllegalStateException("the template " + template + " is broken", e);
            }
        });
    }

    public static Template template(String name) throws IOException {
        return TEMPLATES.getTemplate(name);
    }

    private static String moduleUrl(String name) {
        try (InputStream in = Objects.requireNonNull(Templates.class.getResourceAsStream("js/" + name + ".js"), name)) {
            return "data:text/javascript;base64," + Base64.getEncoder().encodeToString(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
