// A. Student -- war.cc -- Assignment #2
#include "card.h"
#include "stack.h"

#define LIMIT 26

bool user_says_yes()
// Post: returns true for y and false for n, asks again for anything else
{
   int c;
   while (true) {
      c = cin.get();
      if (c == EOF) return false;
      if (c != '\n') cin.ignore(256, '\n');
      if (c == 'y' || c == 'Y') return true;
      if (c == 'n' || c == 'N') return false;
      cout << "Respond with either y or n: " << flush;
   }
}

Error_code invert(Stack &source, Stack &dest)
// Post: source has been emptied onto dest
{
   Error_code outcome = success;
   Stack_entry e;
   while (outcome == success && !source.empty()) {
      source.top(e);
      source.pop();
      outcome = dest.push(e);
      cout << "Transferring ";
      e.write_card();
      cout << endl;
   }
   return outcome;
}

int main()
{
   Deck pack;
   Stack u_d, u_w, c_d, c_w, ties;
   Stack_entry u, c;
   int hand;
   cout << "Shuffling the deck." << endl;
   pack.shuffle();
   cout << "How many cards for each player (no more than 26)? " << flush;
   cin >> hand;
   while (hand > LIMIT || hand < 1) {
      cout << (hand > LIMIT ? "Too many" : "Too few") << " cards. Enter another number: " << flush;
      cin >> hand;
   }
   cin.ignore(256, '\n');
   cout << "Dealing the cards." << endl;
   for (int i = 0; i < hand; i++) {
      c_d.push(pack.dealCard());
      u_d.push(pack.dealCard());
   }
   cout << "Do you want to begin playing (y/n)? " << flush;
   bool more = user_says_yes();
   while (more) {
      u_d.top(u); u_d.pop();
      c_d.top(c); c_d.pop();
      cout << "User's card: "; u.write_card(); cout << endl;
      cout << "Computer's card: "; c.write_card(); cout << endl;
      if (u.get_value() > c.get_value()) {
         u_w.push(u); u_w.push(c);
         cout << "User wins this round." << endl;
      }
      else if (u.get_value() < c.get_value()) {
         c_w.push(c); c_w.push(u);
         cout << "Computer wins this round." << endl;
      }
      else {
         ties.push(u); ties.push(c);
         cout << "This round is a draw." << endl;
      }
      if (c_d.empty() && !c_w.empty()) {
         cout << "Transferring computer's win pile to draw pile." << endl;
         if (invert(c_w, c_d) != success) cout << "Pile is full." << endl;
      }
      if (u_d.empty() && !u_w.empty()) {
         cout << "Transferring user's win pile to draw pile." << endl;
         if (invert(u_w, u_d) != success) cout << "Pile is full." << endl;
      }
      if (u_d.empty() || c_d.empty()) more = false;
      else {
         cout << "Do you want to continue (y/n)? " << flush;
         more = user_says_yes();
      }
   }
   int us = u_d.size() + u_w.size(), cs = c_d.size() + c_w.size();
   cout << "User has " << us << " cards." << endl << "Computer has " << cs << " cards." << endl;
   cout << "Tie pile has " << ties.size() << " cards." << endl;
   if (us > cs) cout << "The user is the winner." << endl;
   else if (cs > us) cout << "The computer is the winner." << endl;
   else cout << "There is no winner." << endl;
}
