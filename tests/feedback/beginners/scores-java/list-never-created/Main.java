import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class Main {
    static ArrayList<Integer> marks;
    static Scanner input = new Scanner(System.in);

    static int howMany() {
        System.out.print("How many scores? ");
        int n = input.nextInt();
        return n < 1 || n > 10 ? howMany() : n;
    }

    public static void main(String[] args) {
        int n = howMany();
        double mean = 0;
        for (int j = 0; j < n; j++) {
            System.out.print("Score: ");
            int mark = input.nextInt();
            marks.add(mark);
            mean += mark;
        }
        mean /= n;
        System.out.println("Lowest: " + Collections.min(marks));
        System.out.println("Highest: " + Collections.max(marks));
        System.out.printf("Mean: %.2f%n", mean);
        System.out.println("Letter: " + (mean < 60 ? 'F' : mean < 70 ? 'D' : mean < 80 ? 'C' : mean < 90 ? 'B' : 'A'));
    }
}
