#ifndef SP_GRIDS_GRID_H
#define SP_GRIDS_GRID_H

#include "grids/cell_lists.h"

/* A grid that finds its cells through `directory`, whose table starts with `table_size` empty places. */
sp_status sp_grid_create_with(sp_index **created, const sp_cell_layout *layout, const sp_cell_directory *directory,
                              uint32_t table_size);

#endif
