package glassay.browser;

import static org.assertj.core.api.Assertions.assertThat;

import glassay.cli.Glassay;
import glassay.report.html.ReportWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Uses the pages as a reader would, from {@code file://}. All these tests in a JVM share one browser. */
@Tag("slow")
abstract class BrowserTest {
    static Chromium browser;

    @RegisterExtension
    static final BeforeAllCallback SHARING = context -> browser = context.getRoot()
            .getStore(ExtensionContext.Namespace.GLOBAL)
            .getOrComputeIfAbsent(Chromium.class, unused -> Chromium.start(), Chromium.class);

    @AfterEach
    void theConsoleHasNoError() {
        browser.showOnDesktop();
        assertThat(browser.complaints()).isEmpty();
    }

    static void openReport(Path folder, String address) {
        browser.open(folder.resolve(ReportWriter.INDEX), address);
        browser.one(Chromium.CURRENT_TAB);
    }

    static int glassay(String... arguments) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        return Glassay.commandLine().setOut(nowhere).setErr(nowhere).execute(arguments);
    }
}
