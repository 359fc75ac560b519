/* The sizes that --test chooses for a problem that is yet to be added. */
#include <stdlib.h>

#include "../../src/tester/tester.h"
#include "unit.h"

static void assert_ordinary_sizes_are_one_to_ten(const Shape *shapes) {
    const Generator generator = {.shapes = shapes};
    const Problem problem = {.generator = &generator, .limits.max_count = 10};
    Tester tester = {.rules.problem = &problem};
    list_generated_cases(&tester);

    assert_true(tester.trial_count >= 10);
    for (size_t i = 0; i < 10; i++) {
        assert_ptr_equal(tester.trials[i].origin.shape, &shapes[0]);
        assert_int_equal(tester.trials[i].origin.count, i + 1);
    }
    free(tester.trials);
}

static void a_lone_ordinary_shape_takes_every_size(void **state) {
    (void)state;
    const Shape alone[] = {{.name = "only"}, {0}};
    assert_ordinary_sizes_are_one_to_ten(alone);

    const Shape beside_harsh[] = {
        {.name = "only"}, {.name = "harsh", .harsh_advice = "mind it"}, {0}};
    assert_ordinary_sizes_are_one_to_ten(beside_harsh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_ordinary_shape_takes_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
