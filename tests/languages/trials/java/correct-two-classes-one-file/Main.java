import java.util.Scanner;

class Tally {
    int[] items = new int[10];
    int used = 0;

    void put(int x) {
        int at = used++;
        while (at > 0 && items[at - 1] > x) {
            items[at] = items[at - 1];
            at--;
        }
        items[at] = x;
    }

    double average() {
        double t = 0;
        for (int i = 0; i < used; i++) t += items[i];
        return t / used;
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Tally tally = new Tally();
        int goal = 11;
        while (goal > 10 || goal < 1) {
            System.out.print("how many? ");
            goal = s.nextInt();
        }
        while (tally.used < goal) {
            System.out.print("score? ");
            tally.put(s.nextInt());
        }
        String[] letters = {"F", "F", "F", "F", "F", "F", "D", "C", "B", "A", "A"};
        System.out.println("lowest\t" + tally.items[0]);
        System.out.println("highest\t" + tally.items[goal - 1]);
        System.out.printf("mean\t%.2f\n", tally.average());
        System.out.println("letter\t" + letters[(int) (tally.average() / 10)]);
        System.out.println("done");
    }
}
