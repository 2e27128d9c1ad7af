package cpool;

/**
 * Marks a class that is not public, yet has the name of its counterpart in every JDK. A program
 * that asks for the name of any other such class would get a wrong one, so its run ends instead.
 */
public interface NamedAsInJdk {}
