/* war.cc - A. Student - I learned C first so this uses stdio */
#include <stdio.h>
#include "stack.h"
#include "card.h"

static const char *VAL[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
static const char *SUIT[] = {"Clubs","Diamonds","Hearts","Spades"};

void show(const char *pre, Card c)
{
	printf("%s %s of %s\n", pre, VAL[c.get_value()], SUIT[c.get_suit()]);
}

int restock(Stack *d, Stack *w, const char *who)
{
	Card c;
	if (d->empty() && !w->empty()) {
		printf("Moving %s win pile to draw pile.\n", who);
		for (; w->top(c) == success; w->pop()) {
			show("Moving", c);
			d->push(c);
		}
	}
	return d->size() + w->size();
}

int main(void)
{
	Stack pd, pw, cd, cw, tie;
	Deck dk;
	Card p, c;
	int n = 0, i, np, nc;
	char a = 'n';

	puts("Shuffling cards.");
	dk.shuffle();
	printf("How many cards in each hand (not more than 26)? ");
	scanf("%d", &n);
	while (n < 1 || n > 26) {
		printf(n < 1 ? "Please enter a number greater than zero: " : "Too many. Please enter a number less than 27: ");
		scanf("%d", &n);
	}
	puts("\nDealing cards.\n");
	for (i = 0; i < n; i++) {
		cd.push(dk.dealCard());
		pd.push(dk.dealCard());
	}
	np = nc = n;
	printf("Do you want to begin playing (y/n)? ");
	while (np && nc && scanf(" %c", &a) == 1 && a == 'y') {
		pd.top(p); pd.pop();
		cd.top(c); cd.pop();
		show("\nYour card is a", p);
		show("The computer's card is a", c);
		if (p.get_value() > c.get_value()) {
			pw.push(p); pw.push(c);
			puts("You win this round.");
		} else if (p.get_value() < c.get_value()) {
			cw.push(c); cw.push(p);
			puts("Computer wins this round");
		} else {
			tie.push(p); tie.push(c);
			puts("This round is a tie.");
		}
		nc = restock(&cd, &cw, "computer's");
		np = restock(&pd, &pw, "your");
		if (np && nc)
			printf("Do you want to continue (y/n)? ");
	}
	printf("You have %d card(s).\nThe computer has %d card(s).\nThere are %d card(s) in the tie pile.\n", np, nc, tie.size());
	puts(np > nc ? "You win!" : np < nc ? "Computer wins!" : "Nobody wins.");
	return 0;
}
