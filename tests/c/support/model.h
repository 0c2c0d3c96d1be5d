/* An index beside a plain list of the same items. Each change is made to both, and each query is answered by both: the
 * list tries the narrow phase on everything, so any difference is a fault of the index layer or of a structure. A call
 * may run out of memory during a shortage; then the list stays as it was, and the index must still agree with it. */
#ifndef TESTS_MODEL_H
#define TESTS_MODEL_H

#include "support/subject.h"

enum { MAX_MODEL_ITEMS = 700 };

typedef struct model_item {
  int32_t id;
  double numbers[4];
  sp_shape shape;
} model_item;

typedef struct model {
  subject subject;
  model_item items[MAX_MODEL_ITEMS];
  int32_t count;
  bool tracing;
} model;

sp_shape shape_of(sp_shape_kind kind, const double *numbers);

void model_set(model *self, int32_t id, sp_shape_kind kind, const double numbers[4]);
void model_load(model *self, sp_shape_kind kind, double (*shapes)[4], int32_t count);
void model_delete(model *self, int32_t id);
void model_clear(model *self);

/* Validates the structure, and compares the items. */
void check_contents(const model *self);
void check_nodes(const model *self);
/* `area` is a box or a circle. */
void check_search(const model *self, const sp_shape *area);
/* A filter accepts the ids that are multiples of `step`; with a step of 1 there is none. */
void check_nearest(const model *self, sp_circle reach, int32_t k, int32_t step);
void check_raycast(const model *self, sp_segment path, int32_t k, int32_t step);
/* `other` is NULL for the pairs among the model's own items. */
void check_pairs(const model *self, const model *other, bool touching);

#endif
