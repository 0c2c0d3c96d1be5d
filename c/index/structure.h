/* What a broad phase provides. A structure is only ever a faster way to reach the items, which the index owns, so it
 * can be thrown away and built again at any time. That is how a failed allocation loses nothing. */
#ifndef SP_INDEX_STRUCTURE_H
#define SP_INDEX_STRUCTURE_H

#include "index/outline.h"
#include "index/visit.h"

/* When its searches for pairs may prune by distance. Brute force, and a grid's search for shapes that meet, test the
 * very candidates that a textbook counts. */
typedef enum sp_distance_pruning { SP_PRUNE_ANY_PAIRS, SP_PRUNE_WITH_MAX_DISTANCE, SP_PRUNE_NEVER } sp_distance_pruning;

/* A circle search that leaves out the items whose squared distance is below `low`, and notes the distances of the rest.
 */
typedef struct sp_ring {
  double low;
  double *distances; /* with room for `most` and SP_FOUND_SLACK more */
  int32_t most;      /* the search gives up once it has this many, and leaves a count of no fewer */
} sp_ring;

typedef struct sp_structure_type {
  size_t size; /* of a struct that starts with an sp_structure */

  /* Starts afresh from the items. False for want of memory. */
  bool (*build)(sp_structure *structure);
  /* Offers the query, once each, all items that it might want. */
  void (*search)(sp_structure *structure, sp_query *query);
  /* Offers each pair that might meet, once, building the structure if it needs to. False for want of memory. */
  bool (*pairs)(sp_structure *structure, sp_query *query);
  /* Adds its nodes, parents before children. */
  void (*outline)(const sp_structure *structure, sp_outline *outline);
  /* Frees what building has allocated, and leaves it ready to build again. Optional, like all that follows. */
  void (*release)(sp_structure *structure);
  /* Then frees what it was created with, but not the struct. */
  void (*destroy)(sp_structure *structure);

  /* A structure that is made of parts has this in place of `search` and `outline`. It returns the part that is to take
   * the next walk, or with `for_nodes`, to be listed. */
  sp_structure *(*choose)(sp_structure *structure, bool for_nodes);

  /* Finds the pairs with `other`, or among the query's items if that is NULL, whatever its extras. False to leave
   * it to `pairs` or to searches after all. */
  bool (*pairs_directly)(sp_structure *structure, sp_query *query, const sp_items *other, sp_mask other_mask);

  /* A quicker way to search a ring, for items that are their own bounds, with no mask and no trace. */
  void (*find_ring)(sp_structure *structure, sp_query *query, const sp_ring *ring);

  /* These follow a change to the items. If one is missing or returns false, the next query builds afresh. */
  bool (*insert)(sp_structure *structure, int32_t slot);
  bool (*remove)(sp_structure *structure, int32_t slot); /* the slot's bounds are gone already */
  bool (*move)(sp_structure *structure, int32_t slot, const sp_box *before);
  bool (*move_all)(sp_structure *structure, const sp_box *before);
  /* Only a structure that keeps track of groups has this one, and needs it. */
  bool (*regroup)(sp_structure *structure, int32_t slot);

  /* Build at once and not at the next query, because the structure remembers every move. */
  bool eager;
  /* Its building and editing leave steps. */
  bool traces_changes;
  sp_distance_pruning distance_pruning;
} sp_structure_type;

struct sp_structure {
  const sp_structure_type *type;
  const sp_items *items;
  sp_recorder *recorder;
  bool built;
  bool is_in_doubt;             /* of a part: it must be chosen again before it takes another walk */
  bool locked;                  /* against changes, while a callback runs and its query is paused */
  const sp_structure *numbered; /* this or the part whose nodes the index's outline has numbered, or NULL */
};

SP_INLINE bool sp_structure_ready(sp_structure *structure) {
  if (!structure->built) structure->built = structure->type->build(structure);
  return structure->built;
}

SP_INLINE bool sp_is_tracing_changes(const sp_structure *structure) {
  return structure->recorder->changes && structure->type->traces_changes;
}

/* An item goes down through a node or is filed in it; or, with a slot of SP_NONE, a square splits or merges. */
void sp_trace_change(const sp_structure *structure, sp_step_type type, const sp_box *box, int32_t depth, int32_t slot);
/* A node splits in two, across an axis. */
void sp_trace_cut(const sp_structure *structure, const sp_box *box, int32_t depth, sp_axis axis, double at);

/* The outline of a structure with no nodes of its own: one leaf that holds everything. */
void sp_outline_as_one_leaf(const sp_structure *structure, sp_outline *outline);

#endif
