package glassay.outcome;

import static glassay.state.token.GlError.*;

import glassay.api.ErrorCode;
import glassay.api.Extension;
import glassay.api.NumberFormat;
import glassay.api.Token;
import glassay.engine.Values;
import glassay.rule.Document;
import glassay.rule.Rule;
import glassay.rule.Strength;
import glassay.state.DeviceCapabilities;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Collects every reason for which a call must or may be refused, before any state changes. EGL adds checks of its own. */
public class Validation {
    public static final Rule MEMORY = Rule.allowing(
            "error.out-of-memory",
            "A command that allocates a store may give GL_OUT_OF_MEMORY, after which all state is undefined.",
            Document.ES.section("2.5"));

    private final DeviceCapabilities capabilities;
    private final Decisions decisions;
    private final List<Outcome> required = new ArrayList<>(0);
    private final List<Outcome> preferred = new ArrayList<>(0);
    private final List<Outcome> permitted = new ArrayList<>(0);
    private final List<Rule> tested = new ArrayList<>(0);
    private UnaryOperator<Outcome> onAcceptance = UnaryOperator.identity();
    private boolean allocates;

    public Validation(DeviceCapabilities capabilities, Decisions decisions) {
        this.capabilities = capabilities;
        this.decisions = decisions;
    }

    /** Unless the condition holds, the call must be refused with one of the errors. */
    public Validation require(boolean condition, Rule rule, ErrorCode... errors) {
        return condition ? this : add(required, rule, Legality.LEGAL, errors);
    }

    /** When the condition holds, the reference refuses. Accepting is legal or a warning, by the rule's strength. */
    public Validation preferRefusal(boolean when, Rule rule, ErrorCode... errors) {
        if (!when) {
            return this;
        }
        alterAcceptance(outcome -> outcome.legality() != Legality.LEGAL
                ? outcome
                : outcome.under(rule).legality(secondChoice(rule)));
        return add(preferred, rule, Legality.LEGAL, errors);
    }

    /** When the condition holds, the reference accepts. Refusing is legal or a warning, by the rule's strength. */
    public Validation permitRefusal(boolean when, Rule rule, ErrorCode... errors) {
        if (when && rule.strength() == Strength.ALLOW) {
            alterAcceptance(outcome -> outcome.legality() != Legality.LEGAL ? outcome : outcome.under(rule));
        }
        return mayRefuse(when, rule, secondChoice(rule), errors);
    }

    /** When the condition holds, the call may also be refused, which then counts as given. */
    public Validation mayRefuse(boolean when, Rule rule, Legality ofRefusal, ErrorCode... errors) {
        return when ? add(permitted, rule, ofRefusal, errors) : this;
    }

    /** The implementation may accept or refuse, but must give the same answer whenever the question arises. */
    public Validation consistently(Object question, Rule rule, Legality ofRefusal, ErrorCode error) {
        tested.add(rule);
        if (decisions.wasRefused(question)) {
            return add(required, rule, ofRefusal, error);
        }
        if (!decisions.wasAccepted(question)) {
            permitted.add(
                    Outcome.refusal(rule, error).legality(ofRefusal).andThen(() -> decisions.decide(question, false)));
            alterAcceptance(outcome -> outcome.andThen(() -> decisions.decide(question, true)));
        }
        return this;
    }

    public Validation allocates() {
        allocates = true;
        return this;
    }

    /** Refusing the call would break this rule, which says more than the command's own. */
    public Validation relyingOn(Rule rule) {
        tested.add(rule);
        alterAcceptance(outcome -> outcome.legality() == Legality.LEGAL
                        && outcome.rule().strength() == Strength.REQUIRE
                        && outcome.answer().equals(Answer.NONE)
                ? outcome.under(rule)
                : outcome);
        return this;
    }

    /** The call names something that exists only with an extension. */
    public Validation needs(Optional<Extension> extension) {
        if (!capabilities.meets(extension)) {
            return require(false, TokenRules.ABSENT, INVALID_ENUM);
        }
        extension.flatMap(TokenRules::of).ifPresent(this::relyingOn);
        return this;
    }

    /** Checks a token that has been looked up. It is empty unless the implementation must know it. */
    public <T extends Token> Optional<T> known(Optional<T> token, Rule rule) {
        require(token.isPresent(), rule, INVALID_ENUM);
        token.ifPresent(each -> needs(each.extension()));
        return token.filter(each -> capabilities.meets(each.extension()));
    }

    /** Checks and decodes a token. For a bad one it gives a stand-in, which no effect will ever see. */
    public <T extends Token> T token(Class<T> type, int code, Rule rule) {
        return known(Token.decode(type, code), rule).orElseGet(() -> type.getEnumConstants()[0]);
    }

    public <T extends Token> T token(Class<T> type, Values values, Rule rule) {
        return token(code -> Token.decode(type, code), values, rule).orElseGet(() -> type.getEnumConstants()[0]);
    }

    /** Checks and decodes a token that came as an integer, a fixed-point number or a float. */
    public <T extends Token> Optional<T> token(IntFunction<Optional<T>> decode, Values values, Rule rule) {
        double number = values.unscaled();
        Optional<T> token = decode.apply((int) Math.floor(number));
        if (number != Math.floor(number)) {
            Optional<T> above = decode.apply((int) Math.ceil(number));
            if (token.isPresent() && above.isPresent()) {
                alterAcceptance(outcome -> outcome.under(TokenRules.FRACTION).legality(Legality.UNDEFINED));
            }
            token = token.or(() -> above);
            preferRefusal(token.isPresent(), TokenRules.FRACTION, INVALID_ENUM);
        } else if (values.format() != NumberFormat.INT) {
            relyingOn(values.format() == NumberFormat.FIXED ? TokenRules.IN_FIXED : TokenRules.IN_FLOAT);
        }
        return known(token, rule);
    }

    /** Whether nothing so far forces a refusal. */
    public boolean isValid() {
        return required.isEmpty();
    }

    public Outcomes refuse(Rule rule, ErrorCode... errors) {
        return require(false, rule, errors).refusals();
    }

    /** The outcomes of a call that is already known to be invalid. */
    public Outcomes refusals() {
        if (isValid()) {
            throw new IllegalStateException("nothing forces a refusal");
        }
        return Outcomes.of(
                Stream.of(required, preferred, permitted).flatMap(List::stream).toList());
    }

    /**
     * The outcomes of a command that changes state.
     *
     * @param rule what an implementation breaks by refusing the call
     */
    public Outcomes then(Rule rule, Runnable effect) {
        return then(() -> Outcomes.of(Outcome.success(rule, effect)));
    }

    /** The outcomes of a call that can succeed in one way. */
    public Outcomes thenOnly(Supplier<Outcome> ifAccepted) {
        return then(() -> Outcomes.of(ifAccepted.get()));
    }

    /** The outcomes of a call, given those that it has if it is accepted. They are asked for only if it may be. */
    public Outcomes then(Supplier<Outcomes> ifAccepted) {
        if (!isValid()) {
            return refusals();
        }
        Outcomes accepted = ifAccepted.get();
        List<Outcome> allowed = new ArrayList<>(preferred);
        for (Outcome outcome : accepted.allowed()) {
            tested.add(outcome.rule());
            allowed.add(outcome.error().isEmpty() ? onAcceptance.apply(outcome) : outcome);
        }
        allowed.addAll(permitted);
        if (allocates) {
            allowed.add(Outcome.refusal(MEMORY, OUT_OF_MEMORY).legality(Legality.UNDEFINED));
        }
        tested.addAll(accepted.alsoTested());
        return new Outcomes(allowed, tested, accepted.unconstrained());
    }

    private void alterAcceptance(UnaryOperator<Outcome> change) {
        UnaryOperator<Outcome> earlier = onAcceptance;
        onAcceptance = outcome -> change.apply(earlier.apply(outcome));
    }

    private Validation add(List<Outcome> refusals, Rule rule, Legality legality, ErrorCode... errors) {
        for (ErrorCode error : errors) {
            refusals.add(Outcome.refusal(rule, error).legality(legality));
        }
        return this;
    }

    /** That of the outcome which a rule admits beside the reference's. */
    protected static Legality secondChoice(Rule rule) {
        return rule.strength() == Strength.TOLERATE ? Legality.TOLERATED : Legality.LEGAL;
    }
}
