<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>glassay</groupId>
    <artifactId>glassay</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>conformance-tests</artifactId>
  <description>The case catalogue, the harness, the JUnit adapter and the command line.</description>

  <dependencies>
    <dependency>
      <groupId>glassay</groupId>
      <artifactId>spec-model</artifactId>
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
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
