#include "stack.h"
#include "card.h"
void intro()
{
    cout << "*****************************************\n"
            "*               W  A  R  !              *\n"
            "*****************************************\n"
            "RULES\n"
            " 1. You and the computer each turn over a card.\n"
            " 2. If yours is higher, you win the round. If not, the computer wins\n"
            "    the round, unless it is a tie. Tied cards go to the tie pile.\n"
            " 3. Ace is low and King is high, so a Two of Clubs beats an Ace of Spades.\n"
            " 4. If you have no cards left you lose!\n\n";
}
void turnPile(Stack& from, Stack& to)
{
    Card moving;
    do {
        from.top(moving); from.pop(); to.push(moving);
        cout << "  * "; moving.write_card(); cout << "\n";
    } while (!from.empty());
}
int main()
{
    Stack playerDraw, playerWin, computerDraw, computerWin, tieCards;
    Deck deck;
    int count; char choice; bool gameOver = false;
    intro();
    deck.shuffle();
    cout << "Number of cards per player: "; cin >> count;
    while (count < 1 || count > 26) { cout << "!! Must be 1 through 26. Number of cards per player: "; cin >> count; }
    for (int i = 0; i < count; i++) { computerDraw.push(deck.dealCard()); playerDraw.push(deck.dealCard()); }
    while (!gameOver)
    {
        cout << "Enter y to battle or n to stop: "; cin >> choice;
        if (choice == 'n' || choice == 'N') gameOver = true;
        else
        {
            Card p, c;
            playerDraw.top(p); playerDraw.pop(); computerDraw.top(c); computerDraw.pop();
            cout << "\nYou drew:      "; p.write_card();
            cout << "\nComputer drew: "; c.write_card();
            if (p.get_value() > c.get_value()) { cout << "\n*** YOU TAKE THE ROUND ***\n"; playerWin.push(p); playerWin.push(c); }
            else if (p.get_value() < c.get_value()) { cout << "\n*** COMPUTER TAKES THE ROUND ***\n"; computerWin.push(c); computerWin.push(p); }
            else { cout << "\n*** TIE ***\n"; tieCards.push(p); tieCards.push(c); }
            if (computerDraw.empty()) {
                if (computerWin.empty()) gameOver = true;
                else { cout << "Turning over the computer's win pile:\n"; turnPile(computerWin, computerDraw); }
            }
            if (playerDraw.empty()) {
                if (playerWin.empty()) gameOver = true;
                else { cout << "Turning over your win pile:\n"; turnPile(playerWin, playerDraw); }
            }
        }
    }
    int p = playerDraw.size() + playerWin.size(), c = computerDraw.size() + computerWin.size();
    cout << "*************** GAME OVER ***************\nYour cards: " << p << "\nComputer's cards: " << c << "\nTied cards: " << tieCards.size() << "\n";
    cout << (p > c ? "YOU ARE THE WINNER!" : p < c ? "THE COMPUTER IS THE WINNER!" : "THE GAME IS A DRAW!") << "\n";
}
