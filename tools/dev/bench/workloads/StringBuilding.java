/** Builds lines, and takes them apart again. */
public class StringBuilding {
    public static void main(String[] args) {
        long sum = 0;
        for (int i = 0; i < 40_000; i++) {
            StringBuilder builder = new StringBuilder();
            for (int j = 0; j < 6; j++) {
                builder.append("item").append(i + j).append(',');
            }
            String line = builder.toString();
            for (int at = 0; at < line.length(); at++) {
                sum += line.charAt(at);
            }
            sum += (line.substring(line.indexOf(',')) + i).hashCode();
        }
        System.out.println(sum);
    }
}
