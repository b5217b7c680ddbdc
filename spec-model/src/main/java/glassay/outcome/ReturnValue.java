package glassay.outcome;

import glassay.api.Token;
import glassay.api.TokenNames;
import glassay.engine.Reply;
import java.util.function.IntFunction;

/** One exact return value. */
public record ReturnValue(int value, IntFunction<String> naming) implements Answer {
    public static ReturnValue flag(boolean flag) {
        return new ReturnValue(flag ? 1 : 0, value -> Boolean.toString(value != 0));
    }

    public static ReturnValue token(Token token) {
        return new ReturnValue(token.code(), TokenNames::name);
    }

    @Override
    public Reply preferred() {
        return Reply.ofValue(value);
    }

    @Override
    public boolean admits(Reply observed) {
        return observed.value() == value;
    }

    @Override
    public String describe(Reply observed) {
        return naming.apply(value);
    }

    @Override
    public String show(Reply observed) {
        return naming.apply(observed.value());
    }
}
