package lifekata;

/** Turns a request into a call of the answer, and the result into a reply. */
interface Adapter {
    String reply(Request request) throws ReflectiveOperationException;
}
