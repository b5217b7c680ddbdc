package example;

import glassay.junit.ConformanceSuite;

/** One test for each of glassay's cases. The options are in the POM. */
class ConformanceTest extends ConformanceSuite {}
