package java.nio.file;

/** No option is supported, but a call without any still makes an array of them. */
public interface OpenOption {}
