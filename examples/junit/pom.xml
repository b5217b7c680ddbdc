<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>port-under-junit</artifactId>
  <version>1.0</version>
  <description>The example port, with one JUnit test for each of glassay's cases.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <suite.version>1.0.0</suite.version>
  </properties>

  <dependencies>
    <!-- The API types, and the engine that this port stands on. A real port brings its own. -->
    <dependency>
      <groupId>glassay</groupId>
      <artifactId>spec-model</artifactId>
      <version>${suite.version}</version>
    </dependency>
    <dependency>
      <groupId>glassay</groupId>
      <artifactId>conformance-tests</artifactId>
      <version>${suite.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>../port/src/main/java</sourceDirectory>
    <resources>
      <resource>
        <directory>../port/src/main/resources</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.4</version>
        <configuration>
          <!-- The suite runs much code briefly, so the optimising compiler slows it down. -->
          <argLine>-XX:TieredStopAtLevel=1</argLine>
          <!-- Any option of 'certify'. A -Dglassay.* on the command line adds to these or replaces one. -->
          <systemPropertyVariables>
            <glassay.backend>jsr239</glassay.backend>
            <glassay.baseline>../port/baseline.txt</glassay.baseline>
          </systemPropertyVariables>
          <!-- Leaves one line for each failed case, and the summary after them. -->
          <statelessTestsetInfoReporter implementation="org.apache.maven.plugin.surefire.extensions.junit5.JUnit5StatelessTestsetInfoReporter">
            <disable>true</disable>
          </statelessTestsetInfoReporter>
          <!-- Names each test by its case id. -->
          <statelessTestsetReporter implementation="org.apache.maven.plugin.surefire.extensions.junit5.JUnit5Xml30StatelessReporter">
            <usePhrasedTestCaseMethodName>true</usePhrasedTestCaseMethodName>
          </statelessTestsetReporter>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
