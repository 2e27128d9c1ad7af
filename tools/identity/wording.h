/* Operands and their origins, in the words of --explain. The text is safe for a terminal. */
#ifndef IDENTITY_WORDING_H
#define IDENTITY_WORDING_H

#include "identity/values.h"
#include "support/buffer.h"

/* "Main.java:7", or "Main.main@17" without a line table. */
void add_code_place(buffer *out, program_member *method, unsigned pc);

/* "app.Main.run" */
void add_member_name(buffer *out, const program_member *member);

/* What the source calls an operand: a variable, a field, a call or a literal. */
void add_operand_name(buffer *out, program_member *method, unsigned pc, unsigned depth);

/* Its origins, with places as seen from the method `here`. */
void add_origins(buffer *out, const value_facts *facts, const program_member *here);

/* Names the one object that an origin gives in every class. False if that is not known. */
bool add_shared_object(buffer *out, const origin *start);

#endif
