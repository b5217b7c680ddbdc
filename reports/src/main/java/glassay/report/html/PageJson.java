package glassay.report.html;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import glassay.report.Printable;
import glassay.report.run.ResultsReader;
import glassay.rule.Citation;
import java.io.IOException;

/** JSON that can stand in a script element: it is ASCII, has no {@code <}, and its strings are printable. */
final class PageJson {
    private static final ObjectMapper JSON = ResultsReader.mapper()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .addModule(new SimpleModule()
                    .addSerializer(Citation.class, ToStringSerializer.instance)
                    .addSerializer(String.class, new JsonSerializer<String>() {
                        @Override
                        public void serialize(String text, JsonGenerator out, SerializerProvider unused)
                                throws IOException {
                            out.writeString(Printable.of(text));
                        }
                    }))
            .build();

    private PageJson() {}

    static String of(Object value) throws IOException {
        return JSON.writeValueAsString(value).replace("<", "\\u003C");
    }
}
