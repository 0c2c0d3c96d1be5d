/* Each batch is a new walk that goes on where the one before it ended. They grow, so all of them together cost a few
 * times the last. Once some of the nearest are known, their spacing shows how far to look for more, and a ring (ring.h)
 * finds those. */
#include "index/batches.h"

#include "index/ring.h"

#include <string.h>

enum {
  GROWTH = 4,          /* a search or a ranking takes the number of candidates to this many times what it was */
  LEAST_FOR_RING = 16, /* items whose spacing is a guide */
  MOST_LEAP = 8,       /* a ring that aims for `wanted` adds at most this many times as many as are known */
  CROWD = 8,           /* a ring is given up if it holds this many times what was expected, or was tested before */
  MANY_TESTS = 128,    /* a walk that takes more is not worth repeating for a few items */
};

/* A ring takes the number of candidates to about this many times what it was; or to a little more than are wanted. */
#define RING_GROWTH 2.5
#define MARGIN 1.15

/* Each of these leaves the next batch in query.found, and returns its size or a status. */

/* A longer search finds first what a shorter one found, so the batch is the rest. */
static int32_t search_further(sp_index *index, sp_batches *all) {
  sp_query *query = &index->query;
  /* Another structure, or testing every item, would find them in another order. */
  sp_structure *structure = all->taken > 0 ? query->structure : sp_index_choose(index);
  if (!sp_structure_ready(structure)) return SP_NO_MEMORY;
  query->limit = all->worst;
  if (all->taken > 0) query->extras.most_found = all->taken < INT32_MAX / GROWTH ? GROWTH * all->taken : INT32_MAX;
  structure->type->search(structure, query);
  all->exhausted = !sp_query_is_over(query);
  int32_t fresh = query->found_count - all->taken;
  memmove(query->found, query->found + all->taken, (size_t)fresh * sizeof *query->found);
  return fresh;
}

static int32_t rank_further(sp_index *index, sp_batches *all, double more) {
  int32_t wanted = (int32_t)sp_min(more, index->items.count);
  int32_t fresh = sp_index_rank(index, wanted, all->floor, all->worst, true);
  all->exhausted = fresh < wanted;
  if (fresh <= 0) return fresh;
  const sp_keyed *best = index->query.ranking.best;
  all->floor = best[fresh - 1];
  all->spacing = (all->floor.key - best[0].key) * (all->floor.key + best[0].key) / fresh;
  return fresh;
}

/* Whether a batch would be so large a part of the items that it may as well be all the rest. */
static bool is_most_of(const sp_index *index, double count) { return RING_GROWTH * count >= index->items.count; }

static int32_t ring_further(sp_index *index, sp_batches *all, double tested) {
  double taken = all->taken, reached = all->floor.key, radius = all->worst, most = index->items.count + 1.0;
  double more = taken < all->wanted ? sp_min(MOST_LEAP * taken, MARGIN * all->wanted - taken)
                                    : (RING_GROWTH - 1) * sp_max(taken, tested / GROWTH);
  if (!is_most_of(index, sp_max(sp_max(taken, all->wanted), tested))) {
    radius = sp_clamp(sqrt(reached * reached + more * all->spacing), reached, radius);
    most = sp_min(most, CROWD * sp_max(taken + more, tested));
  }
  int32_t fresh = sp_find_ring(index, all->floor, all->taken, radius, (int32_t)most);
  if (fresh < 0) {
    sp_query_restart(&index->query);
    return rank_further(index, all, sp_max(more, all->wanted - taken));
  }
  all->floor = (sp_keyed){radius, INT32_MAX, SP_NONE};
  all->exhausted = radius == all->worst;
  all->spacing = radius > reached && fresh > more / CROWD ? (radius - reached) * (radius + reached) / fresh : -1;
  return fresh;
}

/* Among large items, or many at one distance, a walk tests far more than it finds, and the next would test them again.
 * So the batches grow to match what was `tested`. */
static int32_t nearest_further(sp_index *index, sp_batches *all, double tested) {
  int32_t taken = all->taken;
  if (taken == 0 && is_most_of(index, all->wanted)) return ring_further(index, all, 0);
  bool is_costly = tested > MANY_TESTS;
  if (is_costly && is_most_of(index, tested)) return ring_further(index, all, tested);
  /* After a gap, or a ring of equal distances, a short ranking shows how the items lie from there on. */
  if (all->spacing < 0) return rank_further(index, all, sp_max(LEAST_FOR_RING, (double)taken / CROWD));
  if (taken >= LEAST_FOR_RING || (is_costly && all->floor.key == 0)) return ring_further(index, all, tested);
  return rank_further(index, all, taken == 0 || is_costly ? LEAST_FOR_RING : (GROWTH - 1) * taken);
}

static int32_t next_batch(sp_index *index, sp_batches *all) {
  sp_query *query = &index->query;
  /* A scan tests every item wherever they lie, and does so quickly. */
  double tested = query->stats.nodes_entered > 1 ? (double)query->stats.items_tested : 0;
  sp_query_restart(query);
  if (!sp_query_is_ranked(query)) return search_further(index, all);
  bool is_ray = sp_query_is_ray(query);
  if (all->taken == 0 && (is_ray || all->wanted <= SP_MOST_RANKED)) return rank_further(index, all, all->wanted);
  return is_ray ? rank_further(index, all, (GROWTH - 1.0) * all->taken) : nearest_further(index, all, tested);
}

int32_t sp_take_batch(sp_index *index, sp_batches *all, int32_t kept) {
  int32_t fresh = next_batch(index, all);
  if (fresh < 0 || !SP_RESERVE(all->slots, all->capacity, kept + fresh + 1) || !all->slots) return SP_NO_MEMORY;
  memcpy(all->slots + kept, index->query.found, (size_t)fresh * sizeof *all->slots);
  all->taken += fresh;
  return kept + fresh;
}
