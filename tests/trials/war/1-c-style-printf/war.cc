/* war.cc - Student - CSCI 132 asst 2 (I learned C first) */
#include <stdio.h>
#include "card.h"
#include "stack.h"

static const char *VAL[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
static const char *SUIT[] = {"Clubs","Diamonds","Hearts","Spades"};

static void put_card(const char *lead, Card *c)
{
	printf("%s %s of %s\n", lead, VAL[c->get_value()], SUIT[c->get_suit()]);
}

/* returns 0 if there was nothing to reload */
static int reload(Stack *draw, Stack *win, const char *who)
{
	Card c;
	if (!draw->empty()) return 1;
	if (win->empty()) return 0;
	printf("Moving %s win pile to draw pile.\n", who);
	while (win->top(c) != underflow) {
		put_card("Moving", &c);
		draw->push(c);
		win->pop();
	}
	return 1;
}

int main(void)
{
	Deck deck;
	Stack ud, uw, cd, cw, tp;
	Card u, c;
	int n, i, alive = 1, nu, nc;
	char buf[16];

	puts("Shuffling cards.");
	deck.shuffle();
	printf("How many cards in each hand (not more than 26)? ");
	for (;;) {
		if (scanf("%d", &n) != 1) { fprintf(stderr, "not a number\n"); return 1; }
		if (n > 26) printf("That's too many cards.  Please enter a number less than 27: ");
		else if (n < 1) printf("Please enter a number greater than zero: ");
		else break;
	}
	puts("\nDealing cards.\n");
	for (i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }

	for (i = 0; alive; i++) {
		printf("Do you want to %s (y/n)? ", i ? "continue" : "begin playing");
		if (scanf("%15s", buf) != 1 || buf[0] != 'y') { alive = 0; continue; }
		ud.top(u); ud.pop();
		cd.top(c); cd.pop();
		put_card("\nYour card is a", &u);
		put_card("The computer's card is a", &c);
		if (u.get_value() > c.get_value()) { puts("You win this round.\n"); uw.push(u); uw.push(c); }
		else if (u.get_value() < c.get_value()) { puts("Computer wins this round.\n"); cw.push(c); cw.push(u); }
		else { puts("This round is a tie.\n"); tp.push(c); tp.push(u); }
		if (!reload(&cd, &cw, "computer's")) { puts("Computer has no cards left."); alive = 0; }
		if (!reload(&ud, &uw, "your")) { puts("You have no cards left."); alive = 0; }
	}
	nu = ud.size() + uw.size();
	nc = cd.size() + cw.size();
	printf("You have %d cards.\nThe computer has %d cards.\nThere are %d cards in the tie pile.\n", nu, nc, tp.size());
	puts(nu > nc ? "You win!" : nu < nc ? "The computer wins!" : "Tie game!");
	return 0;
}
