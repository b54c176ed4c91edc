// Homework 2, War
#include "stack.h"
void winToDraw(Stack &win, Stack &draw)
{
    Stack holder;
    Card c;
    while (!win.empty())
    {
        win.top(c); win.pop(); holder.push(c);
        cout << "Moving "; c.write_card(); cout << endl;
    }
    while (!holder.empty()) { holder.top(c); holder.pop(); draw.push(c); }
}
bool wants(const char *what)
{
    char c = 'n';
    cout << "Do you want to " << what << " (y/n)? ";
    cin >> c;
    return c == 'y';
}
int main()
{
    Stack playerDraw, playerWin, cpuDraw, cpuWin, tiePile;
    Deck theDeck;
    int handSize;
    theDeck.shuffle();
    cout << "Shuffling cards.\nHow many cards in each hand (not more then 26)? ";
    while (cin >> handSize && (handSize < 1 || handSize > 26)) cout << "Please enter a number from 1-26: ";
    for (int i = 0; i < handSize; i++) { cpuDraw.push(theDeck.dealCard()); playerDraw.push(theDeck.dealCard()); }
    for (bool on = wants("begin playing"); on; on = !playerDraw.empty() && !cpuDraw.empty() && wants("continue"))
    {
        Card p, c;
        playerDraw.top(p); playerDraw.pop();
        cpuDraw.top(c); cpuDraw.pop();
        cout << "Your card is a "; p.write_card(); cout << "\nThe computer's card is a "; c.write_card();
        if (p.get_value() > c.get_value()) { cout << "\nYou win this round.\n"; playerWin.push(p); playerWin.push(c); }
        else if (p.get_value() < c.get_value()) { cout << "\nComputer wins this round\n"; cpuWin.push(c); cpuWin.push(p); }
        else { cout << "\nThis round is a tie.\n"; tiePile.push(p); tiePile.push(c); }
        if (cpuDraw.empty() && !cpuWin.empty()) { cout << "Moving computer's win pile to draw pile.\n"; winToDraw(cpuWin, cpuDraw); }
        if (playerDraw.empty() && !playerWin.empty()) { cout << "Moving your win pile to draw pile.\n"; winToDraw(playerWin, playerDraw); }
    }
    int lead = playerDraw.size() + playerWin.size() - cpuDraw.size() - cpuWin.size();
    cout << "You have " << playerDraw.size() + playerWin.size() << " cards.\nThe computer has " << cpuDraw.size() + cpuWin.size() << " cards.\n";
    cout << "There are " << tiePile.size() << " cards in the tie pile.\n";
    cout << (lead > 0 ? "You win!" : lead < 0 ? "You lose!" : "Its a draw!") << endl;
}
