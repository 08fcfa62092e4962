#include "unit.h"

#include "cli/views/document/renderers.h"

static void assert_text(benchseg_text text, const char *expected)
{
    assert_string_equal(benchseg_keep_text(&text), expected);
}

static void add_fold(benchseg_document *document, const char *summary)
{
    benchseg_add_text(document, BENCHSEG_NORMAL, "before");
    benchseg_begin_fold(document, summary);
    benchseg_add_text(document, BENCHSEG_ITEM, "inside");
    benchseg_end_fold(document);
    benchseg_add_text(document, BENCHSEG_NORMAL, "after");
}

static void add_styled_table(benchseg_document *document)
{
    benchseg_grid grid = {.alignment = "ll"};

    benchseg_grid_cells(&grid, "result\tpage");
    benchseg_grid_styled(&grid, BENCHSEG_BAD_CELL, "bad");
    benchseg_grid_add(&grid, "blog");
    benchseg_grid_styled(&grid, BENCHSEG_GOOD_CELL, "good");
    benchseg_grid_add(&grid, "home");
    benchseg_add_table(document, &grid, 0);
}

TEST(text_leaves_a_fold_out)
{
    benchseg_document document = {0};

    add_fold(&document, "More");
    assert_text(benchseg_render_text(&document, false),
                "before\nafter\n\nFor the details, add --limit 10 or --html FILE.\n");
    benchseg_document_destroy(&document);
}

TEST(text_with_a_limit_has_a_fold_as_a_section)
{
    benchseg_document document = {.has_limit = true};

    add_fold(&document, "More");
    assert_text(benchseg_render_text(&document, false), "before\n\n== More\ninside\n\nafter\n");
    benchseg_document_destroy(&document);
}

TEST(the_summary_of_a_fold_stays_text_in_markdown)
{
    benchseg_document document = {0};

    add_fold(&document, "<b>\n@me");
    assert_text(benchseg_render_markdown(&document),
                "before\n\n<details>\n<summary>&#60;b&#62;\\x0a@&#8203;me</summary>\n\n"
                "- inside\n\n</details>\n\nafter\n\n");
    benchseg_document_destroy(&document);
}

TEST(an_empty_fold_is_dropped)
{
    benchseg_document document = {0};

    benchseg_begin_fold(&document, "More");
    benchseg_add_break(&document);
    benchseg_end_fold(&document);
    assert_int_equal(document.blocks.count, 0);
    benchseg_document_destroy(&document);
}

TEST(a_bad_cell_is_bold_in_markdown)
{
    benchseg_document document = {0};

    add_styled_table(&document);
    assert_text(benchseg_render_markdown(&document),
                "| result | page |\n|:--|:--|\n| **bad** | blog |\n| good | home |\n");
    benchseg_document_destroy(&document);
}

TEST(only_a_terminal_colors_cells_and_they_stay_aligned)
{
    benchseg_document document = {0};

    add_styled_table(&document);
    assert_text(
        benchseg_render_text(&document, true),
        "  result  page\n  \033[1;31mbad\033[0m     blog\n  \033[32mgood\033[0m    home\n\n");
    assert_text(benchseg_render_text(&document, false),
                "  result  page\n  bad     blog\n  good    home\n\n");
    benchseg_document_destroy(&document);
}

TEST(a_bad_section_is_red)
{
    benchseg_document document = {0};

    benchseg_add_text(&document, BENCHSEG_SECTION, "blog");
    benchseg_mark_section_bad(&document);
    assert_text(benchseg_render_text(&document, true), "== \033[1;31mblog\033[0m\n");
    benchseg_document_destroy(&document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_leaves_a_fold_out),
        cmocka_unit_test(text_with_a_limit_has_a_fold_as_a_section),
        cmocka_unit_test(the_summary_of_a_fold_stays_text_in_markdown),
        cmocka_unit_test(an_empty_fold_is_dropped),
        cmocka_unit_test(a_bad_cell_is_bold_in_markdown),
        cmocka_unit_test(only_a_terminal_colors_cells_and_they_stay_aligned),
        cmocka_unit_test(a_bad_section_is_red),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
