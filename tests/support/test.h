// cmocka, the headers that it needs first, and the assertions that it lacks.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/// Declares a test that takes no fixture.
#define TEST(name) static void name(__attribute__((unused)) void **fixture)

#define assert_near(found, wanted, tolerance)                                                      \
    check_near(found, wanted, tolerance, #found, __FILE__, __LINE__)

void check_near(double found, double wanted, double tolerance, const char *what, const char *file,
                int line);

/// Runs a list of `cmocka_unit_test(name)`, and gives the status for `main` to return.
#define RUN_TESTS(...)                                                                             \
    cmocka_run_group_tests_name(__FILE__, ((const struct CMUnitTest[]){__VA_ARGS__}), NULL, NULL)
