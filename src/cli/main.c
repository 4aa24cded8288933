#include "base/system.h"
#include "cli/cli.h"

int main(int argc, char **argv)
{
    system_start();
    return (int)cli_run(argc - 1, (const char *const *)argv + 1);
}
