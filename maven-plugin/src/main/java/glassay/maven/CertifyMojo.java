package glassay.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.descriptor.PluginDescriptor;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.jspecify.annotations.Nullable;

/** Certifies the JSR 239 implementation on the project's test class path, in a JVM of its own. */
@Mojo(
        name = "certify",
        defaultPhase = LifecyclePhase.VERIFY,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
public final class CertifyMojo extends AbstractMojo {
    /** What to test: jsr239, which is the default, or any other backend of {@code certify}. */
    @Parameter
    private @Nullable String backend;

    /** The file of the failures to expect, from the project's folder. */
    @Parameter
    private @Nullable String baseline;

    /** Any other option of {@code certify}, as an element with its name. */
    @Parameter
    private Map<String, @Nullable String> options = Map.of();

    /** Leaves the run out, as {@code skipTests} and {@code maven.test.skip} do. */
    @Parameter(property = "glassay.skip")
    private boolean skip;

    @Parameter(defaultValue = "${skipTests}", readonly = true)
    private boolean skipTests;

    @Parameter(defaultValue = "${maven.test.skip}", readonly = true)
    private boolean skipTestCode;

    private final RepositorySystem repositories;
    private final MavenSession session;
    private final MavenProject project;
    private final MojoExecution execution;

    @Inject
    public CertifyMojo(
            RepositorySystem repositories, MavenSession session, MavenProject project, MojoExecution execution) {
        this.repositories = repositories;
        this.session = session;
        this.project = project;
        this.execution = execution;
    }

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        if (skip || skipTests || skipTestCode) {
            getLog().info("The certification is skipped.");
            return;
        } else if (project.getPackaging().equals("pom")) {
            getLog().info("A project with the packaging pom has no classes to certify.");
            return;
        }
        refuseUnknownParameters();
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // A run has much code that runs briefly, so the optimising compiler would not repay its core.
        command.add("-XX:TieredStopAtLevel=1");
        command.addAll(gatherOptions().arguments());
        command.addAll(List.of("-cp", classpath(), "glassay.cli.Glassay", "certify", "--from-properties"));
        int status = run(command);
        if (status == 1) {
            throw new MojoFailureException("The implementation has failures that no baseline expects, or has outgrown"
                    + " its baseline. See the summary above. -Dglassay.write-baseline=FILE records them.");
        } else if (status != 0) {
            throw new MojoExecutionException("glassay came to no verdict (exit status " + status + "). See above.");
        }
    }

    /** Maven passes over an element that is no parameter, and the run would then certify something else than was meant. */
    private void refuseUnknownParameters() throws MojoExecutionException {
        // A goal that is named on the command line has a Plugin of its own, without the POM's configuration.
        Optional<String> unknown = Stream.ofNullable(
                        project.getPlugin(execution.getPlugin().getKey()))
                .flatMap(plugin -> Stream.<ConfigurationContainer>concat(
                        Stream.of(plugin),
                        Stream.ofNullable(plugin.getExecutionsAsMap().get(execution.getExecutionId()))))
                .flatMap(container -> Stream.ofNullable((Xpp3Dom) container.getConfiguration()))
                .flatMap(configuration -> Stream.of(configuration.getChildren()))
                .map(Xpp3Dom::getName)
                .filter(name -> !execution.getMojoDescriptor().getParameterMap().containsKey(name))
                .findFirst();
        if (unknown.isPresent()) {
            throw new MojoExecutionException("<" + unknown.get() + "> is no parameter of this goal. It has <backend>,"
                    + " <baseline> and <skip>. Any other option of certify goes inside <options>.");
        }
    }

    private GoalOptions gatherOptions() {
        GoalOptions all = new GoalOptions();
        all.putAll(project.getProperties());
        options.forEach(all::put);
        all.put("backend", backend);
        all.put("baseline", baseline);
        all.putAll(session.getUserProperties());
        all.put("backend", session.getUserProperties().getProperty("backend"));
        return all;
    }

    /** The jar goes first, so that glassay runs on its own classes. It puts the project's first in each worker. */
    private String classpath() throws MojoExecutionException {
        PluginDescriptor plugin = execution.getMojoDescriptor().getPluginDescriptor();
        DefaultArtifact jar =
                new DefaultArtifact(plugin.getGroupId(), "conformance-tests", "all", "jar", plugin.getVersion());
        try {
            List<String> entries = new ArrayList<>(project.getTestClasspathElements());
            entries.add(
                    0,
                    repositories
                            .resolveArtifact(
                                    session.getRepositorySession(),
                                    new ArtifactRequest(jar, project.getRemotePluginRepositories(), null))
                            .getArtifact()
                            .getFile()
                            .getPath());
            return String.join(File.pathSeparator, entries);
        } catch (ArtifactResolutionException e) {
            throw new MojoExecutionException(
                    "Cannot get " + jar + ". In glassay's tree, 'mvn -DskipTests install' makes it.", e);
        } catch (DependencyResolutionRequiredException e) {
            throw new MojoExecutionException("Cannot get the test class path.", e);
        }
    }

    private int run(List<String> command) throws MojoExecutionException {
        try {
            Process glassay = new ProcessBuilder(command)
                    .directory(project.getBasedir())
                    .redirectErrorStream(true)
                    .start();
            Runtime.getRuntime().addShutdownHook(new Thread(glassay.toHandle()::destroy, "glassay-stop"));
            // Maven's log would hide the summary under --quiet, and encode it a second time.
            glassay.getInputStream().transferTo(System.out);
            return glassay.waitFor();
        } catch (IOException e) {
            throw new MojoExecutionException("Cannot run glassay: " + e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new MojoExecutionException("The certification was interrupted.", e);
        }
    }
}
