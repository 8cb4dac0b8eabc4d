// Gives `new` and `delete` to mimalloc. Wine's heap searches a list of its free blocks, which makes
// a job with millions of small objects take quadratic time.

#include <mimalloc-new-delete.h>
