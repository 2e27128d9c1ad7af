/** Builds and walks binary trees that soon die. */
public class Trees {
    final Trees left;
    final Trees right;

    Trees(int depth) {
        left = depth == 0 ? null : new Trees(depth - 1);
        right = depth == 0 ? null : new Trees(depth - 1);
    }

    int size() {
        return left == null ? 1 : 1 + left.size() + right.size();
    }

    public static void main(String[] args) {
        Trees lasting = new Trees(16);
        int sum = 0;
        for (int i = 0; i < 400; i++) {
            sum += new Trees(12).size();
        }
        System.out.println(sum + lasting.size());
    }
}
