package glassay.report.change;

import glassay.report.result.CaseResult;

/**
 * A case beside what it was.
 *
 * @param before its status then and any causes, such as {@code fail (texgen.mode glTexGenx)}; empty if that is not known
 */
public record CaseChange(CaseResult result, Change change, String before) {
    /** Such as {@code was crash (process.survives glDrawArrays), is fail (picture.fog picture)}. */
    public String description() {
        String now = Standing.of(result).toString();
        return (before.isEmpty() || before.equals(now) ? "" : "was " + before + ", ") + "is " + now;
    }
}
