/* What a jar's .RSA, .DSA or .EC file says (RFC 5652). Its signature value is not verified. */
#ifndef CONSTPOOL_CLASSPATH_SIGNATURE_BLOCK_H
#define CONSTPOOL_CLASSPATH_SIGNATURE_BLOCK_H

#include <cpool/bytes.h>

enum {
    MAX_CERTIFICATES = 16
};

typedef enum block_verdict {
    BLOCK_SIGNS,
    BLOCK_IS_IGNORED,  /* Malformed, or made with an algorithm or a key that is disabled. */
    BLOCK_DOES_NOT_FIT /* It holds another file's digest, or lacks its signer's certificate. */
} block_verdict;

/* Borrows from the block's bytes. */
typedef struct signature_block {
    cpool_bytes certificates[MAX_CERTIFICATES]; /* Its signers', and their issuers'. */
    size_t certificate_count;
    bool is_before_2019; /* By its timestamp. */
} signature_block;

/* The signature file, if the block has it inside. Otherwise absent. */
cpool_bytes cpool_block_content(cpool_bytes bytes);

block_verdict cpool_read_signature_block(cpool_bytes bytes, cpool_bytes signature_file,
                                         unsigned release, signature_block *block);

bool cpool_block_has_certificate(const signature_block *block, cpool_bytes certificate);

#endif
