package glassay.judge.finding;

/**
 * A bug of a basic case that another case went round, or is blocked by.
 *
 * @param basic the id of the basic case
 * @param rule with {@code method}, the cause that the bug has there
 */
public record Obstacle(String basic, String rule, String method) {}
