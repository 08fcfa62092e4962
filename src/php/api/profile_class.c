#include "php/api/classes.h"

#include "format/exports.h"
#include "format/text/row_table.h"
#include "format/text/tree_text.h"
#include "php/api/profile_arrays.h"
#include "php/api/values.h"

typedef struct {
    benchseg_profile *profile; /* owned, and off PHP's heap */
    zend_object object;
} profile_object;

static zend_class_entry *profile_class;
static zend_object_handlers handlers;

static profile_object *from_object(zend_object *object)
{
    return (profile_object *)((char *)object - offsetof(profile_object, object));
}

static zend_object *create_object(zend_class_entry *class_entry)
{
    profile_object *self = zend_object_alloc(sizeof *self, class_entry);

    self->profile = pecalloc(1, sizeof *self->profile, true);
    zend_object_std_init(&self->object, class_entry);
    self->object.handlers = &handlers;
    return &self->object;
}

static void free_object(zend_object *object)
{
    benchseg_profile_destroy(from_object(object)->profile);
    pefree(from_object(object)->profile, true);
    zend_object_std_dtor(object);
}

static zend_function *refuse_construction(zend_object *object)
{
    zend_throw_error(NULL, "Cannot directly construct Benchseg\\Profile, use "
                           "benchseg_profile_stop() or benchseg_profile_snapshot() instead");
    return NULL;
}

void benchseg_profile_class_startup(zend_class_entry *class_entry)
{
    profile_class = class_entry;
    profile_class->create_object = create_object;
    handlers = std_object_handlers;
    handlers.offset = offsetof(profile_object, object);
    handlers.free_obj = free_object;
    handlers.get_constructor = refuse_construction;
    handlers.clone_obj = NULL;
    handlers.compare = zend_objects_not_comparable;
}

benchseg_profile *benchseg_profile_object(zval *result)
{
    object_init_ex(result, profile_class);
    return from_object(Z_OBJ_P(result))->profile;
}

static const benchseg_profile *profile_in(const zval *object)
{
    return from_object(Z_OBJ_P(object))->profile;
}

ZEND_METHOD(Benchseg_Profile, functions)
{
    ZEND_PARSE_PARAMETERS_NONE();
    benchseg_functions_to_array(return_value, profile_in(ZEND_THIS));
}

ZEND_METHOD(Benchseg_Profile, edges)
{
    ZEND_PARSE_PARAMETERS_NONE();
    benchseg_edges edges;

    if (!benchseg_edges_of_profile(&edges, profile_in(ZEND_THIS))) {
        benchseg_edges_destroy(&edges);
        benchseg_throw_out_of_memory();
        RETURN_THROWS();
    }
    benchseg_edges_to_array(return_value, &edges, profile_in(ZEND_THIS));
}

ZEND_METHOD(Benchseg_Profile, report)
{
    benchseg_text table = {0};

    ZEND_PARSE_PARAMETERS_NONE();
    benchseg_profile_table(&table, profile_in(ZEND_THIS));
    benchseg_text_to_string(return_value, &table);
}

ZEND_METHOD(Benchseg_Profile, tree)
{
    double min_percent = BENCHSEG_USUAL_MIN_PERCENT;
    benchseg_text tree = {0};

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "|d", &min_percent) == FAILURE) {
        RETURN_THROWS();
    }
    if (!(min_percent >= 0 && min_percent <= 100)) {
        zend_argument_value_error(1, "must be from 0 to 100");
        RETURN_THROWS();
    }
    benchseg_tree_text(&tree, profile_in(ZEND_THIS), 0, min_percent);
    benchseg_text_to_string(return_value, &tree);
}

ZEND_METHOD(Benchseg_Profile, overhead)
{
    ZEND_PARSE_PARAMETERS_NONE();
    RETURN_DOUBLE((double)profile_in(ZEND_THIS)->overhead_ns / 1e6);
}

ZEND_METHOD(Benchseg_Profile, merge)
{
    zval *other;

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "O", &other, profile_class) == FAILURE) {
        RETURN_THROWS();
    }
    const benchseg_profile *first = profile_in(ZEND_THIS);
    if (!benchseg_profile_can_add(first, profile_in(other))) {
        zend_argument_value_error(1, "must measure %s, as this profile does",
                                  first->metrics.names[0]);
        RETURN_THROWS();
    }
    benchseg_profile *sum = benchseg_profile_object(return_value);
    if (!benchseg_profile_add(sum, first) || !benchseg_profile_add(sum, profile_in(other))) {
        benchseg_throw_out_of_memory();
    }
}

ZEND_METHOD(Benchseg_Profile, export)
{
    char *name;
    size_t length;
    benchseg_text text = {0};

    if (zend_parse_parameters(ZEND_NUM_ARGS(), "p", &name, &length) == FAILURE) {
        RETURN_THROWS();
    }
    const benchseg_export *format = benchseg_export_named(name);
    if (!format) {
        benchseg_export_choices(&text);
        zend_argument_value_error(1, "must be one of %s", benchseg_text_string(&text));
        benchseg_text_destroy(&text);
        RETURN_THROWS();
    }
    format->write(&text, profile_in(ZEND_THIS));
    benchseg_text_to_string(return_value, &text);
}
