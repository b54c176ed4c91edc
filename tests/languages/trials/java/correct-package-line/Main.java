package lab3;

import java.util.Arrays;
import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner keyboard = new Scanner(System.in);
		System.out.println("Enter the number of scores (1-10):");
		int size = keyboard.nextInt();
		while (size <= 0 || size > 10) {
			System.out.println("Invalid number, enter again:");
			size = keyboard.nextInt();
		}
		int[] list = new int[size];
		double total = 0;
		for (int i = 0; i < size; i++) {
			System.out.println("Enter score " + (i + 1) + ":");
			list[i] = keyboard.nextInt();
			total += list[i];
		}
		Arrays.sort(list);
		double avg = total / size;
		System.out.println("Minimum: " + list[0]);
		System.out.println("Maximum: " + list[size - 1]);
		System.out.println("Average: " + String.format("%.2f", avg));
		System.out.println("Grade: " + "FFFFFFDCBAA".charAt((int) avg / 10));
		keyboard.close();
	}

}
