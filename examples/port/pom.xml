<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>example</groupId>
  <artifactId>port</artifactId>
  <version>1.0</version>
  <description>A small implementation of JSR 239 whose build is gated by glassay.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <!-- The API types, and the engine that this port stands on. A real port brings its own. -->
    <dependency>
      <groupId>glassay</groupId>
      <artifactId>spec-model</artifactId>
      <version>1.0.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>glassay</groupId>
        <artifactId>glassay-maven-plugin</artifactId>
        <version>1.0.0</version>
        <configuration>
          <baseline>baseline.txt</baseline>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>certify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>

      <!-- Maven's own plugins, in versions that know Java 17. -->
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
      </plugin>
    </plugins>
  </build>
</project>
