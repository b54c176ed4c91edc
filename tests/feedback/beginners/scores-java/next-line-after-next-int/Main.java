import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner reader = new Scanner(System.in);
    int amount;
    while (true) {
      System.out.print("How many scores? ");
      amount = reader.nextInt();
      if (amount > 0 && amount < 11) break;
    }
    int least = 101, most = -1, total = 0;
    for (int c = amount; c > 0; c--) {
      System.out.print("Score: ");
      int value = Integer.parseInt(reader.nextLine());
      least = value < least ? value : least;
      most = value > most ? value : most;
      total += value;
    }
    String letter = switch (total / amount / 10) {
      case 9, 10 -> "A";
      case 8 -> "B";
      case 7 -> "C";
      case 6 -> "D";
      default -> "F";
    };
    System.out.printf("Lowest: %d\nHighest: %d\nMean: %.2f\nLetter: %s\n", least, most, 1.0 * total / amount, letter);
  }
}
