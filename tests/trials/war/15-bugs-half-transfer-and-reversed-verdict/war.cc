#include "stack.h"
#include "card.h"
void transfer(Stack &from, Stack &to, const char *label)
{
    cout << "-- " << label << " win pile goes to the draw pile --" << endl;
    for (int i = 0; i < from.size(); i++)
    {
        Card c;
        from.top(c); from.pop(); to.push(c);
        cout << "   "; c.write_card(); cout << endl;
    }
}
void winner(int comp, int user)
{
    if (user > comp) cout << "Congratulations, you win the game!" << endl;
    else if (comp > user) cout << "The computer wins the game." << endl;
    else cout << "The game is a tie." << endl;
}
int main()
{
    Deck deck; Stack uD, uW, cD, cW, ties; int n; char go = 'y';
    deck.shuffle();
    cout << "How many cards should be dealt? "; cin >> n;
    while (n < 1 || n > 26) { cout << "Enter 1-26: "; cin >> n; }
    for (int i = 0; i < n; i++) { cD.push(deck.dealCard()); uD.push(deck.dealCard()); }
    int u = n, c = n;
    while (go == 'y' && u > 0 && c > 0)
    {
        cout << "Turn over the next card (y/n)? "; cin >> go;
        if (go == 'y')
        {
            Card a, b;
            uD.top(a); uD.pop(); cD.top(b); cD.pop();
            cout << "You: "; a.write_card(); cout << " | Computer: "; b.write_card(); cout << endl;
            if (a.get_value() > b.get_value()) { uW.push(a); uW.push(b); cout << "You win the round." << endl; }
            else if (a.get_value() < b.get_value()) { cW.push(b); cW.push(a); cout << "The computer wins the round." << endl; }
            else { ties.push(a); ties.push(b); cout << "Tie round." << endl; }
            if (cD.empty() && !cW.empty()) transfer(cW, cD, "Computer's");
            if (uD.empty() && !uW.empty()) transfer(uW, uD, "Your");
            u = uD.size() + uW.size(); c = cD.size() + cW.size();
        }
    }
    cout << "You have " << u << " cards and the computer has " << c << " cards." << endl;
    winner(u, c);
}
