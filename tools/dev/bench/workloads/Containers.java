import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;

/** Lists, queues, sets and sorted maps of boxes and records. */
public class Containers {
    record Cell(int row, int column) {}

    static int flood(int size) {
        Set<Cell> seen = new HashSet<>();
        Deque<Cell> open = new ArrayDeque<>(List.of(new Cell(0, 0)));
        while (!open.isEmpty()) {
            Cell cell = open.poll();
            if (cell.row() < size && cell.column() < size && seen.add(cell)) {
                open.add(new Cell(cell.row() + 1, cell.column()));
                open.add(new Cell(cell.row(), cell.column() + 1));
            }
        }
        return seen.size();
    }

    public static void main(String[] args) {
        List<Integer> list = new ArrayList<>();
        TreeMap<Integer, Integer> sorted = new TreeMap<>();
        PriorityQueue<Integer> queue = new PriorityQueue<>();
        for (int i = 0; i < 40_000; i++) {
            list.add(i * 7919 % 10_007);
            sorted.put(list.get(i), i);
            queue.add(list.get(i));
        }
        long sum = flood(150) + sorted.firstKey();
        for (int round = 0; round < 20; round++) {
            for (int number : list) {
                sum += number;
            }
        }
        while (!queue.isEmpty()) {
            sum = sum * 31 + queue.poll();
        }
        System.out.println(sum);
    }
}
