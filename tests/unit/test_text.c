#include "unit.h"

#include <string.h>

#include "core/util/symbols.h"
#include "format/text/escape.h"
#include "format/text/grid.h"

static void assert_text(benchseg_text *text, const char *expected)
{
    assert_string_equal(benchseg_text_string(text), expected);
    benchseg_text_destroy(text);
}

TEST(decimals_round_and_carry)
{
    const struct {
        double value;
        int decimals;
        const char *text;
    } cases[] = {
        {0.05, 2, "0.05"},   {9.996, 2, "10.00"},          {-1.25, 1, "-1.3"},
        {-0.004, 2, "0.00"}, {2.5e12, 0, "2500000000000"},
    };
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(cases); i++) {
        benchseg_text text = {0};
        benchseg_text_decimal(&text, cases[i].value, cases[i].decimals);
        assert_text(&text, cases[i].text);
    }
}

TEST(a_line_shows_controls_and_broken_utf8_as_text)
{
    const char *cases[][2] = {
        {"a\033[0m\r", "a\\x1b[0m\\x0d"},
        {"\xc2\x9b", "\\xc2\\x9b"},                   /* a control beyond ASCII */
        {"\xc0\xaf", "\\xc0\\xaf"},                   /* overlong */
        {"\xf4\x90\x80\x80", "\\xf4\\x90\\x80\\x80"}, /* beyond Unicode */
        {"\xe2\x82", "\\xe2\\x82"},                   /* cut short */
        {"é€😀", "é€😀"},
    };
    for (size_t i = 0; i < BENCHSEG_COUNT_OF(cases); i++) {
        benchseg_text text = {0};
        benchseg_escape_line(&text, cases[i][0], strlen(cases[i][0]));
        assert_text(&text, cases[i][1]);
    }
}

TEST(a_grid_aligns_by_columns_not_bytes)
{
    benchseg_grid grid = {.alignment = "lrl"};
    benchseg_text text = {0};

    benchseg_grid_cells(&grid, "name\tn\tnote\té\t10\t\t日本語\t2\tx");
    benchseg_grid_write(&grid, &text, " ");
    assert_text(&text, " name     n  note\n"
                       " é       10\n"
                       " 日本語   2  x\n");
    benchseg_grid_destroy(&grid);
}

TEST(symbols_are_numbered_once_and_in_order)
{
    benchseg_symbols symbols = {0};

    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = 0; i < 5000; i++) {
            assert_int_equal(benchseg_symbols_intern(&symbols, (char *)&i, sizeof i), i);
        }
        assert_int_equal(benchseg_symbols_intern(&symbols, "", 0), 5000);
    }
    benchseg_symbols_destroy(&symbols);
}

static void json_escapes_a_byte_wherever_it_stands(void **state)
{
    (void)state;
    for (int byte = 0; byte < 256; byte++) {
        for (size_t place = 0; place < 17; place++) {
            char bytes[] = "abcdefghijklmnopq";
            benchseg_text alone = {0};
            benchseg_text whole = {0};

            bytes[place] = (char)byte;
            benchseg_escape_json(&alone, bytes + place, 1);
            benchseg_escape_json(&whole, bytes, 17);
            assert_int_equal(whole.length, 16 + alone.length);
            assert_memory_equal(whole.bytes + 1 + place, alone.bytes + 1, alone.length - 2);
            benchseg_text_destroy(&alone);
            benchseg_text_destroy(&whole);
        }
    }
}

int main(void)
{
    const struct CMUnitTest text[] = {
        cmocka_unit_test(decimals_round_and_carry),
        cmocka_unit_test(a_line_shows_controls_and_broken_utf8_as_text),
        cmocka_unit_test(json_escapes_a_byte_wherever_it_stands),
        cmocka_unit_test(a_grid_aligns_by_columns_not_bytes),
        cmocka_unit_test(symbols_are_numbered_once_and_in_order),
    };
    return cmocka_run_group_tests(text, NULL, NULL);
}
