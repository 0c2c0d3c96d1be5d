/* A structure's nodes in the order of sp_index_list_nodes. The same walk counts them, lists them, or only notes where
 * each would be, so that a trace can point into the list. */
#ifndef SP_INDEX_OUTLINE_H
#define SP_INDEX_OUTLINE_H

#include "index/items.h"

typedef enum sp_outline_job { SP_COUNT_NODES, SP_LIST_NODES, SP_NUMBER_NODES } sp_outline_job;

typedef struct sp_outline {
  const sp_items *items;
  sp_box view;
  sp_outline_job job;
  bool failed; /* for want of memory; or a count, by passing SP_MAX_LISTED_NODES */
  sp_node *nodes;
  int32_t node_count, node_capacity;
  int32_t *ids;
  int32_t id_count, id_capacity;
  int32_t *positions; /* by the structure's own number for a node */
  int32_t position_count, position_capacity;
} sp_outline;

void sp_outline_start(sp_outline *outline, sp_outline_job job, const sp_box *view);

/* `node` is the structure's own number for it, and `parent` what this returned for its parent. Returns its position,
 * or SP_NONE if it is left out, and so is all below it. */
int32_t sp_outline_add_node(sp_outline *outline, int32_t node, const sp_box *box, int32_t parent);
/* One node's items must be added one after another. */
void sp_outline_add_item(sp_outline *outline, int32_t position, int32_t slot);
/* A node with no parent, around the items in these slots, or with NULL, the first `count`. None if there are none. */
void sp_outline_add_leaf(sp_outline *outline, int32_t node, const int32_t *slots, int32_t count);

/* After a numbering. SP_NONE for a node that is not listed. */
SP_INLINE int32_t sp_outline_position(const sp_outline *outline, int32_t node) {
  return node >= 0 && node < outline->position_count ? outline->positions[node] : SP_NONE;
}

void sp_outline_release(sp_outline *outline);

#endif
