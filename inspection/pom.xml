<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>burin</groupId>
    <artifactId>burin</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>burin-inspection</artifactId>
  <description>Use cases: inspect and review</description>

  <dependencies>
    <dependency>
      <groupId>burin</groupId>
      <artifactId>burin-imaging</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>burin</groupId>
      <artifactId>burin-inference</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>burin</groupId>
      <artifactId>burin-storage</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>burin</groupId>
      <artifactId>burin-sample-data</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
      <version>3.0.8</version>
    </dependency>
  </dependencies>
</project>
