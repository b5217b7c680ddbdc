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

    /** A report that is showing is not loaded again, which saves most of a test's time. */
    static void openReport(Path folder, String address) {
        Path page = folder.resolve(ReportWriter.INDEX);
        if (browser.shows(page) && !browser.address().equals(address)) {
            browser.go(address);
        } else {
            browser.open(page, address);
            browser.one(Chromium.CURRENT_TAB);
        }
    }

    static int glassay(String... arguments) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        return Glassay.commandLine().setOut(nowhere).setErr(nowhere).execute(arguments);
    }
}
