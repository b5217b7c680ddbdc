/** The recorder on Java SE and Android. It may use what both Java 8 and Android 8.0 have. */
package glassay.agent.javase.record;
