import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        ArrayList<Integer> marks = new ArrayList<>();
        int wanted = 0;
        while (wanted < 1 || wanted > 10) {
            System.out.print("How many marks? ");
            wanted = Integer.parseInt(scanner.nextLine().trim());
        }
        while (marks.size() < wanted) {
            System.out.print("Mark: ");
            marks.add(Integer.parseInt(scanner.nextLine().trim()));
        }
        double mean = 0;
        for (int m : marks) mean += m;
        mean /= wanted;
        String grade = switch ((int) mean / 10) {
            case 10, 9 -> "A";
            case 8 -> "B";
            case 7 -> "C";
            case 6 -> "D";
            default -> "F";
        };
        System.out.println("The lowest mark is " + Collections.min(marks) + ".");
        System.out.println("The highest mark is " + Collections.max(marks) + ".");
        System.out.printf("The mean is %.2f, which earns the grade %s.%n", mean, grade);
    }
}
