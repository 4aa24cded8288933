#include "support/test.h"

#include <math.h>

void check_near(double found, double wanted, double tolerance, const char *what, const char *file,
                int line)
{
    if (!(fabs(found - wanted) <= tolerance)) {
        print_error("%s is %.12g, not within %g of %.12g\n", what, found, tolerance, wanted);
        _fail(file, line);
    }
}
