package assignment2;

import java.util.Scanner;

public class Main {
	static String grade(double a) {
		if (a >= 90 && a <= 100) return "A";
		if (a >= 80 && a <= 89) return "B";
		if (a >= 70 && a <= 79) return "C";
		if (a >= 60 && a <= 69) return "D";
		return "F";
	}

	public static void main(String[] args) {
		Scanner obj = new Scanner(System.in);
		int many;
		for (;;) {
			System.out.println("How many scores will you enter?");
			many = obj.nextInt();
			if (many >= 1 && many <= 10) break;
		}
		int a = 100, b = 0;
		double c = 0;
		for (int j = 0; j < many; j++) {
			System.out.println("Enter a score");
			int d = obj.nextInt();
			if (d <= a) a = d;
			if (d >= b) b = d;
			c += d;
		}
		System.out.println("The lowest score is " + a);
		System.out.println("The highest score is " + b);
		System.out.println("The mean is " + String.format("%.2f", c / many));
		System.out.println("The letter is " + grade(c / many));
	}
}
