import java.util.LinkedList;
import java.util.List;
import java.util.Scanner;

public class Main {
    private final Scanner keys = new Scanner(System.in);
    private final List<Integer> grades = new LinkedList<Integer>();

    public static void main(String[] args) {
        Main app = new Main();
        app.collect();
        app.report();
    }

    private void collect() {
        System.out.println("Welcome to the grade helper!");
        int n = 0;
        while (n <= 0 || n >= 11) {
            System.out.print("Tell me how many grades you have: ");
            n = keys.nextInt();
        }
        for (int i = 0; i < n; i++) {
            System.out.print("Grade: ");
            grades.add(keys.nextInt());
        }
    }

    private void report() {
        int low = grades.get(0), high = low;
        double sum = 0;
        for (Integer g : grades) {
            if (g < low) low = g;
            else if (g > high) high = g;
            sum += g;
        }
        double mean = sum / grades.size();
        char letter = 'A';
        for (int edge = 90; edge >= 60 && mean < edge; edge -= 10) letter++;
        if (letter == 'E') letter = 'F';
        System.out.println("\nYour " + grades.size() + " grades go from " + low + " up to " + high + ".");
        System.out.printf("Mean: %.2f (%c)%n", mean, letter);
        System.out.println("Thanks for using the grade helper.");
    }
}
