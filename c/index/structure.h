/* What a broad phase provides. A structure is only ever a faster way to reach the items, which the index owns, so it
 * can be thrown away and built again at any time. That is how a failed allocation loses nothing. */
#ifndef SP_INDEX_STRUCTURE_H
#define SP_INDEX_STRUCTURE_H

#include "index/visit.h"

typedef struct sp_structure sp_structure;

/* The answer to sp_index_list_nodes, as a structure writes it. */
typedef struct sp_outline {
  const sp_items *items;
  sp_node *nodes;
  int32_t *ids;
  int32_t node_count, node_capacity, id_count, id_capacity;
  bool failed;
} sp_outline;

/* Returns the node's position, for its children to name as their parent. */
int32_t sp_outline_add_node(sp_outline *outline, const sp_box *box, int32_t parent);
/* One node's items must be added one after another. */
void sp_outline_add_item(sp_outline *outline, int32_t node, int32_t slot);
/* The outline of a structure with no nodes of its own: one leaf that holds everything. */
void sp_outline_as_one_leaf(const sp_structure *structure, sp_outline *outline);

typedef struct sp_structure_type {
  size_t size; /* of a struct that starts with an sp_structure */

  /* Starts afresh from the items. False for want of memory. */
  bool (*build)(sp_structure *structure);
  /* Offers the query, once each, all items that it might want. */
  void (*search)(sp_structure *structure, sp_query *query);
  /* Offers each pair that might meet, once, building the structure if it needs to. False for want of memory. */
  bool (*pairs)(sp_structure *structure, sp_query *query);
  void (*outline)(const sp_structure *structure, sp_outline *outline);
  /* Frees what the structure holds, but not the struct. Optional, like all that follows. */
  void (*release)(sp_structure *structure);

  /* These follow a change to the items. If one is missing or returns false, the next query builds afresh. */
  bool (*insert)(sp_structure *structure, int32_t slot);
  bool (*remove)(sp_structure *structure, int32_t slot); /* the slot's bounds are gone already */
  bool (*move)(sp_structure *structure, int32_t slot, const sp_box *before);
  bool (*move_all)(sp_structure *structure, const sp_box *before);

  /* Build at once and not at the next query, because the structure remembers every move. */
  bool eager;
} sp_structure_type;

struct sp_structure {
  const sp_structure_type *type;
  const sp_items *items;
  bool built;
};

SP_INLINE bool sp_structure_ready(sp_structure *structure) {
  if (!structure->built) structure->built = structure->type->build(structure);
  return structure->built;
}

/* Makes an empty index round a copy of `initial`, which has its type and options set. */
sp_status sp_index_create(sp_index **created, const sp_structure *initial);
sp_structure *sp_index_structure(const sp_index *index);

#endif
