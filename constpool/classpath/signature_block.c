#include "constpool/classpath/signature_block.h"

#include "classfile/base/text.h"
#include "constpool/classpath/digest.h"

enum {
    INTEGER = 0x02,
    BIT_STRING = 0x03,
    OCTET_STRING = 0x04,
    OID = 0x06,
    GENERALIZED_TIME = 0x18,
    SEQUENCE = 0x30,
    SET = 0x31,
    FIELD_0 = 0xa0,
    FIELD_1 = 0xa1,

    LONG_LENGTH = 0x80, /* Alone, it says that two zeros end the content. */
    MAX_DEPTH = 32,
    MAX_SIGNERS = 16,
    STRONG_KEY_SIZE = 1024 / 8 + 1 /* With the byte that keeps the number positive. */
};

#define PKCS(rest) "\x2a\x86\x48\x86\xf7\x0d\x01" rest
#define SIGNED_DATA PKCS("\x07\x02")
#define MESSAGE_DIGEST PKCS("\x09\x04")
#define TIMESTAMP_TOKEN PKCS("\x09\x10\x02\x0e")
#define RSA_KEY PKCS("\x01\x01")
#define DSA_KEY "\x2a\x86\x48\xce\x38\x04\x01"

static const cpool_bytes absent;

static cpool_bytes take_any(cpool_bytes *rest, unsigned depth);

static cpool_bytes take_until_zeros(cpool_bytes *rest, cpool_bytes after, unsigned depth)
{
    const uint8_t *start = after.data;

    while (after.size < 2 || cpool_u2(after.data) != 0)
        if (depth == MAX_DEPTH || !take_any(&after, depth + 1).data)
            return absent;
    *rest = cpool_bytes_slice(after, 2, after.size);
    return cpool_bytes_at(start, (size_t)(after.data - start));
}

/* Takes a BER value off `rest`, and returns its content: absent if it is malformed. */
static cpool_bytes take_any(cpool_bytes *rest, unsigned depth)
{
    if (rest->size < 2)
        return absent;
    size_t size = rest->data[1], start = 2;
    if (size == LONG_LENGTH)
        return take_until_zeros(rest, cpool_bytes_slice(*rest, start, rest->size), depth);
    if (size > LONG_LENGTH) {
        size_t digits = size - LONG_LENGTH;

        if (digits > 4 || digits > rest->size - start)
            return absent;
        for (size = 0; digits != 0; digits--)
            size = size << 8 | rest->data[start++];
    }
    if (size > rest->size - start)
        return absent;
    cpool_bytes content = cpool_bytes_slice(*rest, start, start + size);
    *rest = cpool_bytes_slice(*rest, start + size, rest->size);
    return content;
}

/* The same if the next value has this tag. What is absent holds only what is absent. */
static cpool_bytes take(cpool_bytes *rest, uint8_t tag)
{
    return rest->data && rest->size != 0 && rest->data[0] == tag ? take_any(rest, 0) : absent;
}

static cpool_bytes first(cpool_bytes values, uint8_t tag)
{
    return take(&values, tag);
}

static cpool_bytes find_attribute(cpool_bytes attributes, const char *oid, uint8_t tag)
{
    for (cpool_bytes attribute; (attribute = take(&attributes, SEQUENCE)).data;)
        if (cpool_bytes_is(take(&attribute, OID), oid))
            return first(first(attribute, SET), tag);
    return absent;
}

typedef struct signed_data {
    cpool_bytes content, certificates, signers;
} signed_data;

static signed_data read_signed_data(cpool_bytes content_info)
{
    signed_data data = {0};

    if (!cpool_bytes_is(take(&content_info, OID), SIGNED_DATA))
        return data;
    cpool_bytes fields = first(first(content_info, FIELD_0), SEQUENCE);
    take(&fields, INTEGER); /* version */
    take(&fields, SET);     /* digestAlgorithms */
    cpool_bytes encapsulated = take(&fields, SEQUENCE);
    take(&encapsulated, OID);
    data.content = first(first(encapsulated, FIELD_0), OCTET_STRING);
    data.certificates = take(&fields, FIELD_0);
    take(&fields, FIELD_1); /* crls */
    data.signers = take(&fields, SET);
    return data;
}

typedef struct signer_info {
    cpool_bytes issuer, serial;
    const digest_algorithm *algorithm;
    cpool_bytes message_digest, timestamp; /* Either may be absent. */
} signer_info;

static signer_info read_signer(cpool_bytes fields, unsigned release)
{
    signer_info signer;

    take(&fields, INTEGER); /* version */
    cpool_bytes identifier = take(&fields, SEQUENCE);
    signer.issuer = take(&identifier, SEQUENCE);
    signer.serial = take(&identifier, INTEGER);
    signer.algorithm = cpool_digest_of_oid(first(take(&fields, SEQUENCE), OID), release);
    signer.message_digest = find_attribute(take(&fields, FIELD_0), MESSAGE_DIGEST, OCTET_STRING);
    take(&fields, SEQUENCE);     /* signatureAlgorithm */
    take(&fields, OCTET_STRING); /* signature */
    signer.timestamp = find_attribute(take(&fields, FIELD_1), TIMESTAMP_TOKEN, SEQUENCE);
    return signer;
}

/* RFC 5280, section 4.1. */
typedef struct certificate {
    cpool_bytes whole, serial, issuer, subject, key;
} certificate;

static bool take_certificate(cpool_bytes *rest, certificate *found)
{
    found->whole = take(rest, SEQUENCE);
    cpool_bytes fields = first(found->whole, SEQUENCE);
    take(&fields, FIELD_0); /* version */
    found->serial = take(&fields, INTEGER);
    take(&fields, SEQUENCE); /* signature */
    found->issuer = take(&fields, SEQUENCE);
    take(&fields, SEQUENCE); /* validity */
    found->subject = take(&fields, SEQUENCE);
    found->key = take(&fields, SEQUENCE);
    return found->key.data;
}

static bool is_weak_key(cpool_bytes key)
{
    cpool_bytes algorithm = take(&key, SEQUENCE), bits = take(&key, BIT_STRING);
    cpool_bytes kind = take(&algorithm, OID), numbers = absent;

    if (cpool_bytes_is(kind, DSA_KEY))
        numbers = first(algorithm, SEQUENCE);
    if (cpool_bytes_is(kind, RSA_KEY) && bits.size != 0)
        numbers = first(cpool_bytes_slice(bits, 1, bits.size), SEQUENCE);
    return numbers.data && first(numbers, INTEGER).size < STRONG_KEY_SIZE;
}

bool cpool_block_has_certificate(const signature_block *block, cpool_bytes wanted)
{
    for (size_t i = 0; i < block->certificate_count; i++)
        if (cpool_bytes_equal(block->certificates[i], wanted))
            return true;
    return false;
}

/* Adds the signer's certificate and those above it. */
static block_verdict add_chain(signature_block *block, const signer_info *signer,
                               cpool_bytes certificates)
{
    cpool_bytes rest = certificates;
    certificate link;

    do {
        if (!take_certificate(&rest, &link))
            return rest.size == 0 ? BLOCK_DOES_NOT_FIT : BLOCK_IS_IGNORED;
    } while (!cpool_bytes_equal(link.serial, signer->serial) ||
             !cpool_bytes_equal(link.issuer, signer->issuer));
    if (is_weak_key(link.key))
        return BLOCK_IS_IGNORED;

    while (block->certificate_count < MAX_CERTIFICATES &&
           !cpool_block_has_certificate(block, link.whole)) {
        cpool_bytes issuer = link.issuer;

        block->certificates[block->certificate_count++] = link.whole;
        if (cpool_bytes_equal(link.subject, issuer))
            break;
        rest = certificates;
        do {
            if (!take_certificate(&rest, &link))
                return BLOCK_SIGNS;
        } while (!cpool_bytes_equal(link.subject, issuer));
    }
    return BLOCK_SIGNS;
}

/* RFC 3161. False if the timestamp itself was made with a disabled algorithm. */
static bool read_timestamp(cpool_bytes token, unsigned release, bool *is_before_2019)
{
    signed_data data = read_signed_data(token);
    cpool_bytes fields = first(data.content, SEQUENCE);

    take(&fields, INTEGER); /* version */
    take(&fields, OID);     /* policy */
    cpool_bytes imprint = first(first(take(&fields, SEQUENCE), SEQUENCE), OID);
    take(&fields, INTEGER); /* serialNumber */
    cpool_bytes time = take(&fields, GENERALIZED_TIME);
    *is_before_2019 = time.data && cpool_compare_names(time, cpool_bytes_of("2019")) < 0;

    signer_info authority = read_signer(first(data.signers, SEQUENCE), release);
    const digest_algorithm *of_imprint = cpool_digest_of_oid(imprint, release);
    return (!authority.algorithm || is_trusted(authority.algorithm, *is_before_2019)) &&
           (!of_imprint || is_trusted(of_imprint, *is_before_2019));
}

static bool is_of_another_file(const signer_info *signer, cpool_bytes signature_file)
{
    if (!signer->message_digest.data)
        return false;
    digest actual = cpool_digest(signer->algorithm, signature_file);
    return !cpool_bytes_equal(signer->message_digest, cpool_bytes_at(actual.bytes, actual.size));
}

cpool_bytes cpool_block_content(cpool_bytes bytes)
{
    return read_signed_data(first(bytes, SEQUENCE)).content;
}

block_verdict cpool_read_signature_block(cpool_bytes bytes, cpool_bytes signature_file,
                                         unsigned release, signature_block *block)
{
    signed_data data = read_signed_data(first(bytes, SEQUENCE));

    *block = (signature_block){0};
    for (size_t i = 0; i < MAX_SIGNERS && data.signers.size != 0; i++) {
        signer_info signer = read_signer(take(&data.signers, SEQUENCE), release);

        if (!signer.algorithm || !signer.serial.data)
            return BLOCK_IS_IGNORED;
        if (is_of_another_file(&signer, signature_file))
            return BLOCK_DOES_NOT_FIT;
        if (!read_timestamp(signer.timestamp, release, &block->is_before_2019) ||
            !is_trusted(signer.algorithm, block->is_before_2019))
            return BLOCK_IS_IGNORED;
        block_verdict verdict = add_chain(block, &signer, data.certificates);
        if (verdict != BLOCK_SIGNS)
            return verdict;
    }
    return block->certificate_count != 0 ? BLOCK_SIGNS : BLOCK_IS_IGNORED;
}
