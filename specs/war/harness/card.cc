// For a war.cc that includes card.cc: its code is linked in already, from deck.cc.
#include "card.h"
