<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>burin</groupId>
    <artifactId>burin</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>burin-installer</artifactId>
  <description>Builds the self-contained application and its packages</description>

  <profiles>
    <!-- Gathers what the packages are made of. The build scripts then run burin.installer.Installer on it. -->
    <profile>
      <id>installer</id>
      <properties>
        <gathered>${project.build.directory}/gathered</gathered>
      </properties>
      <dependencies>
        <dependency>
          <groupId>burin</groupId>
          <artifactId>burin-app</artifactId>
          <version>${project.version}</version>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
      <build>
        <finalName>installer</finalName>
        <plugins>
          <plugin>
            <artifactId>maven-clean-plugin</artifactId>
            <executions>
              <execution>
                <phase>initialize</phase>
                <goals>
                  <goal>clean</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <archive>
                <manifest>
                  <mainClass>burin.installer.Installer</mainClass>
                  <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
                </manifest>
              </archive>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.11.0</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputDirectory>${gathered}/lib</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>license-maven-plugin</artifactId>
            <version>2.7.0</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>add-third-party</goal>
                </goals>
                <configuration>
                  <outputDirectory>${gathered}/licences</outputDirectory>
                  <thirdPartyFilename>libraries.txt</thirdPartyFilename>
                  <excludedScopes>test</excludedScopes>
                  <excludedGroups>burin</excludedGroups>
                  <failOnMissing>true</failOnMissing>
                  <!-- A library must offer one of these, which all allow it beside Apache-2.0 code. -->
                  <failOnBlacklist>true</failOnBlacklist>
                  <includedLicenses>Apache-2.0|BSD|MIT|EPL-1.0|GPLv2+CE</includedLicenses>
                  <licenseMerges>
                    <licenseMerge>Apache-2.0|Apache 2.0|Apache License, Version 2.0|Apache License Version 2.0|Apache License V2.0|Apache License v2.0|The Apache License, Version 2.0|The Apache Software License, Version 2.0|The Apache Software License, version 2.0</licenseMerge>
                    <licenseMerge>BSD|The BSD License|BSD 2-Clause|BSD 3-clause|New BSD License</licenseMerge>
                    <licenseMerge>MIT|MIT License</licenseMerge>
                    <licenseMerge>EPL-1.0|Eclipse Public License|Eclipse Public License 1.0</licenseMerge>
                  </licenseMerges>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
