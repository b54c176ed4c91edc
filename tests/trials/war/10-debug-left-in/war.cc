#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;
#define DEBUG 1
Stack s1, s2, s3, s4, s5; // user draw, user win, comp draw, comp win, tie
void dump() { if (DEBUG) cout << "[DEBUG] s1=" << s1.size() << " s2=" << s2.size() << " s3=" << s3.size() << " s4=" << s4.size() << " s5=" << s5.size() << endl; }
void mv(Stack &a, Stack &b) {
	cout << "in mv()" << endl;
	Card t;
	while (a.top(t) != underflow) { a.pop(); b.push(t); cout << "Moving "; t.write_card(); cout << endl; }
}
int main() {
	Deck d; int n; char ch;
	d.shuffle();
	cout << "Shuffling cards.\nHow many cards? "; cin >> n;
	while (!(n > 0 && n < 27)) { cout << "bad number try again "; cin >> n; }
	cout << "n is " << n << endl;
	for (int i = 0; i < n; i++) { s3.push(d.dealCard()); s1.push(d.dealCard()); }
	int flag = 0;
	while (flag == 0) {
		dump();
		cout << "Continue (y/n)? "; cin >> ch;
		if (ch == 'n') flag = 1;
		else {
			Card a, b;
			s1.top(a); s3.top(b); s1.pop(); s3.pop();
			cout << "Your card is "; a.write_card(); cout << "\nComputer card is "; b.write_card();
			cout << "\n[DEBUG] comparing " << a.get_value() << " " << b.get_value() << endl;
			if (a.get_value() > b.get_value()) { s2.push(a); s2.push(b); cout << "You win the round\n"; }
			else if (a.get_value() < b.get_value()) { s4.push(b); s4.push(a); cout << "Computer wins the round\n"; }
			else { s5.push(a); s5.push(b); cout << "Tie\n"; }
			if (s3.empty()) mv(s4, s3);
			if (s1.empty()) mv(s2, s1);
			// cout << "HERE" << endl;
			if (s1.empty() || s3.empty()) flag = 2;
		}
	}
	cout << "left loop flag=" << flag << endl;
	int x = s1.size() + s2.size(), y = s3.size() + s4.size();
	cout << "You have " << x << " cards\nComputer has " << y << " cards\nTie pile has " << s5.size() << " cards\n";
	if (x > y) cout << "You win\n"; else if (y > x) cout << "Computer wins\n"; else cout << "Tie game\n";
}
