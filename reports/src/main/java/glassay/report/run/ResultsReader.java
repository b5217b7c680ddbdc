package glassay.report.run;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import glassay.report.result.CaseResult;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a results file a line at a time, however large it is. A last line that a killed run left unfinished is not there. */
public final class ResultsReader implements Closeable {

    public static final ObjectMapper JSON = mapper().enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private final Path file;
    private final BufferedReader reader;
    private final boolean isCutShort;
    private final String header;
    private @Nullable String ahead;
    private int number;

    /** A record's JSON has its components that are not null, and none of its other methods. */
    public static JsonMapper.Builder mapper() {
        return JsonMapper.builder()
                .visibility(PropertyAccessor.IS_GETTER, JsonAutoDetect.Visibility.NONE)
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS));
    }

    /** Opens a file, if it has a format that this glassay reads. */
    public ResultsReader(Path file) throws IOException {
        this.file = file;
        this.isCutShort = !endsItsLastLine(file);
        this.reader = new BufferedReader(new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8));
        try {
            ahead = reader.readLine();
            header = nextLine().orElse("{}");
            JsonNode format = parse(header, 1, JsonNode.class).path("format");
            if (format.asInt() > Run.FORMAT) {
                throw new IOException(file + " has format " + format + ", and this glassay reads format " + Run.FORMAT
                        + ". Use a later glassay.");
            }
            if (format.isMissingNode()) {
                throw new IOException(file + " is not a glassay results file: its first line has no format.");
            }
        } catch (IOException e) {
            reader.close();
            throw e;
        }
    }

    public Run run() throws IOException {
        return parse(header, 1, Run.class);
    }

    public boolean hasNext() {
        return ahead != null;
    }

    /** The next case, or null after the last. */
    public @Nullable CaseResult next() throws IOException {
        return next(CaseResult.class);
    }

    /** The remaining cases. A fault of the file is an {@link UncheckedIOException}. */
    public Stream<CaseResult> cases() {
        return Stream.generate(() -> {
                    try {
                        return next();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                })
                .takeWhile(Objects::nonNull);
    }

    public <T> @Nullable T next(Class<T> type) throws IOException {
        Optional<String> line = nextLine();
        return line.isEmpty() ? null : parse(line.get(), number, type);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private Optional<String> nextLine() throws IOException {
        String line = ahead;
        ahead = reader.readLine();
        number++;
        return ahead == null && isCutShort ? Optional.empty() : Optional.ofNullable(line);
    }

    private <T> T parse(String line, int lineNumber, Class<T> type) throws IOException {
        String damaged = file + " is damaged at line " + lineNumber + ": ";
        try {
            T value = JSON.readValue(line, type);
            if (value == null) {
                throw new IOException(damaged + "it holds no object.");
            }
            return value;
        } catch (JacksonException e) {
            throw new IOException(damaged + e.getOriginalMessage(), e);
        }
    }

    private static boolean endsItsLastLine(Path file) throws IOException {
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            ByteBuffer last = ByteBuffer.allocate(1);
            channel.position(Math.max(0, channel.size() - 1)).read(last);
            return last.get(0) == '\n';
        }
    }
}
