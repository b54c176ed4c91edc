/* war.cc  reads whole lines so bad typing doesnt break it */
#include <string>
#include "stack.h"
#include "card.h"
int getCount() {
	string line;
	cout << "How big should the hands be?" << endl;
	while (getline(cin, line)) {
		int k = atoi(line.c_str());
		if (k >= 1 && k <= 26) return k;
		cout << "Sorry, I can only deal between 1 and 26 each." << endl;
	}
	exit(1);
}
bool wantsMore() {
	string line;
	cout << "Turn over a card? Type y or n." << endl;
	while (getline(cin, line)) {
		if (line == "y") return true;
		if (line == "n") return false;
		cout << "Just y or n please." << endl;
	}
	return false;
}
void recycle(Stack &w, Stack &d, string whose) {
	if (d.size() > 0 || w.size() == 0) return;
	cout << whose << " draw pile ran out, so the winnings get turned over:" << endl;
	for (Card t; w.top(t) == success; w.pop()) { d.push(t); cout << "\t"; t.write_card(); cout << endl; }
}
int main() {
	Deck deck; deck.shuffle();
	Stack myDraw, myWin, cpuDraw, cpuWin, tied;
	int k = getCount();
	for (int i = 1; i <= k; i++) { cpuDraw.push(deck.dealCard()); myDraw.push(deck.dealCard()); }
	bool over = false;
	while (!over && wantsMore()) {
		Card m, c;
		myDraw.top(m); cpuDraw.top(c); myDraw.pop(); cpuDraw.pop();
		cout << "You put down "; m.write_card(); cout << " and the computer puts down "; c.write_card(); cout << "." << endl;
		int diff = m.get_value() - c.get_value();
		if (diff > 0) { myWin.push(m); myWin.push(c); cout << "You take both cards." << endl; }
		if (diff < 0) { cpuWin.push(c); cpuWin.push(m); cout << "The computer takes both cards." << endl; }
		if (diff == 0) { tied.push(m); tied.push(c); cout << "Same value, both cards are out of play." << endl; }
		recycle(myWin, myDraw, "Your");
		recycle(cpuWin, cpuDraw, "The computer's");
		over = myDraw.empty() || cpuDraw.empty();
	}
	int a = myDraw.size() + myWin.size(), b = cpuDraw.size() + cpuWin.size();
	if (a == b) cout << "The game ends in a draw." << endl;
	else if (a > b) cout << "Congratulations, you won the game!" << endl;
	else cout << "Too bad, you lost the game." << endl;
	cout << "Cards in the tie pile: " << tied.size() << "\nCards the computer holds: " << b << "\nCards you hold: " << a << endl;
}
