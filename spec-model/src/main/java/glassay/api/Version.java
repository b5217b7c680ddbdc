package glassay.api;

/** The versions of OpenGL ES that JSR 239 binds. */
public enum Version {
    ES10("1.0"),
    ES11("1.1");

    private final String number;

    Version(String number) {
        this.number = number;
    }

    public String number() {
        return number;
    }
}
