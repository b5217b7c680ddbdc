<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>glassay</groupId>
    <artifactId>glassay</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>agent</artifactId>
  <name>glassay agent</name>
  <description>The code that runs beside an implementation: it replays scripts and reports what it sees.</description>

  <properties>
    <maven.compiler.release>8</maven.compiler.release>
    <maven.compiler.testRelease>17</maven.compiler.testRelease>
  </properties>

  <!-- The agent runs with none of these. -->
  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>test</scope>
    </dependency>
    <!-- Later versions of this compiler refuse Java 1.3. -->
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
  </dependencies>

  <build>
    <plugins>
      <!-- All but glassay.agent.javase is compiled against CLDC 1.1 and JSR 239's java.nio alone, so anything newer fails the build. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>cldc</id>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <!-- New class files would make Maven compile every later module again. An IDE may have replaced them, though. -->
              <target xmlns:unless="ant:unless">
                <condition property="compiled">
                  <and>
                    <available file="target/classes/glassay/agent/Agent.class"/>
                    <uptodate targetfile="target/cldc.stamp">
                      <srcfiles dir="." includes="pom.xml src/** target/classes/**" excludes="src/test/** **/javase/**"/>
                    </uptodate>
                  </and>
                </condition>
                <apply executable="${java.home}/bin/java" parallel="true" failonerror="true" unless:set="compiled">
                  <arg line="-XX:TieredStopAtLevel=1 -jar"/>
                  <arg file="${org.eclipse.jdt:ecj:jar}"/>
                  <arg line="-1.3 -target cldc1.1 -g -encoding UTF-8 -warn:-serial -failOnWarning -bootclasspath"/>
                  <arg file="${org.microemu:cldcapi11:jar}"/>
                  <arg line="src/nio-subset/java[-d none] src/api-subset/java[-d none] -d"/>
                  <arg file="${project.build.outputDirectory}"/>
                  <fileset dir="src/main/java/glassay/agent" includes="*.java record/*.java" excludes="**/package-info.java"/>
                </apply>
                <touch file="target/cldc.stamp" unless:set="compiled"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <includes>
            <include>glassay/agent/javase/**</include>
          </includes>
          <implicit>none</implicit>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
