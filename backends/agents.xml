<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes the code of each form of the agent, as resources for AgentArchive, and checks its size. The POM sets the folders. -->
<project xmlns:unless="ant:unless" default="agents">
  <target name="agents">
    <property name="out" location="${classes}/glassay/backend/remote"/>
    <uptodate property="done" targetfile="${out}/android.zip">
      <srcfiles dir=".." includes="agent/src/** spec-model/src/main/java/javax/** backends/agents.xml"/>
      <srcfiles dir="src" includes="midlet/** midlet-recorder/** emulator/** nio-order/** **/remote/*Source.java"/>
    </uptodate>
    <antcall target="all" unless:set="done"/>
    <fail message="A form of the agent has reached 150 KB.">
      <condition>
        <resourcecount when="greater" count="0">
          <!-- The manifest and the address add less than 1,000 bytes. -->
          <fileset dir="${out}" includes="*.zip" excludes="midlet-recorder.zip">
            <size value="149000" when="more"/>
          </fileset>
        </resourcecount>
      </condition>
    </fail>
  </target>

  <target name="all" depends="jar, midlet, midlet-recorder, android"/>

  <!-- With a fixed order and time, so that two builds give the same bytes. A time in this form is local, as those in a zip file are. -->
  <macrodef name="pack">
    <attribute name="name"/>
    <attribute name="dir"/>
    <attribute name="includes" default="**"/>
    <attribute name="excludes" default=""/>
    <sequential>
      <zip destfile="${out}/@{name}" filesonly="true" encoding="UTF-8" modificationtime="01/01/2000 12:00 PM">
        <sort>
          <fileset dir="@{dir}" includes="@{includes}" excludes="@{excludes}"/>
        </sort>
      </zip>
    </sequential>
  </macrodef>

  <target name="jar">
    <delete dir="${work}"/>
    <delete>
      <fileset dir="${out}" includes="*.zip"/>
    </delete>
    <pack name="jar.zip" dir="${agent}" includes="glassay/agent/**/*.class" excludes="**/record/**"/>
  </target>

  <!-- Against CLDC 1.1, MIDP 2.0 and JSR 239 alone, so anything newer fails the build. -->
  <macrodef name="compile">
    <attribute name="sources"/>
    <attribute name="nio"/>
    <sequential>
      <java jar="${tools}/ecj.jar" fork="true" failonerror="true">
        <jvmarg value="-XX:TieredStopAtLevel=1"/>
        <arg line="-1.3 -target cldc1.1 -g:lines,source -encoding UTF-8 -warn:-serial -failOnWarning -bootclasspath"/>
        <arg path="${tools}/cldcapi11.jar:${tools}/midpapi20.jar"/>
        <arg value="-classpath"/>
        <arg path="${work}/midlet:${work}/api"/>
        <arg value="@{nio}[-d"/>
        <arg value="none]"/>
        <arg value="@{sources}"/>
        <arg value="-d"/>
        <arg file="${work}/midlet"/>
      </java>
    </sequential>
  </macrodef>

  <target name="midlet">
    <copy todir="${work}/midlet">
      <fileset dir="${agent}" includes="glassay/agent/*.class" excludes="**/package-info.class"/>
    </copy>
    <copy todir="${work}/api">
      <fileset dir="${api}" includes="javax/microedition/**"/>
    </copy>
    <copy todir="${work}/sources">
      <fileset dir="src/midlet/java"/>
    </copy>
    <java classname="glassay.backend.remote.DispatcherSource" classpath="${classes}:${api}:${agent}" fork="true" failonerror="true">
      <arg file="${work}/sources/glassay/agent/midp/Dispatchers.java"/>
    </java>
    <compile sources="${work}/sources" nio="${basedir}/../agent/src/nio-subset/java"/>
    <compile sources="${basedir}/src/emulator/java" nio="${basedir}/src/nio-order/java"/>
    <pack name="midlet.zip" dir="${work}/midlet"/>
  </target>

  <!-- A library for the user's own MIDlet. It forwards through the agent's dispatcher, so it holds the agent's classes too. -->
  <target name="midlet-recorder" depends="midlet">
    <copy todir="${work}/midlet">
      <fileset dir="${agent}" includes="glassay/agent/record/*.class" excludes="**/package-info.class"/>
    </copy>
    <copy todir="${work}/recorder">
      <fileset dir="src/midlet-recorder/java"/>
    </copy>
    <java classname="glassay.backend.remote.WrapperSource" classpath="${classes}:${api}:${agent}" fork="true" failonerror="true">
      <arg file="${work}/recorder/glassay/agent/midp/Wrappers.java"/>
    </java>
    <compile sources="${work}/recorder" nio="${basedir}/../agent/src/nio-subset/java"/>
    <pack name="midlet-recorder.zip" dir="${work}/midlet"/>
  </target>

  <target name="android">
    <java classname="com.android.tools.r8.D8" classpath="${tools}/r8.jar" fork="true" failonerror="true">
      <jvmarg value="-XX:TieredStopAtLevel=1"/>
      <arg line="--release --min-api 26 --lib"/>
      <arg file="${java.home}"/>
      <arg value="--output"/>
      <arg file="${out}/android.zip"/>
      <arg file="${out}/jar.zip"/>
    </java>
  </target>
</project>
