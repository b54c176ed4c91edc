/*
 * cards_test.h: the tests of the functions in cards.h. Use this file as it is.
 *
 * Each test prints what it finds. With a correct cards.c, the whole run prints test_output.
 */

#ifndef CARDS_TEST_H
#define CARDS_TEST_H

void test_shuffle(void);
void test_deal_two_hands(void);
void test_compare_two_cards(void);

#endif
