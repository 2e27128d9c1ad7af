/* Part of vm_dispatch: fields, arrays, allocation and type tests. */

/* Finds the `element` of the array `left` at the index `right`. */
#define FIND_ELEMENT(letter, c_type)                          \
    REQUIRE_OBJECT(LEFT);                                     \
    array = (cpool_array *)left;                              \
    index = right;                                            \
    REQUIRE(holds_elements(array, letter));                   \
    if (UNLIKELY((uint32_t)index >= (uint32_t)array->length)) \
        goto bad_index;                                       \
    __typeof__(c_type) *element = (__typeof__(c_type) *)cpool_array_elements(array) + (uint32_t)index

#define ON_ELEMENT(name, letter, c_type, action) \
    WITH_OPERANDS(name, REFERENCE, INT, FIND_ELEMENT(letter, c_type); action; NEXT())

#define ARRAY_LOAD(name, TYPE, letter, c_type) ON_ELEMENT(name, letter, c_type, PUT(TYPE, *element))
#define ARRAY_STORE(name, TYPE, letter, c_type) \
    ON_ELEMENT(name, letter, c_type, *element = (c_type)GET_##TYPE(STORED->as))

ARRAY_LOAD(CPOOL_OP_IALOAD, INT, 'I', int32_t)
ARRAY_LOAD(CPOOL_OP_LALOAD, LONG, 'J', int64_t)
ARRAY_LOAD(CPOOL_OP_FALOAD, FLOAT, 'F', float)
ARRAY_LOAD(CPOOL_OP_DALOAD, DOUBLE, 'D', double)
ARRAY_LOAD(CPOOL_OP_AALOAD, REFERENCE, 'L', cpool_object *)
ARRAY_LOAD(CPOOL_OP_BALOAD, INT, 'B', int8_t)
ARRAY_LOAD(CPOOL_OP_CALOAD, INT, 'C', uint16_t)
ARRAY_LOAD(CPOOL_OP_SALOAD, INT, 'S', int16_t)
ARRAY_STORE(CPOOL_OP_IASTORE, INT, 'I', int32_t)
ARRAY_STORE(CPOOL_OP_LASTORE, LONG, 'J', int64_t)
ARRAY_STORE(CPOOL_OP_FASTORE, FLOAT, 'F', float)
ARRAY_STORE(CPOOL_OP_DASTORE, DOUBLE, 'D', double)
ARRAY_STORE(CPOOL_OP_CASTORE, INT, 'C', uint16_t)
ARRAY_STORE(CPOOL_OP_SASTORE, INT, 'S', int16_t)
ON_ELEMENT(CPOOL_OP_BASTORE, 'B', int8_t,
    *element = (int8_t)(GET_INT(STORED->as) & (class_of(left)->element == 'Z' ? 1 : -1)))
ON_ELEMENT(CPOOL_OP_AASTORE, 'L', cpool_object *,
    REQUIRE(STORED->tag == TAG_REFERENCE);
    if (UNLIKELY(!may_store(machine, array, STORED->as.object)))
        goto bad_store;
    *element = STORED->as.object)
CASE(CPOOL_OP_ARRAYLENGTH):
    REQUIRE_OBJECT(LEFT);
    REQUIRE(LEFT->as.object->layout->element_size);
    PUT(INT, ((cpool_array *)LEFT->as.object)->length);
    NEXT();

CASE(OP_GET_STATIC):
    push_value(RESULT, at->field->value.as, at->tag);
    NEXT();
CASE(OP_PUT_STATIC):
    REQUIRE(LEFT->tag == at->tag);
    at->field->value.as = LEFT->as;
    NEXT();
CASE(OP_GET_FIELD):
    GET_FIELD();
    NEXT();
CASE(OP_GET_WIDE_FIELD):
    REQUIRE_FIELD();
    put_wide(RESULT, *FIELD, at->tag);
    NEXT();
CASE(OP_PUT_FIELD):
    REQUIRE(RIGHT->tag == at->tag);
    REQUIRE_FIELD();
    *FIELD = RIGHT->as;
    NEXT();

CASE(OP_NEW): {
    cpool_object *object = new_object_if_room(machine, at->type);
    if (UNLIKELY(!object)) {
        SAVE();
        if (!(object = vm_new_object(machine, at->type)))
            return;
    }
    PUT(REFERENCE, object);
    NEXT();
}
CASE(OP_NEW_ARRAY):
    array = at->count == 1 ? new_array_if_room(machine, at->type, GET_INT(LEFT->as)) : NULL;
    if (UNLIKELY(!array))
        PERFORM(OP_NEW_ARRAY);
    PUT(REFERENCE, &array->header);
    NEXT();

CASE(OP_CAST):
    REQUIRE(LEFT->tag == TAG_REFERENCE);
    if (UNLIKELY(LEFT->as.object && !is_instance(LEFT->as.object, at)))
        goto bad_cast;
    NEXT();
CASE(OP_TEST_TYPE):
    REQUIRE(LEFT->tag == TAG_REFERENCE);
    PUT(INT, LEFT->as.object && is_instance(LEFT->as.object, at));
    NEXT();
