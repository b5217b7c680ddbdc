/** UNDESCRIBED */
@NullMarked
package glassay.script.recording;

import org.jspecify.annotations.NullMarked;
