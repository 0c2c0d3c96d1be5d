/* An index beside a plain list of the same items. Each change is made to both, and each query is answered by both: the
 * list tries the narrow phase on everything, so any difference is a fault of the index layer or of a structure. A call
 * may run out of memory during a shortage; then the list stays as it was, and the index must still agree with it. */
#ifndef TESTS_MODEL_H
#define TESTS_MODEL_H

#include "support/subject.h"

enum { MAX_MODEL_ITEMS = 700 };

typedef struct model_item {
  int32_t id;
  uint32_t group;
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
/* `ids` and `groups` may be NULL, and an id may be repeated. */
void model_load(model *self, sp_shape_kind kind, double (*shapes)[4], int32_t count, const int32_t *ids,
                const uint32_t *groups);
void model_set_group(model *self, int32_t id, uint32_t group);
void model_delete(model *self, int32_t id);
/* Saves the index and opens the bytes in it again, from `offset` bytes into a buffer. */
void model_reopen(model *self, size_t offset);
void model_clear(model *self);

/* Validates the structure, and compares the items. */
void check_contents(const model *self);
void check_nodes(const model *self);

/* The items that the mask sees, but for one, and whose ids are multiples of `step`. With a step of 1 there is no
 * filter. */
typedef struct subset {
  sp_mask mask;
  int32_t step;
  sp_optional_id except;
  bool sorted; /* for a search */
} subset;

#define ALL_ITEMS ((subset){.step = 1})

/* `area` is a box or a circle. */
void check_search(const model *self, const sp_shape *area, int32_t limit, subset among);
void check_polygon(const model *self, const double *xy, int32_t corners, sp_fill_rule rule, int32_t limit,
                   subset among);
void check_nearest(const model *self, sp_circle reach, int32_t k, subset among);
/* By a distance that is the library's for some ids, and for others more, or a rounding error less. */
void check_own_distance(const model *self, sp_circle reach, int32_t k, subset among);
void check_raycast(const model *self, sp_segment path, double radius, int32_t k, subset among);
/* `other` is NULL for the pairs among the model's own items. */
void check_pairs(const model *self, const model *other, sp_options options);

#endif
