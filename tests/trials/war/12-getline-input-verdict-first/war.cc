// File: war.cc   Author: A. Student
// Reads whole lines so bad input does not break cin.
#include <sstream>
#include <string>
#include "stack.h"
#include "card.h"

// Post: returns a number from 1 to 26
int handSize()
{
    string line;
    cout << "How many cards in each hand (not more than 26)? ";
    while (getline(cin, line))
    {
        istringstream in(line);
        int n;
        if (!(in >> n))
            cout << "That is not a number. Try again: ";
        else if (n > 26)
            cout << "That's too many cards. Please enter a number less than 27: ";
        else if (n < 1)
            cout << "Please enter a number greater than zero: ";
        else
            return n;
    }
    exit(1);
}

// Post: true if the user typed y
bool ask(string question)
{
    string line;
    cout << "Do you want to " << question << " (y/n)? ";
    getline(cin, line);
    return line.length() > 0 && (line[0] == 'y' || line[0] == 'Y');
}

void say(string words, Card c)
{
    cout << words;
    c.write_card();
    cout << "." << endl;
}

// Post: all of win is on draw, upside down
void turnOver(Stack &win, Stack &draw)
{
    for (int left = win.size(); left > 0; left--)
    {
        Card c;
        win.top(c);
        say("Moving ", c);
        draw.push(c);
        win.pop();
    }
}

int main()
{
    Deck cards;
    Stack myDraw, myWin, pcDraw, pcWin, tied;
    cout << "Shuffling cards..." << endl;
    cards.shuffle();
    int n = handSize();
    cout << "Dealing cards..." << endl;
    for (int i = 0; i < 2 * n; i++)
    {
        if (i % 2 == 0) pcDraw.push(cards.dealCard());
        else myDraw.push(cards.dealCard());
    }
    string q = "begin playing";
    while (!myDraw.empty() && !pcDraw.empty() && ask(q))
    {
        q = "continue";
        Card mine, pc;
        myDraw.top(mine); myDraw.pop();
        pcDraw.top(pc); pcDraw.pop();
        say("The computer's card is the ", pc);
        say("Your card is the ", mine);
        int diff = mine.get_value() - pc.get_value();
        if (diff > 0) { myWin.push(mine); myWin.push(pc); cout << "You won this round!" << endl; }
        else if (diff < 0) { pcWin.push(pc); pcWin.push(mine); cout << "You lost this round." << endl; }
        else { tied.push(pc); tied.push(mine); cout << "Tie! Nobody wins this round." << endl; }
        if (pcDraw.empty() && pcWin.size() > 0)
        {
            cout << "Moving computer's win pile to draw pile." << endl;
            turnOver(pcWin, pcDraw);
        }
        if (myDraw.empty() && myWin.size() > 0)
        {
            cout << "Moving your win pile to draw pile." << endl;
            turnOver(myWin, myDraw);
        }
    }
    int me = myDraw.size() + myWin.size(), pc = pcDraw.size() + pcWin.size();
    cout << endl << (me > pc ? "You win the game!" : me < pc ? "The computer wins the game." : "The game ends in a tie.") << endl;
    cout << "The computer has " << pc << " cards and you have " << me << " cards." << endl;
    cout << tied.size() << " cards are in the tie pile." << endl;
    return 0;
}
