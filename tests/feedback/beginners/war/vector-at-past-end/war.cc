#include <vector>
#include "stack.h"
#include "card.h"

void recycle(Stack& winPile, Stack& drawPile)
{
    vector<Card> held;
    Card next;
    while (winPile.top(next) == success)
    {
        held.push_back(next);
        winPile.pop();
    }
    for (size_t i = 0; i <= held.size(); i++)
    {
        drawPile.push(held.at(i));
        cout << "Moving ";
        held[i].write_card();
        cout << endl;
    }
}

int main()
{
    Deck gameDeck;
    Stack playerDraw, playerWin, computerDraw, computerWin, tieCards;
    gameDeck.shuffle();
    cout << "Shuffling cards." << endl << "How many cards in each hand (not more than 26)? ";
    int handSize;
    cin >> handSize;
    while (handSize > 26 || handSize < 1)
    {
        cout << (handSize > 26 ? "That's too many cards. " : "That's too few cards. ") << "Try again: ";
        cin >> handSize;
    }
    cout << "Dealing cards." << endl;
    for (int i = handSize; i > 0; i--)
    {
        computerDraw.push(gameDeck.dealCard());
        playerDraw.push(gameDeck.dealCard());
    }
    char choice;
    Card playerCard, computerCard;
    while (playerDraw.top(playerCard) == success && computerDraw.top(computerCard) == success)
    {
        cout << "Do you want to continue (y/n)? ";
        if (!(cin >> choice) || choice == 'n')
            break;
        playerDraw.pop();
        computerDraw.pop();
        cout << "Your card is a "; playerCard.write_card(); cout << endl;
        cout << "The computer's card is a "; computerCard.write_card(); cout << endl;
        int p = playerCard.get_value(), c = computerCard.get_value();
        Stack& target = p > c ? playerWin : p < c ? computerWin : tieCards;
        cout << (p > c ? "You win this round." : p < c ? "Computer wins this round" : "This round is a tie.") << endl;
        target.push(p > c ? playerCard : computerCard);
        target.push(p > c ? computerCard : playerCard);
        if (computerDraw.empty()) recycle(computerWin, computerDraw);
        if (playerDraw.empty()) recycle(playerWin, playerDraw);
    }
    int lead = playerDraw.size() + playerWin.size() - computerDraw.size() - computerWin.size();
    cout << "You have " << playerDraw.size() + playerWin.size() << " cards." << endl;
    cout << "The computer has " << computerDraw.size() + computerWin.size() << " cards." << endl;
    cout << "There are " << tieCards.size() << " cards in the tie pile." << endl;
    cout << (lead > 0 ? "You win!" : lead < 0 ? "Computer wins!" : "Tie!") << endl;
    return 0;
}
