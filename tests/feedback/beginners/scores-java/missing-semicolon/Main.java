import java.util.Scanner;
import java.util.TreeSet;

public class Main {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        TreeSet<Integer> seen = new TreeSet<>();
        int qty = 0;
        while (qty > 10 || qty < 1) {
            System.out.print("How many scores? ");
            qty = kb.nextInt();
        }
        double points = 0;
        for (int q = 0; q < qty; q++) {
            System.out.print("Score: ");
            int p = kb.nextInt()
            seen.add(p);
            points += p;
        }
        points = points / qty;
        System.out.println("Lowest: " + seen.first());
        System.out.println("Highest: " + seen.last());
        System.out.printf("Mean: %.2f%n", points);
        if (points >= 90) System.out.println("Letter: A");
        else if (points >= 80) System.out.println("Letter: B");
        else if (points >= 70) System.out.println("Letter: C");
        else if (points >= 60) System.out.println("Letter: D");
        else System.out.println("Letter: F");
    }
}
