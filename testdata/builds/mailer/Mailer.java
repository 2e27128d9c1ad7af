package mailer;

import codec.Codec;

/** Compiled against the first codec. The shop compiles against either, as only this class calls it. */
public class Mailer {
    public void send(String text) {
        System.out.println(Codec.encode(text));
    }
}
