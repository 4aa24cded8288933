#include "formats/save_file.h"

#include "base/system.h"

int save_file_set_aside(const char *path, Report *report)
{
    const int number = system_set_aside(path, ".damaged-", report);
    if (number > 0) {
        report_warning(report, path, "the damaged file is kept as %s.damaged-%d", path, number);
    }
    return number;
}
