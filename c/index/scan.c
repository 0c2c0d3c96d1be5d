#include "index/scan.h"

/* Negative in some lane if the box is surely of no use to the query, whose own box or point is from `min` to `max`. */
SP_INLINE sp_i64x2 misses(const sp_box *box, sp_f64x2 min, sp_f64x2 max, double limit, bool nearest) {
  sp_f64x2 low = sp_f64x2_load(&box->min_x), high = sp_f64x2_load(&box->max_x);
  if (!nearest) return (sp_i64x2)(low > max) | (sp_i64x2)(min > high);
  sp_f64x2 gap = sp_f64x2_max(sp_f64x2_splat(0), sp_f64x2_max(low - max, min - high));
  return (sp_i64x2)(gap * gap > sp_f64x2_splat(limit));
}

/* A bit for each of four items that may be wanted. */
SP_INLINE uint32_t lanes_of(sp_i64x2 a, sp_i64x2 b, sp_i64x2 c, sp_i64x2 d) {
  sp_i32x4 first = sp_low_words(a, b), second = sp_low_words(c, d);
  return sp_i32x4_signs(SP_SHUFFLE(first, second, 0, 2, 4, 6) | SP_SHUFFLE(first, second, 1, 3, 5, 7)) ^ 15;
}

/* Returns how many it has looked at. */
SP_INLINE int32_t scan(sp_query *query, const int32_t *slots, int32_t count, bool nearest) {
  const sp_box *bounds = query->items->bounds;
  sp_f64x2 min = sp_f64x2_load(nearest ? &query->shape.circle.x : &query->shape.bounds.min_x);
  sp_f64x2 max = nearest ? min : sp_f64x2_load(&query->shape.bounds.max_x);
  for (int32_t first = 0; first < count; first += 4) {
    uint32_t lanes = 0;
    for (; !slots && first + 4 <= count; first += 4) {
      const sp_box *four = bounds + first;
      double limit = query->limit;
      lanes = lanes_of(misses(four, min, max, limit, nearest), misses(four + 1, min, max, limit, nearest),
                       misses(four + 2, min, max, limit, nearest), misses(four + 3, min, max, limit, nearest));
      if (lanes != 0) break;
    }
    if (lanes == 0) lanes = sp_first_lanes(count - first < 4 ? count - first : 4);
    for (; lanes != 0; lanes &= lanes - 1) {
      int32_t position = first + sp_first_lane(lanes), slot = slots ? slots[position] : position;
      if (sp_any_bit(misses(&bounds[slot], min, max, query->limit, nearest))) continue;
      if (sp_query_offer(query, slot, &bounds[slot]) && sp_query_is_over(query)) return position + 1;
    }
  }
  return count;
}

void sp_scan(sp_query *query, const int32_t *slots, int32_t count) {
  if (query->recorder.queries) {
    for (int32_t i = 0; i < count && !sp_query_is_over(query); i++) sp_test_item(query, slots ? slots[i] : i, true);
  } else if (!sp_query_is_over(query)) {
    query->stats.items_tested += (uint32_t)(query->kind == SP_QUERY_NEAREST ? scan(query, slots, count, true)
                                                                            : scan(query, slots, count, false));
  }
}

static bool build(sp_structure *structure) {
  (void)structure;
  return true;
}

static void search(sp_structure *structure, sp_query *query) { sp_scan(query, NULL, structure->items->count); }

const sp_structure_type sp_scan_type = {.build = build, .search = search, .outline = sp_outline_as_one_leaf};
