<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>glassay</groupId>
    <artifactId>glassay</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>conformance-tests</artifactId>
  <name>glassay conformance-tests</name>
  <description>The case catalogue, the harness, the JUnit adapter and the command line.</description>

  <dependencies>
    <dependency>
      <groupId>glassay</groupId>
      <artifactId>judge</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>glassay</groupId>
      <artifactId>golden</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>glassay</groupId>
      <artifactId>backends</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>glassay</groupId>
      <artifactId>reports</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>compile</scope>
    </dependency>
    <!-- jqwik needs it, and asks for an older one. -->
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-engine</artifactId>
      <scope>runtime</scope>
    </dependency>
    <!-- The artifact has its own copy: see the execution "library" below. -->
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>${jqwik.version}</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <!-- Reproducers are compiled for Java ME. Later versions of this compiler refuse Java 1.3. -->
    <dependency>
      <groupId>org.eclipse.jdt</groupId>
      <artifactId>ecj</artifactId>
      <version>3.32.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.microemu</groupId>
      <artifactId>cldcapi11</artifactId>
      <version>2.0.4</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The libraries that this artifact brings to a project, which WorkerClasspath keeps from a worker. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>libraries</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeGroupIds>glassay</excludeGroupIds>
              <prefix>lib</prefix>
              <fileSeparator>/</fileSeparator>
              <pathSeparator>:</pathSeparator>
              <outputFile>${project.build.outputDirectory}/glassay/libraries.txt</outputFile>
            </configuration>
          </execution>
          <execution>
            <id>notices</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeGroupIds>glassay</excludeGroupIds>
              <includes>META-INF/*LICENSE*,META-INF/*NOTICE*,META-INF/COPYRIGHT</includes>
              <useSubDirectoryPerArtifact>true</useSubDirectoryPerArtifact>
              <stripType>true</stripType>
              <outputDirectory>${project.build.outputDirectory}/META-INF/third-party</outputDirectory>
              <markersDirectory>${project.build.directory}/unpacked-notices</markersDirectory>
              <fileMappers>
                <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.FlattenFileMapper"/>
              </fileMappers>
              <silent>true</silent>
            </configuration>
          </execution>
          <!-- A test runs the MIDlet in it. It stays off the class path, which workers inherit. -->
          <execution>
            <id>emulator</id>
            <phase>generate-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <skip>${maven.test.skip}</skip>
              <artifactItems>
                <artifactItem>
                  <groupId>org.microemu</groupId>
                  <artifactId>microemulator</artifactId>
                  <version>2.0.4</version>
                </artifactItem>
              </artifactItems>
              <stripVersion>true</stripVersion>
              <outputDirectory>${project.build.directory}/tools</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>certify</id>
            <phase>${phase.certify}</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <forkCount>1</forkCount>
              <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
              <testClassesDirectory>${project.build.outputDirectory}</testClassesDirectory>
              <test>ConformanceSuite</test>
              <failIfNoTests>true</failIfNoTests>
              <includeJUnit5Engines>junit-jupiter</includeJUnit5Engines>
              <!-- Paths in options, and target/conformance, are relative to where Maven was started. -->
              <workingDirectory>${session.executionRootDirectory}</workingDirectory>
              <!-- Leaves one line for each failed case, and the summary after them. -->
              <statelessTestsetInfoReporter implementation="org.apache.maven.plugin.surefire.extensions.junit5.JUnit5StatelessTestsetInfoReporter">
                <disable>true</disable>
              </statelessTestsetInfoReporter>
              <!-- Names each test by its case id. -->
              <statelessTestsetReporter implementation="org.apache.maven.plugin.surefire.extensions.junit5.JUnit5Xml30StatelessReporter">
                <usePhrasedTestCaseMethodName>true</usePhrasedTestCaseMethodName>
              </statelessTestsetReporter>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Runs the catalogue on the reference, for the index that "explain" finds in the stand-alone jar. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <id>index</id>
            <phase>${phase.stand-alone}</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>glassay.explain.Indexer</argument>
                <argument>${project.build.directory}/explain-index.txt</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>license-maven-plugin</artifactId>
        <configuration>
          <includedScopes>compile,runtime</includedScopes>
        </configuration>
      </plugin>
      <!-- The jar of an earlier build has jqwik in it already. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <createDependencyReducedPom>false</createDependencyReducedPom>
        </configuration>
        <executions>
          <!-- The cases need jqwik's generators. As a dependency it would also be a test engine of the user's build. -->
          <execution>
            <id>library</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <artifactSet>
                <includes>
                  <include>net.jqwik:*</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>net.jqwik:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/services/org.junit.*</exclude>
                  </excludes>
                </filter>
              </filters>
              <!-- Outside the package glassay, which ConformanceSuite loads a second time and a worker gets a copy of. -->
              <relocations>
                <relocation>
                  <pattern>net.jqwik</pattern>
                  <shadedPattern>shaded.glassay.jqwik</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              </transformers>
            </configuration>
          </execution>
          <execution>
            <id>stand-alone</id>
            <phase>${phase.stand-alone}</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <finalName>glassay</finalName>
              <shadedArtifactAttached>true</shadedArtifactAttached>
              <shadedClassifierName>all</shadedClassifierName>
              <artifactSet>
                <excludes>
                  <exclude>net.jqwik:*</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/**/MANIFEST.MF</exclude>
                    <exclude>META-INF/INDEX.LIST</exclude>
                    <exclude>glassay/libraries.txt</exclude>
                    <!-- They would read as glassay's own, and are in META-INF/third-party. -->
                    <exclude>META-INF/*LICENSE*</exclude>
                    <exclude>META-INF/*NOTICE*</exclude>
                    <exclude>META-INF/COPYRIGHT</exclude>
                  </excludes>
                </filter>
              </filters>
              <!-- The one library that a worker needs, under a name that no port's copy has. -->
              <relocations>
                <relocation>
                  <pattern>org.apache.commons.math3</pattern>
                  <shadedPattern>glassay.shaded.math3</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>glassay/explain/index.txt</resource>
                  <file>${project.build.directory}/explain-index.txt</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>glassay.cli.Glassay</mainClass>
                  <manifestEntries>
                    <Multi-Release>true</Multi-Release>
                    <Glassay-Worker-Entries>glassay/ javax/microedition/ META-INF/services/javax.microedition.</Glassay-Worker-Entries>
                    <!-- TwelveMonkeys reads its vendor and version from the manifest. -->
                    <Implementation-Vendor>glassay</Implementation-Vendor>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/THIRD-PARTY.txt</resource>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
