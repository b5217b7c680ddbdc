package glassay.assurance.history;

/** A variable that the hooks of one fault share. */
final class Cell<T> {
    private T value;

    Cell(T value) {
        this.value = value;
    }

    T get() {
        return value;
    }

    void set(T other) {
        value = other;
    }
}
