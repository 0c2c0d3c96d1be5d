#include "spatial_index/spatial_index.h"

#include "index/index.h"

enum { TINY = 32, FEW_QUERIES = 4, MOST_TREE_LOADS = 64 };
/* Work for each item, in the grid's quick tests. A build also has a fixed part, which is that of so many more items. */
enum { SCAN_WORK = 3, GRID_WORK = 14, ALLOWED_WORK = 40, FIXED_ITEMS = 100 };

static int64_t work_for_all(const sp_spatial_index *self, int64_t per_item) {
  return per_item * ((int64_t)self->structure.items->count + FIXED_ITEMS);
}

static void release_part(sp_structure *part) {
  part->built = false;
  part->type->release(part);
}

static void forget_grid(sp_spatial_index *self) {
  if (self->grid.structure.built) release_part(&self->grid.structure);
  if (self->queries > 0) self->scans = self->queries > FEW_QUERIES ? 0 : FEW_QUERIES;
  self->queries = 0;
}

static bool open_account(sp_structure *structure) {
  sp_spatial_index *self = (sp_spatial_index *)structure;
  sp_structure *parts[] = {&self->scan, &self->grid.structure, &self->tree.structure};
  for (int i = 0; i < 3; i++) {
    parts[i]->items = structure->items;
    parts[i]->recorder = structure->recorder;
  }
  if (self->queries > FEW_QUERIES && !self->wants_tree) self->tree_loads = 0;
  self->wants_tree = self->tree_loads_left > 0;
  self->tree_loads_left -= self->wants_tree;
  self->tree.structure.built = false;
  self->grid.credit = work_for_all(self, self->wants_tree ? FEW_QUERIES * SCAN_WORK : ALLOWED_WORK);
  forget_grid(self);
  return true;
}

static sp_structure *give_up_grid(sp_spatial_index *self) {
  self->grid.structure.is_in_doubt = true;
  if (!self->wants_tree) {
    self->tree_loads_left = self->tree_loads;
    self->tree_loads = self->tree_loads < MOST_TREE_LOADS ? 2 * self->tree_loads + 1 : self->tree_loads;
  }
  self->wants_tree = true;
  /* A paused search may have to go on in the same order. */
  if (!self->structure.locked) release_part(&self->grid.structure);
  return &self->tree.structure;
}

static bool build_grid(sp_spatial_index *self, bool for_searches) {
  if (!self->wants_tree) release_part(&self->tree.structure);
  self->structure.numbered = NULL;
  return sp_sorted_grid_build(&self->grid, for_searches);
}

static sp_structure *choose(sp_structure *structure, bool for_nodes) {
  sp_spatial_index *self = (sp_spatial_index *)structure;
  sp_sorted_grid *grid = &self->grid;
  sp_structure_ready(structure);
  self->edits = 0;
  self->queries += self->queries <= FEW_QUERIES;
  grid->most_credit = work_for_all(self, 2 * ALLOWED_WORK);
  /* It is asked until it has counted more than a few queries. */
  grid->structure.is_in_doubt = self->tree.structure.is_in_doubt = self->queries <= FEW_QUERIES;
  self->scan.is_in_doubt = structure->items->count > TINY;
  if (self->tree.structure.built) return &self->tree.structure;
  if (structure->items->count <= TINY) return &self->scan;
  if (grid->credit < 0) return give_up_grid(self);
  if (grid->structure.built && grid->suits_searches && !self->wants_tree) return &grid->structure;
  if (self->queries <= self->scans && !for_nodes) {
    grid->credit -= work_for_all(self, SCAN_WORK);
    return &self->scan;
  }
  grid->credit -= work_for_all(self, GRID_WORK);
  bool has_grid = grid->credit >= 0 && !self->wants_tree && build_grid(self, true) && grid->suits_searches;
  return has_grid ? &grid->structure : give_up_grid(self);
}

static bool pairs_directly(sp_structure *structure, sp_query *query, const sp_items *other, sp_mask other_mask) {
  sp_spatial_index *self = (sp_spatial_index *)structure;
  sp_sorted_grid *grid = &self->grid;
  sp_structure_ready(structure);
  self->edits = 0;
  /* The grid is kept unless that would mean keeping both it and the tree. */
  bool keeps = !other && !query->extras.any && !self->tree.structure.built;
  if (keeps && !grid->structure.built && !build_grid(self, false)) return false;
  keeps = keeps && grid->suits_pairs;
  if (keeps) query->structure = &grid->structure;
  grid->structure.is_in_doubt = true;
  return sp_sorted_grid_pairs(keeps ? grid : NULL, query, other, other_mask);
}

static bool pairs(sp_structure *structure, sp_query *query) {
  query->structure = give_up_grid((sp_spatial_index *)structure);
  return query->structure->type->pairs(query->structure, query);
}

/* Returns the tree if it has to follow the edit. */
static sp_structure *begin_edit(sp_structure *structure) {
  sp_spatial_index *self = (sp_spatial_index *)structure;
  forget_grid(self);
  self->edits++;
  return self->tree.structure.built ? &self->tree.structure : NULL;
}

/* When most of the items change between two queries, it is as good as a load. */
static bool end_edit(const sp_structure *structure) {
  return ((const sp_spatial_index *)structure)->edits <= structure->items->count / 2 + TINY;
}

static bool insert(sp_structure *structure, int32_t slot) {
  sp_structure *tree = begin_edit(structure);
  if (tree) tree->built = sp_wide_insert(tree, slot);
  return end_edit(structure);
}

static bool remove_item(sp_structure *structure, int32_t slot) {
  sp_structure *tree = begin_edit(structure);
  if (tree) tree->built = sp_wide_remove(tree, slot);
  return end_edit(structure);
}

static bool move(sp_structure *structure, int32_t slot, const sp_box *before) {
  sp_structure *tree = begin_edit(structure);
  if (tree) tree->built = sp_wide_move(tree, slot, before);
  return end_edit(structure);
}

static bool regroup(sp_structure *structure, int32_t slot) {
  sp_structure *tree = &((sp_spatial_index *)structure)->tree.structure;
  if (tree->built) tree->built = sp_wide_regroup(tree, slot);
  return true;
}

static void release(sp_structure *structure) {
  sp_spatial_index *self = (sp_spatial_index *)structure;
  release_part(&self->grid.structure);
  release_part(&self->tree.structure);
}

static const sp_structure_type spatial_index_type = {
    .size = sizeof(sp_spatial_index),
    .build = open_account,
    .choose = choose,
    .pairs = pairs,
    .pairs_directly = pairs_directly,
    .release = release,
    .insert = insert,
    .remove = remove_item,
    .move = move,
    .regroup = regroup,
};

sp_status sp_spatial_index_create(sp_index **created) {
  sp_spatial_index initial = {.structure.type = &spatial_index_type,
                              .scan.type = &sp_scan_type,
                              .grid.structure.type = &sp_sorted_grid_type,
                              .tree.structure.type = &sp_wide_bvh_type,
                              .scans = FEW_QUERIES};
  return sp_index_create(created, &initial.structure);
}
