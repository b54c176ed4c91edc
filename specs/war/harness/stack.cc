// For a war.cc that includes stack.cc: its code is linked in already, from watched_stack.cc.
#include "stack.h"
