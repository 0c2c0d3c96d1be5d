#include "spacepart.h"

#define NAME(status) [-(status)] = #status

const char *sp_status_name(sp_status status) {
  static const char *const names[] = {
      NAME(SP_OK),
      NAME(SP_BAD_NUMBER),
      NAME(SP_INVERTED_BOX),
      NAME(SP_NEGATIVE_SIZE),
      NAME(SP_BAD_ID),
      NAME(SP_BAD_OPTION),
      NAME(SP_NOT_FOUND),
      NAME(SP_BUSY),
      NAME(SP_NO_MEMORY),
      NAME(SP_TOO_MANY_CELLS),
      NAME(SP_TOO_MANY_PAIRS),
      NAME(SP_TOO_MANY_POINTS),
      NAME(SP_TOO_MANY_TILES),
      NAME(SP_REPEATED_ID),
      NAME(SP_FOREIGN_BYTES),
      NAME(SP_NEWER_BYTES),
      NAME(SP_CUT_BYTES),
      NAME(SP_DAMAGED_BYTES),
      NAME(SP_TOO_MANY_NODES),
      NAME(SP_TOO_MANY_WALLS),
      NAME(SP_TOO_MANY_NEIGHBORS),
      NAME(SP_BAD_DISTANCE),
  };
  bool known = status <= SP_OK && status > -(int)(sizeof names / sizeof *names);
  return known ? names[-status] : "not an sp_status";
}
