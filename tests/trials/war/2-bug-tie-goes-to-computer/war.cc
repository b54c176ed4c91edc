// Student. homework 2, war game. (sorry my english)
#include "stack.h"

bool isSame(Card a, Card b) { return a.get_value() == b.get_value() && a.get_suit() == b.get_suit(); }

void Reverse(Stack &win, Stack &draw)
{
    int len = win.size();
    for (int i = 0; i < len; ++i) {
        Card tmp;
        win.top(tmp); win.pop(); draw.push(tmp);
        cout << "move card : "; tmp.write_card(); cout << endl;
    }
}

int main()
{
    Deck poker;
    Stack myDraw, myWin, comDraw, comWin, same;
    int num = 0;
    poker.shuffle();
    cout << "Wash card finish." << endl << "Please input card number : ";
    while (cin >> num && (num < 1 || num > 26)) cout << "Input is wrong! only can 1~26 : ";
    for (int i = 0; i < num; ++i) { comDraw.push(poker.dealCard()); myDraw.push(poker.dealCard()); }
    bool isEnd = false;
    while (!isEnd) {
        char op = 'n';
        cout << "Whether continue ? (y/n) : ";
        cin >> op;
        if (op != 'y') { isEnd = true; }
        else {
            Card my, com;
            myDraw.top(my); myDraw.pop(); comDraw.top(com); comDraw.pop();
            cout << "You out card : "; my.write_card(); cout << endl;
            cout << "Computer out card : "; com.write_card(); cout << endl;
            if (isSame(my, com)) { cout << "This time is same big." << endl; same.push(my); same.push(com); }
            else if (my.get_value() > com.get_value()) { cout << "This time you are win." << endl; myWin.push(my); myWin.push(com); }
            else { cout << "This time computer is win." << endl; comWin.push(com); comWin.push(my); }
            if (comDraw.empty()) { cout << "Computer draw card is use up." << endl; Reverse(comWin, comDraw); }
            if (myDraw.empty()) { cout << "You draw card is use up." << endl; Reverse(myWin, myDraw); }
            isEnd = myDraw.empty() || comDraw.empty();
        }
    }
    int s1 = myDraw.size() + myWin.size(), s2 = comDraw.size() + comWin.size();
    cout << "You remain " << s1 << " card, computer remain " << s2 << " card, tie have " << same.size() << " card." << endl;
    if (s1 > s2) cout << "Finally you are win !" << endl;
    else if (s1 < s2) cout << "Finally computer is win !" << endl;
    else cout << "Finally no one win !" << endl;
    return 0;
}
