package javax.microedition.khronos.opengles;

/** What every GL interface extends: the type that a context hands out, to be cast to the ones it supports. */
public interface GL {}
