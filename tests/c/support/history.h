#ifndef TESTS_HISTORY_H
#define TESTS_HISTORY_H

#include "support/subject.h"

typedef struct history {
  index_kind kind;
  int32_t steps;      /* fewer if the choices' bytes run out */
  int32_t most_items; /* in one load; at most MAX_MODEL_ITEMS */
  bool shortages;     /* whether a step may make allocations fail */
} history;

/* Makes an index and takes chosen steps on it, validating it and checking every answer against brute force. */
void play_history(history plan, choices *from);

#endif
