<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>glassay</groupId>
    <artifactId>glassay</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>judge</artifactId>
  <name>glassay judge</name>
  <description>Allowed against observed: findings, the envelope of legal pictures, and reduction.</description>

  <dependencies>
    <dependency>
      <groupId>glassay</groupId>
      <artifactId>script</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
