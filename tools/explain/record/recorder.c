/* The hooks: each notes what happened to a string, and reports what the program can see. */
#include "explain/record/recorder.h"

#include "support/memory.h"

#include <stdlib.h>

static recorder *enter(vm_observer *hooks, vm *machine)
{
    recorder *self = (recorder *)hooks;

    self->machine = machine;
    return self;
}

/*
 * The rule behind a string that the library yields now. Most rules are asked just before their
 * string is made. Some are asked first and govern the whole call, so its location_state keeps them.
 */
static const rule *take_rule(recorder *self, location_state *here)
{
    const rule *asked = vm_rule_take_consulted(vm_rules(self->machine));

    if (!here || asked == &vm_rule_table[RULE_LOADED_CLASS_NAMES_ARE_INTERNED])
        return NULL;
    if (asked && (asked->result == RESULT_SHARED ||
                  asked == &vm_rule_table[RULE_CONCAT_OF_ONE_PRIMITIVE_IS_VALUE_OF]))
        here->rule = asked;
    return asked ? asked : here->rule;
}

static void on_class_loaded(vm_observer *hooks, vm *machine, const vm_class *loaded)
{
    recorder *self = enter(hooks, machine);

    if (cpool_bytes_is(loaded->name, "java/lang/reflect/StringField")) {
        self->may_overwrite = true;
        notice_new_texts(self);
    }
    if (loaded->is_program && loaded->file)
        emit(self, &(event){EVENT_LOAD, location_of(current_location(self)), .loaded = loaded});
}

static void on_method_linked(vm_observer *hooks, vm *machine, const vm_method *method)
{
    recorder *self = enter(hooks, machine);

    if (is_program_method(method))
        emit(self, &(event){EVENT_LINK, location_of(current_location(self)), .linked = method});
}

static void on_entry_resolved(vm_observer *hooks, vm *machine, const vm_class *owner,
                              unsigned index, cpool_string *string)
{
    recorder *self = enter(hooks, machine);

    if (owner->is_program)
        emit(self,
             &(event){EVENT_RESOLVE, location_of(current_location(self)),
                      .resolve = {owner, index, string ? identify_string(self, string) : NULL}});
}

/* What the program's own instruction makes of it: the library may use `new` and + as well. */
static string_origin origin_seen_from(recorder *self, const location *at, string_origin origin)
{
    bool is_dynamic = at && at->instruction.opcode == CPOOL_OP_INVOKEDYNAMIC;

    if (origin == ORIGIN_CONCAT && !is_dynamic)
        origin = ORIGIN_LIBRARY;
    return origin == ORIGIN_LIBRARY && is_reading_input(self) ? ORIGIN_INPUT : origin;
}

/* Such a string is made on the way to a result, and is not what a rule decided. */
static bool is_loading_literal(const recorder *self)
{
    frame_view frame;

    return vm_frame_at(self->machine, 0, &frame) && !frame.method->is_generated &&
           plain_opcode(cpool_instruction_at(frame.method->code.bytecode, frame.pc).opcode) ==
               CPOOL_OP_LDC;
}

/* Our library makes some strings on demand that a JVM, or JUnit, has made beforehand. */
static const char *earlier_maker(const recorder *self)
{
    frame_view frame;

    for (size_t depth = 0;
         vm_frame_at(self->machine, depth, &frame) && !is_program_method(frame.method); depth++) {
        cpool_bytes owner = frame.method->owner->name;

        if (cpool_bytes_is(owner, "java/lang/Thread") &&
            cpool_bytes_is(frame.method->name, "<init>") &&
            cpool_bytes_is(frame.method->descriptor, "(J)V"))
            return "the JVM before main, to name the main thread";
        if (cpool_bytes_is(owner, "cpool/junit/Member") ||
            cpool_bytes_is(owner, "cpool/junit/CsvRows"))
            return "JUnit from the text of an annotation";
    }
    return NULL;
}

static void on_string_made(vm_observer *hooks, vm *machine, cpool_string *string,
                           string_origin origin)
{
    recorder *self = enter(hooks, machine);
    location_state *here = current_location(self);
    string_facts *facts = recorder_facts(self, string);

    facts->made_by = earlier_maker(self);
    facts->made_at = facts->made_by ? NULL : location_of(here);
    facts->origin = origin_seen_from(self, facts->made_at, origin);
    facts->made_by_rule = is_loading_literal(self) ? NULL : take_rule(self, here);
    if (facts->origin == ORIGIN_NEW || facts->origin == ORIGIN_CONCAT)
        (void)identify_string(self, string);
}

static void note_entry(recorder *self, string_facts *facts, const intern_report *report,
                       const location *at)
{
    facts->entry = (table_entry){.present = true,
                                 .cause = report->cause,
                                 .startup = report->startup,
                                 .index = report->index,
                                 .owner = report->owner,
                                 .at = at,
                                 .compiled = report->compiled};
    if (report->startup != STARTUP_ABSENT) {
        facts->origin = ORIGIN_STARTUP;
        facts->made_at = facts->entry.at = NULL;
    } else {
        facts->entry.dropped_id = dropped_predecessor(self, facts->string);
    }
    if (facts->id != 0)
        emit(self, &(event){EVENT_TABLE, at, .string = facts});
}

/* `depth` is the operand's on the stack of the innermost frame, which is the program's. */
static operand operand_at(recorder *self, location_state *user, unsigned depth,
                          cpool_object *object)
{
    cpool_string *string = vm_as_string(self->machine, object);
    const location_state *source = source_of_operand(self, depth);
    operand found = {
        .name = operand_name(user, depth), .is_null = !object, .source = location_of(source)};

    if (string) {
        found.string = identify_string(self, string);
        found.route = route_from(source, found.string);
    }
    return found;
}

static route_kind intern_outcome(const intern_report *report)
{
    if (!report->added || report->startup != STARTUP_ABSENT)
        return ROUTE_FOUND;
    return report->result == report->receiver ? ROUTE_ADOPTED : ROUTE_COPIED;
}

static void weigh_jit(const recorder *self, table_entry *entry, const intern_report *report)
{
    if (entry->startup != STARTUP_ABSENT || (!entry->compiled && !report->added))
        return;
    const vm_method *near = vm_jit_in_doubt(self->machine, cpool_string_text(report->result));
    entry->deciding = near ? near : entry->compiled;
    entry->is_in_doubt = near != NULL;
}

/* The program calls intern() itself, or through String::intern, which is a generated method. */
static void on_intern_call(recorder *self, location_state *here, const intern_report *report,
                           bool is_direct)
{
    event happened = {EVENT_INTERN, &here->location,
                      .intern = {{.name = "receiver"}, {.name = "result"}}};

    if (is_direct)
        happened.intern.receiver = operand_at(self, here, 0, &report->receiver->header);
    else
        happened.intern.receiver.string = identify_string(self, report->receiver);
    if (report->added)
        note_entry(self, recorder_facts(self, report->result), report, &here->location);
    weigh_jit(self, &recorder_facts(self, report->result)->entry, report);
    happened.intern.result.string = identify_string(self, report->result);
    happened.intern.result.route = (route){intern_outcome(report), &here->location, NULL};
    if (report->result != report->receiver)
        recorder_facts(self, report->receiver)->offered_at = &here->location;
    here->last_id = happened.intern.result.string->id;
    here->last_route = happened.intern.result.route;
    emit(self, &happened);
}

static void on_interned(vm_observer *hooks, vm *machine, const intern_report *report)
{
    recorder *self = enter(hooks, machine);
    location_state *here = current_location(self);
    string_facts *facts = recorder_facts(self, report->result);
    frame_view caller;

    if (report->cause == INTERN_BY_CALL && here && vm_frame_at(machine, 0, &caller) &&
        (caller.method->owner->is_program || caller.method->is_generated)) {
        on_intern_call(self, here, report, !caller.method->is_generated);
        return;
    }
    if (report->added)
        note_entry(self, facts, report, location_of(here));
    else if (report->owner && report->cause != INTERN_BY_JIT)
        facts->entry.compiled = NULL;
    if (report->cause == INTERN_BY_LIBRARY && here) {
        const rule *decided = take_rule(self, here);

        /* A literal that was made just now has taken the rule, but owes it to this call alone. */
        if (report->added && !decided)
            decided = facts->made_by_rule;
        facts->made_by_rule = NULL;
        facts->returned = (route){ROUTE_EXISTING, &here->location, decided};
    }
}

static void on_string_returned(vm_observer *hooks, vm *machine, const vm_method *callee,
                               cpool_string *string, bool is_receiver)
{
    recorder *self = enter(hooks, machine);
    location_state *here = current_location(self);
    string_facts *facts = recorder_facts(self, string);
    route taken = {is_receiver ? ROUTE_RECEIVER : ROUTE_EXISTING, location_of(here),
                   take_rule(self, here)};

    if (!here || cpool_bytes_is(callee->name, "intern"))
        return;
    if (facts->made_at == taken.at && !facts->entry.present && facts->id == 0) {
        taken.kind = ROUTE_MADE;
    } else {
        if (!taken.rule && facts->returned.at == taken.at)
            taken.rule = facts->returned.rule;
        facts->returned = taken;
    }
    here->last_id = identify_string(self, string)->id;
    here->last_route = taken;
    if (called_at(taken.at).name.data)
        here->rule = NULL; /* only invokedynamic asks once for all its calls */
}

static event comparison_of(recorder *self, cpool_object *left, cpool_object *right)
{
    location_state *here = current_location(self);
    event happened = {EVENT_COMPARE, &here->location, .compare.same = left == right};

    happened.compare.left = operand_at(self, here, 1, left);
    happened.compare.right = operand_at(self, here, 0, right);
    return happened;
}

static void on_compared(vm_observer *hooks, vm *machine, cpool_object *left, cpool_object *right)
{
    recorder *self = enter(hooks, machine);
    event happened = comparison_of(self, left, right);

    emit(self, &happened);
}

static void on_boxes_compared(vm_observer *hooks, vm *machine, cpool_object *left,
                              cpool_object *right, bool is_last)
{
    recorder *self = enter(hooks, machine);
    event happened = comparison_of(self, left, right);

    happened.compare.left.box = left;
    happened.compare.right.box = right;
    happened.compare.is_last = is_last;
    emit(self, &happened);
}

static bool is_watched(const vm_observer *hooks, const vm_method *method, unsigned pc)
{
    const location_state *known = find_location((const recorder *)hooks, method, pc);

    return known && known->is_watched;
}

static void on_place_reached(vm_observer *hooks, vm *machine, const vm_method *method, unsigned pc)
{
    recorder *self = enter(hooks, machine);

    emit(self,
         &(event){.type = EVENT_WATCHED, .at = location_of(location_state_at(self, method, pc))});
}

static void on_line_reached(vm_observer *hooks, vm *machine, int32_t line)
{
    recorder *self = enter(hooks, machine);
    location_state *here = current_location(self);
    event happened; /* not cleared, which would be most of the cost of a line */

    (void)line;
    (void)take_rule(self, NULL); /* whatever it decided gave the program no string */
    happened.type = EVENT_STEP;
    happened.at = &here->location;
    happened.is_first_visit = !here->has_begun_a_step;
    here->has_begun_a_step = true;
    emit(self, &happened);
}

static void on_collecting(vm_observer *hooks, vm *machine, const cpool_collector *collector)
{
    sweep_facts(enter(hooks, machine), collector);
}

static void on_collected(vm_observer *hooks, vm *machine, const collection_report *report)
{
    recorder *self = enter(hooks, machine);

    emit(self, &(event){EVENT_GC, location_of(current_location(self)),
                        .gc = {*report, self->dead, self->dead_count}});
}

static void on_printed(vm_observer *hooks, vm *machine, cpool_bytes bytes, bool is_error)
{
    emit(enter(hooks, machine), &(event){EVENT_OUTPUT, NULL, .output = {bytes, is_error}});
}

static void on_uncaught(vm_observer *hooks, vm *machine, const cpool_object *exception)
{
    recorder *self = enter(hooks, machine);
    event happened = {EVENT_UNCAUGHT, NULL, .uncaught = class_of(exception)};
    frame_view frame;

    if (vm_frame_of_throwable(machine, exception, &frame))
        happened.at = location_of(location_state_at(self, frame.method, frame.pc));
    emit(self, &happened);
}

static void on_finished(vm_observer *hooks, vm *machine, vm_result result)
{
    recorder *self = enter(hooks, machine);

    notice_new_texts(self);
    emit(self, &(event){EVENT_END, location_of(current_location(self)), .ending = result});
}

recorder *recorder_create(event_listener *listener, void *context)
{
    recorder *self = must_allocate_zeroed(1, sizeof *self);

    self->hooks = (vm_observer){
        .awaits_line = true,
        .class_loaded = on_class_loaded,
        .method_linked = on_method_linked,
        .entry_resolved = on_entry_resolved,
        .string_made = on_string_made,
        .interned = on_interned,
        .compared = on_compared,
        .boxes_compared = on_boxes_compared,
        .watches = is_watched,
        .place_reached = on_place_reached,
        .line_reached = on_line_reached,
        .string_returned = on_string_returned,
        .collecting = on_collecting,
        .collected = on_collected,
        .printed = on_printed,
        .uncaught = on_uncaught,
        .finished = on_finished,
    };
    self->listener = listener;
    self->context = context;
    return self;
}

void recorder_destroy(recorder *self)
{
    free_snapshot(self);
    map_free(&self->containers);
    free_facts(self);
    free_locations(self);
    free(self);
}

vm_observer *recorder_observer(recorder *self)
{
    return &self->hooks;
}

vm *recorder_machine(const recorder *self)
{
    return self->machine;
}

void recorder_await_steps(recorder *self, bool awaits)
{
    self->hooks.awaits_line = awaits;
}

const location *recorder_watch(recorder *self, const vm_method *method, unsigned pc)
{
    location_state *place = location_state_at(self, method, pc);

    place->is_watched = true;
    return &place->location;
}
