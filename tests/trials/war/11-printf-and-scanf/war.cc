/* war.cc - A. Student - I learned C first so I use printf */
#include <stdio.h>
#include "stack.h"
#include "card.h"

static const char *VALUES[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
static const char *SUITS[] = {"Clubs","Diamonds","Hearts","Spades"};

void pr(const char *pre, Card c) { printf("%s %s of %s\n", pre, VALUES[c.get_value()], SUITS[c.get_suit()]); }

/* returns 0 if this player is out */
int fix(Stack &d, Stack &w, const char *name)
{
	Card c;
	if (!d.empty()) return 1;
	if (w.empty()) return 0;
	printf("Moving %s win pile to draw pile.\n", name);
	while (!w.empty()) {
		w.top(c); w.pop(); d.push(c);
		pr("Moving", c);
	}
	return 1;
}

int main(int argc, char **argv)
{
	Deck dk;
	Stack ud, uw, cd, cw, tp;
	Card u, c;
	int n = 0, i, run, us, cs;
	char a = 'n';

	printf("Shuffling cards.\n");
	dk.shuffle();
	printf("How many cards in each hand (not more than 26)? ");
	scanf("%d", &n);
	while (n < 1 || n > 26) {
		printf(n < 1 ? "Please enter a number greater than zero: " : "That's too many cards.  Please enter a number less than 27: ");
		scanf("%d", &n);
	}
	printf("\nDealing cards.\n\n");
	for (i = 0; i < n; i++) { cd.push(dk.dealCard()); ud.push(dk.dealCard()); }
	printf("Do you want to begin playing (y/n)? ");
	scanf(" %c", &a);
	run = a == 'y';
	while (run) {
		ud.top(u); ud.pop(); cd.top(c); cd.pop();
		pr("\nYour card is a", u);
		pr("The computer's card is a", c);
		if (u.get_value() > c.get_value()) { puts("You win this round.\n"); uw.push(u); uw.push(c); }
		else if (u.get_value() < c.get_value()) { puts("Computer wins this round\n"); cw.push(c); cw.push(u); }
		else { puts("This round is a tie.\n"); tp.push(u); tp.push(c); }
		if (!fix(cd, cw, "computer's")) { puts("Computer is out of cards."); run = 0; }
		if (!fix(ud, uw, "your")) { puts("You are out of cards."); run = 0; }
		if (run) {
			printf("Do you want to continue (y/n)? ");
			run = scanf(" %c", &a) == 1 && a == 'y';
		}
	}
	us = ud.size() + uw.size();
	cs = cd.size() + cw.size();
	printf("You have %d cards.\nThe computer has %d cards.\nThere are %d cards in the tie pile.\n", us, cs, tp.size());
	puts(us > cs ? "You win!" : us < cs ? "Computer wins!" : "Tie!");
	return 0;
}
