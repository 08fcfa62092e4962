/* The schema is put together as text, with ' for the quotes of JSON. */
#include "cli/scenario/project_schema.h"

#include "cli/support/json/indent.h"
#include "format/text/escape.h"

#define DEFINITION(name) "{'$ref':'#/definitions/" name "'}"

/* A JSON string that has no apostrophe. */
static const char *quoted(const char *text)
{
    benchseg_text json = {0};

    benchseg_escape_json(&json, text, strlen(text));
    return benchseg_replace(benchseg_keep_text(&json), "'", "\\u0027");
}

static const char *schema_of_budgets(void)
{
    benchseg_list names = benchseg_budget_metrics(), properties = {0};

    BENCHSEG_EACH (const char *, name, names) {
        benchseg_metric_info metric = benchseg_metric_named(*name);
        const char *rest =
            metric.unit == BENCHSEG_COUNT
                ? "],'minimum':0"
                : benchseg_string(",'string'],'minimum':0,'pattern':'^[0-9.]+ *(%s)$'",
                                  benchseg_list_join(benchseg_unit_names(metric.unit), "|"));

        benchseg_list_add(&properties,
                          benchseg_string("'%s':{'description':%s,'type':['number','null'%s}",
                                          *name, quoted(metric.title), rest));
    }
    return benchseg_string("{'type':'object','properties':{%s},'additionalProperties':false}",
                           benchseg_list_join(properties, ","));
}

static const char *schema_of_value(const benchseg_key *key)
{
    bool is_whole = key->type != BENCHSEG_NUMBER_KEY && key->type != BENCHSEG_THRESHOLD_KEY;
    const char *number = benchseg_string("{'type':'%s','minimum':%.12g,'maximum':%.12g}",
                                         is_whole ? "integer" : "number", key->low, key->high);

    switch (key->type) {
    case BENCHSEG_FLAG_KEY:
        return "{'type':'boolean'}";
    case BENCHSEG_TEXT_KEY:
        return "{'type':'string'}";
    case BENCHSEG_WHOLE_KEY:
    case BENCHSEG_NUMBER_KEY:
        return number;
    case BENCHSEG_WHOLE_OR_AUTO_KEY:
        return benchseg_string("{'anyOf':[{'const':'auto'},%s]}", number);
    case BENCHSEG_THRESHOLD_KEY:
        return benchseg_string("{'anyOf':[%s,{'type':'object','additionalProperties':{'anyOf':[%s,"
                               "{'type':'null'}]}}]}",
                               number, number);
    case BENCHSEG_LIST_KEY:
        return DEFINITION("list");
    case BENCHSEG_PAIRS_KEY:
        return DEFINITION("pairs");
    case BENCHSEG_LIST_OR_PAIRS_KEY:
        return "{'anyOf':[" DEFINITION("list") "," DEFINITION("pairs") "]}";
    case BENCHSEG_SIZES_KEY:
        return benchseg_string("{'type':'array','minItems':%d,'maxItems':%d,'uniqueItems':true,"
                               "'items':{'type':'integer','minimum':1,'maximum':%.0f}}",
                               BENCHSEG_MIN_SIZES, BENCHSEG_MAX_SIZES, BENCHSEG_MAX_SIZE);
    case BENCHSEG_MEASURE_KEY:
        return benchseg_string("{'enum':['%s']}",
                               benchseg_list_join(benchseg_method_names(), "','"));
    case BENCHSEG_BUDGETS_KEY:
        return DEFINITION("budgets");
    case BENCHSEG_REQUESTS_KEY:
        return "{'type':'array','items':" DEFINITION("request") "}";
    default:
        return "{'type':'object','minProperties':1,'additionalProperties':" DEFINITION(
            "scenario") "}";
    }
}

/* A scenario refers to the top level's keys, so that each is spelled out once. */
static const char *members_of_object(benchseg_keys keys, int where)
{
    benchseg_list properties = {0};

    BENCHSEG_EACH (const benchseg_key, key, keys) {
        if (key->places & where) {
            benchseg_list_add(
                &properties,
                where != BENCHSEG_AT_TOP && key->places & BENCHSEG_AT_TOP
                    ? benchseg_string("'%s':{'$ref':'#/properties/%s'}", key->name, key->name)
                    : benchseg_string("'%s':{'description':%s,'anyOf':[%s,{'type':'null'}]}",
                                      key->name, quoted(key->help), schema_of_value(key)));
        }
    }
    return benchseg_string("'type':'object','additionalProperties':false,'properties':{%s}",
                           benchseg_list_join(properties, ","));
}

void benchseg_project_schema(benchseg_text *out, benchseg_keys keys)
{
    const char *schema = benchseg_string(
        "{'$schema':'http://json-schema.org/draft-07/schema#','title':'%s',"
        "'anyOf':[{'required':['scenarios']},{'required':['command']}],%s,'definitions':{"
        "'list':{'type':['string','number','array'],'items':{'type':['string','number']}},"
        "'pairs':{'type':'object','additionalProperties':{'anyOf':[%s,{'type':'null'}]}},"
        "'budgets':%s,'request':{%s},'scenario':{%s}}}",
        BENCHSEG_PROJECT_FILE, members_of_object(keys, BENCHSEG_AT_TOP), DEFINITION("list"),
        schema_of_budgets(), members_of_object(keys, BENCHSEG_IN_REQUEST),
        members_of_object(keys, BENCHSEG_IN_SCENARIO));

    benchseg_json_indent(out, benchseg_replace(schema, "'", "\""));
}
