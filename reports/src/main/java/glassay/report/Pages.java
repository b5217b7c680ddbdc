package glassay.report;

import freemarker.template.Configuration;
import freemarker.template.DefaultObjectWrapper;
import freemarker.template.SimpleScalar;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import freemarker.template.TemplateModel;
import freemarker.template.TemplateModelException;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fills the templates. Their file extensions turn on escaping, and every string is made printable first. */
final class Pages {
    private static final Configuration TEMPLATES = new Configuration(Configuration.VERSION_2_3_34);

    static {
        TEMPLATES.setClassForTemplateLoading(Pages.class, "");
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
    }

    private Pages() {}

    static void write(String template, Results results, Path file) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            TEMPLATES.getTemplate(template).process(Map.of("results", results), out);
        } catch (TemplateException e) {
            throw new IllegalStateException("the template " + template + " is broken", e);
        }
    }
}
