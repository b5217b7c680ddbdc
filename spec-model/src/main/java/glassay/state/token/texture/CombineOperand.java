package glassay.state.token.texture;

import glassay.state.token.NamedToken;

/** What a combiner takes from a source (ES 1.1 tables 3.18 and 3.19). */
public enum CombineOperand implements NamedToken {
    SRC_COLOR,
    ONE_MINUS_SRC_COLOR,
    SRC_ALPHA,
    ONE_MINUS_SRC_ALPHA
}
