package glassay.rule;

/**
 * A place in a document: a section's number, a table, or a heading.
 *
 * @param inference why the rule follows from a place that does not state it; empty if the place states it
 */
public record Citation(Document document, String place, String inference) {
    public Citation(Document document, String place) {
        this(document, place, "");
    }

    /** This place as the ground of a rule that it does not state, for a reason of one sentence. */
    public Citation inferred(String reason) {
        return new Citation(document, place, reason);
    }

    @Override
    public String toString() {
        return (inference.isEmpty() ? "" : "inferred from ")
                + document.title()
                + (Character.isDigit(place.charAt(0)) ? " §" : ", ")
                + place;
    }
}
