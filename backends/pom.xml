<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>glassay</groupId>
    <artifactId>glassay</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>backends</artifactId>
  <description>The implementations under test, and the worker processes that host them.</description>

  <dependencies>
    <dependency>
      <groupId>glassay</groupId>
      <artifactId>script</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- A project that depends on this one gets no LWJGL on its class path: LwjglBackend loads it from its resources. -->
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-egl</artifactId>
      <version>${lwjgl.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>natives-linux</classifier>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>natives-linux-arm64</classifier>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>natives-macos</classifier>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>natives-macos-arm64</classifier>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>natives-windows</classifier>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.9.0</version>
        <executions>
          <execution>
            <id>lwjgl</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeGroupIds>org.lwjgl</includeGroupIds>
              <stripVersion>true</stripVersion>
              <outputDirectory>${project.build.outputDirectory}/glassay/backend/lwjgl/lib</outputDirectory>
            </configuration>
          </execution>
          <!-- What agents.xml compiles with. Later versions of ecj refuse Java 1.3. -->
          <execution>
            <id>agent-tools</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.eclipse.jdt</groupId>
                  <artifactId>ecj</artifactId>
                  <version>3.32.0</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.microemu</groupId>
                  <artifactId>cldcapi11</artifactId>
                  <version>2.0.4</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.microemu</groupId>
                  <artifactId>midpapi20</artifactId>
                  <version>2.0.4</version>
                </artifactItem>
                <artifactItem>
                  <groupId>com.android.tools</groupId>
                  <artifactId>r8</artifactId>
                  <version>8.2.47</version>
                </artifactItem>
              </artifactItems>
              <stripVersion>true</stripVersion>
              <outputDirectory>${project.build.directory}/tools</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>agents</id>
            <phase>process-classes</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant antfile="agents.xml">
                  <property name="agent" location="../agent/target/classes"/>
                  <property name="api" location="../spec-model/target/classes"/>
                  <property name="classes" location="${project.build.outputDirectory}"/>
                  <property name="tools" location="${project.build.directory}/tools"/>
                  <property name="work" location="${project.build.directory}/agents"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
