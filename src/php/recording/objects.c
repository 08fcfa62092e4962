#include "php/recording/objects.h"

static zval *value_or_null(zval *value)
{
    if (value) {
        ZVAL_DEINDIRECT(value);
        ZVAL_DEREF(value);
    }
    return value && !Z_ISUNDEF_P(value) ? value : &EG(uninitialized_zval);
}

zval *benchseg_property_of(const zval *object, const char *name)
{
    zval *found = NULL;

    for (const zend_class_entry *class = Z_TYPE_P(object) == IS_OBJECT ? Z_OBJCE_P(object) : NULL;
         class; class = class->parent) {
        const zend_property_info *property =
            zend_hash_str_find_ptr(&class->properties_info, name, strlen(name));

        /* A virtual property has no place in the object. */
        if (property && !(property->flags & ZEND_ACC_STATIC) && property->offset != UINT32_MAX) {
            found = OBJ_PROP(Z_OBJ_P(object), property->offset);
        }
    }
    return value_or_null(found);
}

zval *benchseg_item_of(const zval *array, const char *key)
{
    return value_or_null(
        Z_TYPE_P(array) == IS_ARRAY ? zend_hash_str_find(Z_ARR_P(array), key, strlen(key)) : NULL);
}

const zend_class_entry *benchseg_ancestor_of(const zend_class_entry *class, const char *name)
{
    for (uint32_t i = 0; class && i < class->num_interfaces; i++) {
        if (strcmp(ZSTR_VAL(class->interfaces[i]->name), name) == 0) {
            return class->interfaces[i];
        }
    }
    while (class && strcmp(ZSTR_VAL(class->name), name) != 0) {
        class = class->parent;
    }
    return class;
}
