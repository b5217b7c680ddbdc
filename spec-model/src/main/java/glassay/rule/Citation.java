package glassay.rule;

/** A place in a document: a section's number, a table, or a heading. */
public record Citation(Document document, String place) {
    @Override
    public String toString() {
        return document.title() + (Character.isDigit(place.charAt(0)) ? " §" : ", ") + place;
    }
}
