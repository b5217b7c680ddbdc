package glassay.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** A headless browser. Both programs come from the PATH, so Selenium never looks for them online. */
final class Chromium implements AutoCloseable {
    static final String CURRENT_TAB = "#tabs [aria-current]";

    private final ChromeDriver driver;

    private Chromium(ChromeDriver driver) {
        this.driver = driver;
    }

    static Chromium start() {
        Optional<File> browser = onPath("chromium", "chromium-browser", "google-chrome");
        Optional<File> service = onPath("chromedriver");
        require(browser.isPresent() && service.isPresent(), "no chromium and chromedriver on the PATH");
        ChromeOptions options = new ChromeOptions()
                .setBinary(browser.orElseThrow())
                .addArguments(
                        "--headless",
                        "--window-size=1280,1400",
                        "--disable-gpu",
                        "--disable-quic",
                        "--disable-dev-shm-usage",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        ChromeDriver driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(service.orElseThrow())
                        .build(),
                options);
        driver.manage().timeouts().implicitlyWait(Duration.ofMinutes(1));
        driver.executeCdpCommand("Performance.enable", Map.of("timeDomain", "threadTicks"));
        return new Chromium(driver);
    }

    /** Skips the test and says why, or under CI fails it. */
    static void require(boolean isThere, String reason) {
        if (!isThere) {
            assertThat(System.getenv("CI")).withFailMessage(reason).isNull();
            System.out.println("Skipped: " + reason);
            Assumptions.abort(reason);
        }
    }

    private static Optional<File> onPath(String... names) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Arrays.stream(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
    }

    ChromeDriver driver() {
        return driver;
    }

    /** Loads a page afresh. */
    void open(Path page, String address) {
        if (shows(page)) {
            driver.get("about:blank");
        }
        driver.get(page.toUri() + "#" + address);
    }

    boolean shows(Path page) {
        return String.valueOf(driver.getCurrentUrl()).startsWith(page.toUri() + "#");
    }

    /** Moves to an address within a report, and waits until that is shown. */
    void go(String address) {
        changeView(() -> driver.executeScript("location.hash = arguments[0]", address));
    }

    /** Clicks a link within a report, and waits until its view is shown. */
    void follow(String selector) {
        changeView(() -> one(selector).click());
    }

    /** Every view marks its tab once it is there. */
    private void changeView(Runnable move) {
        driver.executeScript("arguments[0].ariaCurrent = null", one(CURRENT_TAB));
        move.run();
        one(CURRENT_TAB);
    }

    /** The terms of the view's lists of facts, with their values. */
    Map<String, String> facts() {
        List<String> terms = texts("#view .facts dt");
        List<String> values = texts("#view .facts dd");
        return IntStream.range(0, terms.size())
                .boxed()
                .collect(Collectors.toMap(terms::get, values::get, (first, later) -> first));
    }

    /** What follows the "#". */
    String address() {
        return String.valueOf(driver.executeScript("return location.hash.slice(1)"));
    }

    void showOnPhone() {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 375, "height", 740, "deviceScaleFactor", 1, "mobile", false));
    }

    void showOnDesktop() {
        driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    boolean scrollsSideways() {
        return Boolean.TRUE.equals(driver.executeScript(
                "return document.documentElement.scrollWidth > document.documentElement.clientWidth"));
    }

    /** The value of an expression, once it is truthy. */
    Object once(String expression) {
        return driver.executeAsyncScript(
                "const poll = () => (%1$s) ? arguments[0](%1$s) : setTimeout(poll, 20); poll()".formatted(expression));
    }

    /** The first element that a selector matches, once there is one. */
    WebElement one(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** The text of each such element that is not hidden. */
    List<String> texts(String selector) {
        return ofEach(selector, "e.textContent");
    }

    /** What the style sheet writes before each such element. */
    List<String> leadIns(String selector) {
        return ofEach(selector, "getComputedStyle(e, '::before').content.split('\"')[1]");
    }

    /** The options of a filter's menu, but for the one that keeps everything. */
    List<String> options(String menu) {
        return List.of(ofEach("select[name=" + menu + "]", "[...e.options].slice(1).map(o => o.text).join('|')")
                .get(0)
                .split("\\|"));
    }

    private List<String> ofEach(String selector, String expression) {
        one(selector);
        List<?> values = (List<?>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => "
                        + expression + ")",
                selector);
        return values.stream().map(String::valueOf).toList();
    }

    /** The processor time that the page's main thread has used, which other load on the machine does not change. */
    long busyMillis() {
        driver.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
        List<?> metrics = (List<?>)
                driver.executeCdpCommand("Performance.getMetrics", Map.of()).get("metrics");
        return metrics.stream()
                .map(metric -> (Map<?, ?>) metric)
                .filter(metric -> metric.get("name").equals("TaskDuration"))
                .mapToLong(metric -> Math.round(1000 * ((Number) metric.get("value")).doubleValue()))
                .sum();
    }

    /** The warnings and errors in the console since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
