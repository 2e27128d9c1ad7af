package shop;

import mailer.Mailer;

public class Shop {
    public static void main(String[] args) {
        new Mailer().send("thanks");
    }
}
