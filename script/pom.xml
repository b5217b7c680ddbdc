<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>glassay</groupId>
    <artifactId>glassay</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>script</artifactId>
  <name>glassay script</name>
  <description>Calls as data, their observations, and their forms as text, as Java and as messages for the agent.</description>

  <dependencies>
    <dependency>
      <groupId>glassay</groupId>
      <artifactId>spec-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>glassay</groupId>
      <artifactId>agent</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
