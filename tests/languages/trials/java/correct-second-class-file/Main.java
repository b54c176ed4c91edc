import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("How many scores? ");
        int count = input.nextInt();
        while (count < 1 || count > 10) {
            System.out.println("The count must be from 1 to 10.");
            System.out.print("How many scores? ");
            count = input.nextInt();
        }
        ScoreSheet sheet = new ScoreSheet();
        for (int i = 0; i < count; i++) {
            System.out.print("Score: ");
            sheet.add(input.nextInt());
        }
        System.out.println(sheet);
    }
}
