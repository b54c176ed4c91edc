import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int size = -1;
		while (!(size >= 1 && size <= 10)) {
			System.out.print("How many scores? ");
			size = sc.nextInt();
		}
		int[] arr = new int[size];
		for (int i = 0; i < size; i++) {
			System.out.print("Score: ");
			arr[i] = sc.nextInt();
		}
		int lo = arr[0], hi = arr[0];
		double sum = 0;
		for (int i = 0; i <= arr.length; i++) {
			sum += arr[i];
			if (arr[i] < lo) lo = arr[i];
			if (arr[i] > hi) hi = arr[i];
		}
		String[] names = {"F", "F", "F", "F", "F", "F", "D", "C", "B", "A", "A"};
		System.out.println("Lowest: " + lo);
		System.out.println("Highest: " + hi);
		System.out.println("Mean: " + String.format("%.2f", sum / size));
		System.out.println("Letter: " + names[(int) (sum / size / 10)]);
	}
}
