/**
 * The pipeline that every script goes through: adapt, replay, judge. It may use the probes, and knows no case in
 * particular.
 */
@NullMarked
package glassay.harness.runner;

import org.jspecify.annotations.NullMarked;
