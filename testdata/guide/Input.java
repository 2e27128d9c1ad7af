import java.util.Scanner;

public class Input {
    public static void main(String[] args) {
        String word = "pool";
        String line = new Scanner(System.in).nextLine();
        System.out.println(line == word);
        System.out.println(line.intern() == word);
    }
}
