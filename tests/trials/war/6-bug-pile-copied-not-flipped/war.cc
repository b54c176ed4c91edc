// CSCI 132 HW2, Student
#include "stack.h"
#include "card.h"
#include <string>

// Pre: draw is empty. Post: draw has the cards from win, win is empty
void winToDraw(Stack& win, Stack& draw, string owner)
{
    if (win.empty()) return;
    cout << "Moving " << owner << " win pile to draw pile." << endl;
    draw = win;
    Card c;
    while (win.top(c) == success)
    {
        cout << "Moving "; c.write_card(); cout << endl;
        win.pop();
    }
}

// Pre: none. Post: returns true for y
bool keepPlaying(bool first)
{
    char letter = 'n';
    cout << (first ? "Would you like to start (y/n)? " : "Would you like to continue (y/n)? ");
    cin >> letter;
    return letter == 'y';
}

int main()
{
    Deck deck;
    Stack drawU, winU, drawC, winC, tied;
    cout << "Shuffling the deck." << endl;
    deck.shuffle();
    int perHand;
    cout << "How many cards per hand (26 max)? ";
    while (cin >> perHand && (perHand > 26 || perHand < 1))
        cout << "Sorry, that is not allowed. How many? ";
    for (int n = 0; n < perHand; ++n)
    {
        drawC.push(deck.dealCard());
        drawU.push(deck.dealCard());
    }
    for (bool first = true; !drawU.empty() && !drawC.empty() && keepPlaying(first); first = false)
    {
        Card u, c;
        drawU.top(u); drawU.pop();
        drawC.top(c); drawC.pop();
        cout << "Your card is the "; u.write_card();
        cout << "\nThe computer's card is the "; c.write_card();
        if (u.get_value() > c.get_value()) { winU.push(u); winU.push(c); cout << "\nYou won this round!\n\n"; }
        else if (u.get_value() < c.get_value()) { winC.push(c); winC.push(u); cout << "\nThe computer won this round!\n\n"; }
        else { tied.push(u); tied.push(c); cout << "\nThis round was a tie!\n\n"; }
        if (drawC.empty()) winToDraw(winC, drawC, "the computer's");
        if (drawU.empty()) winToDraw(winU, drawU, "your");
    }
    int sumU = drawU.size() + winU.size();
    int sumC = drawC.size() + winC.size();
    cout << "You have " << sumU << " cards.\nThe computer has " << sumC << " cards.\nThe tie pile has " << tied.size() << " cards.\n";
    if (sumU > sumC) cout << "You won!\n";
    else if (sumC > sumU) cout << "The computer won!\n";
    else cout << "You tied!\n";
}
