// For a war.cc that includes stack.cc: its code is linked in already, from deck.cc.
#include "stack.h"
