<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>shop</artifactId>
  <version>1</version>
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>
  <dependencies>
    <dependency><groupId>example</groupId><artifactId>mailer</artifactId><version>1</version></dependency>
    <dependency><groupId>example</groupId><artifactId>codec</artifactId><version>${codec}</version></dependency>
  </dependencies>
  <build>
    <plugins>
      <!-- The versions that Debian 12 has. -->
      <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.0</version></plugin>
      <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.10.1</version></plugin>
      <plugin><artifactId>maven-surefire-plugin</artifactId><version>2.22.3</version></plugin>
      <plugin><artifactId>maven-jar-plugin</artifactId><version>3.3.0</version></plugin>
      <!-- RECIPE -->
    </plugins>
  </build>
</project>
