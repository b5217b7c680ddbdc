package glassay.state.value;

/** A rectangle of whole pixels or texels. */
public record Box(int x, int y, int width, int height) {
    public static final Box EMPTY = new Box(0, 0, 0, 0);
}
