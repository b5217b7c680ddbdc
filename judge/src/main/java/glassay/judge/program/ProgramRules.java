package glassay.judge.program;

import static glassay.rule.Document.ES;

import glassay.rule.Document;
import glassay.rule.Rule;

/** The rules that only a real program can break. */
public final class ProgramRules {
    static final Rule UNDEFINED_BUFFER = Rule.undefined(
            "program.undefined-buffer",
            "The buffers of a new surface hold undefined values, so a draw that tests or blends against them is undefined.",
            ES.section("4"));
    static final Rule INDETERMINATE = Rule.undefined(
            "program.indeterminate-value",
            "A draw from an array leaves the matching current value indeterminate, so a later draw must set it before it uses it.",
            ES.section("2.8"));
    static final Rule BYTE_ORDER = Rule.undefined(
            "program.byte-order",
            "A direct buffer is in the platform's byte order; an engine may read any other as it lies in memory.",
            Document.JSR
                    .section("java.nio.ByteBuffer")
                    .inferred("JSR 239's own buffers have no other order, so the text says nothing of one."));
    static final Rule UNKNOWN_STATE = Rule.undefined(
            "program.unknown-state",
            "After a call that is undefined, outside the model or wrongly carried out, what it may have set is unknown, and so is any pixel drawn with that.",
            ES.section("2.5").inferred("The text says what state a call leaves only where the call keeps to it."));

    private ProgramRules() {}
}
