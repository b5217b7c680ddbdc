/** Checks what each call did against what the contract and the model allow, for GL and EGL alike. Uses findings, pictures and declarations. */
@NullMarked
package glassay.judge;

import org.jspecify.annotations.NullMarked;
