/** What judging gives: findings, and the verdict on a case. Uses rules and scripts, and nothing else of the judge. */
@NullMarked
package glassay.judge.finding;

import org.jspecify.annotations.NullMarked;
