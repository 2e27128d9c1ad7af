import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

/** The library's sorts, of ints and of objects. */
public class Sorting {
    record Person(String name, int age) {}

    public static void main(String[] args) {
        Random random = new Random(1);
        int[] numbers = new int[300_000];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = random.nextInt();
        }
        List<Person> people = new ArrayList<>();
        for (int i = 0; i < 40_000; i++) {
            people.add(new Person("p" + numbers[i], random.nextInt(90)));
        }
        Arrays.sort(numbers);
        people.sort(Comparator.comparingInt(Person::age).thenComparing(Person::name));
        System.out.println(numbers[1000] + people.get(1000).name());
    }
}
