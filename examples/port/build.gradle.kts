plugins {
    java
}

repositories {
    mavenLocal()
    mavenCentral()
}

val glassay by configurations.creating

dependencies {
    implementation("glassay:spec-model:1.0.0")
    glassay("glassay:conformance-tests:1.0.0:all@jar")
}

val certify by tasks.registering(JavaExec::class) {
    val port = sourceSets.main.get().runtimeClasspath
    dependsOn(port)
    classpath = glassay
    args("certify", "--backend=jsr239", "--baseline=baseline.txt", "--out=build/conformance")
    argumentProviders.add { listOf("--classpath=" + port.filter { it.exists() }.asPath) }
}

tasks.check {
    dependsOn(certify)
}
