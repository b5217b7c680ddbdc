/** Cases that are judged by their pictures. {@code docs/precision.md} says how to write one. */
@NullMarked
package glassay.catalogue.picture;

import org.jspecify.annotations.NullMarked;
