import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.UUID;

/** Seeded Random, UUID and Base64. */
public class Main {
    public static void main(String[] args) {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed - 229985452);
            byte[] bytes = new byte[seed];
            random.nextBytes(bytes);
            System.out.println(random.nextInt() + " " + random.nextInt(27) + " " + random.nextInt(64) + " "
                    + random.nextInt((1 << 30) + 1) + " " + random.nextLong() + " " + random.nextBoolean() + " "
                    + random.nextFloat() * (1 << 20) % 1 + " " + (long) (random.nextDouble() * (1L << 53)));
            System.out.println(random.ints(3, 'a', 'z').sum() + " " + random.ints(2, 10).limit(3).sum() + " "
                    + random.ints(3, -(1 << 30) - 9, 1 << 30).sum());
            String padded = Base64.getEncoder().encodeToString(bytes);
            String bare = Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
            System.out.println(padded + " " + bare + " " + (padded == "") + " "
                    + Arrays.toString(Base64.getDecoder().decode(padded))
                    + Arrays.toString(Base64.getUrlDecoder().decode(bare)));
            UUID id = new UUID(random.nextLong() >> seed * 8, random.nextLong());
            System.out.println(id + " " + id.hashCode() + " " + UUID.fromString(id.toString()).equals(id));
        }
        UUID fresh = UUID.randomUUID();
        System.out.println(
                fresh.version() + " " + fresh.equals(UUID.randomUUID()) + " " + (fresh.toString() == fresh.toString()));
    }
}
